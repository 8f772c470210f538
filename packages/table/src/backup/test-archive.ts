import {
  apply,
  BLANK_TABLE,
  keyById,
  makeScene,
  makeWall,
  unwrap,
  type Action,
} from '@darklantern/rules';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { foundTable } from '../client/new-table';
import type { Archive } from '../client/core/types';
import type { Row } from '../protocol/row';
import { hashBytes, hashText, seatIdOf } from '../protocol/keys';
import type { Chapter } from '../protocol/chapter';
import { draftRow } from '../protocol/referee';
import { writeTableFile } from './write';

const ROWS_IN_A_CHAPTER = 4;

const walls = Array.from({ length: 300 }, (_, i) =>
  makeWall({ id: `wall${i}`, x1: i * 32, y1: 0, x2: i * 32, y2: 256 }),
);

/** They become rows 2 to 7. The walls are enough to be packed apart from their row. */
const ACTIONS: readonly Action[] = [
  {
    type: 'publish',
    scene: makeScene({ id: 'hall', name: 'Hall', width: 40, height: 4, walls: keyById(walls) }),
    tokens: [],
    show: true,
  },
  { type: 'roll', expression: '2d6+1' },
  { type: 'say', text: 'Mind the step.\nÇa va? 🕯️' },
  { type: 'roll', expression: '4d6kh3' },
  { type: 'settings', fields: { sharedSight: true } },
  { type: 'roll', expression: '1d20' },
];

/** For tests: a table of two chapters, whose seeds are fixed. */
export async function sampleArchive(): Promise<Archive> {
  const founded = unwrap(foundTable('The Crypt', 'open-tabletop', 'Mara'));
  const seat = seatIdOf(hashText(founded.gmKey));
  const chapters: (Chapter & { rows: Row[] })[] = [];
  let [state, seq] = [BLANK_TABLE, 0];
  const add = (row: Row) => {
    if (seq % ROWS_IN_A_CHAPTER === 0) chapters.push({ opening: { seq, at: 0, state }, rows: [] });
    chapters.at(-1)?.rows.push({ ...row, seq: ++seq });
    state = apply(state, row.outcome.effects);
  };
  founded.chapters.flatMap(({ rows }) => rows).forEach(add);
  for (const action of ACTIONS)
    add(unwrap(draftRow(state, { id: `a${seq + 1}`, seat, action, seed: `seed${seq + 1}` }, 0)));
  const image = strToU8('GIF89a, and then a picture');
  return { ...founded, chapters, images: new Map([[await hashBytes(image), image]]) };
}

export const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

export const fileOf = async (archive: Archive) => bytesOf(unwrap(await writeTableFile(archive)));

/** An archive with one row changed, as if its relay had written it so. */
export const withRow = (archive: Archive, seq: number, change: (row: Row) => unknown): Archive => ({
  ...archive,
  chapters: archive.chapters.map((chapter) => ({
    ...chapter,
    rows: chapter.rows.map((row) => (row.seq === seq ? (change(row) as Row) : row)),
  })),
});

/** A file with one part edited, as with a zip tool. Null removes the part. */
export function withPart(file: Uint8Array, name: string, edit: (text: string) => string | null) {
  const { [name]: part = new Uint8Array(), ...rest } = unzipSync(file);
  const edited = edit(strFromU8(part));
  return zipSync(edited === null ? rest : { ...rest, [name]: strToU8(edited) });
}
