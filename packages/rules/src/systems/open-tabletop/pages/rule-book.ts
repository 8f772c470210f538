import { fieldAt } from '../../../contract';
import { MARKS, RARITIES } from '../sheet/sheet';
import type { Section, Table } from '../sheet/types';

export function describeBook({ book }: Table): Section[] {
  return [...RARITIES, ...MARKS].map((key) => {
    const { name, colour, about } = book.grades[key];
    return {
      title: `${MARKS.some((mark) => mark === key) ? 'Mark' : 'Rarity'}: ${name}`,
      folded: true,
      entries: [
        fieldAt(['grades', key, 'name'], { kind: 'text', label: 'Name', value: name }),
        ...(key === 'selfMade'
          ? []
          : [
              fieldAt(['grades', key, 'colour'], {
                kind: 'colour',
                label: 'Colour',
                value: colour,
              }),
            ]),
        fieldAt(['grades', key, 'about'], {
          kind: 'text',
          label: 'Description',
          value: about,
          long: true,
        }),
      ],
    };
  });
}
