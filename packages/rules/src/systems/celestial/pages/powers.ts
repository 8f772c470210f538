import { itemised, totalOf } from '../../../mechanics';
import { boonText } from '../character/boon-text';
import { challengedBy } from '../combat/challenges';
import { esotericSpells } from '../magic/esoteric';
import { preparedSpells, spellSummary } from '../magic/prepare';
import { BOONS, type BoonId } from '../sheet/boons/catalogue';
import { buildOf } from '../sheet/build';
import { capitalised } from '../sheet/names';
import type { Actor, Entry, Section, Sheet, Table } from '../sheet/sheet';
import { castingIn, highestSpellLevel, slotsLeft, slotsOf } from '../sheet/slots';
import { TRADITIONS, type Tradition } from '../sheet/spells';
import { levelIn } from '../sheet/stats';
import { allowance, isCounted, usesLeft } from '../sheet/uses';
import { stat, warnings } from './entries';

/** Where a boon stands just now, for those that keep something in mind. */
const BOON_STATUS: Partial<Record<BoonId, (actor: Actor, table: Table) => string | null>> = {
  knight(actor, table) {
    const names = challengedBy(table, actor).map((foe) => foe.name);
    return names.length > 0 ? `In single combat with ${names.join(' and ')}.` : null;
  },
  sanctifier: ({ sheet }) => `Sworn against: ${buildOf(sheet).enemy}.`,
  'savants-touch': ({ sheet }) => sheet.floatingSkill && `The point is in ${sheet.floatingSkill}.`,
};

function describeBoon(table: Table, actor: Actor, id: BoonId): Entry {
  const { sheet } = actor;
  const { name, kind, category, again } = BOONS[id];
  const held = buildOf(sheet).boons.filter((boon) => boon.id === id);
  const marks = [
    category === 'class' ? `${kind}, level ${levelIn(sheet, id)}` : kind,
    ...new Set(held.flatMap((boon) => (boon.as === 'taken' ? [] : boon.as))),
  ];
  const text = [
    boonText(table.book, id),
    held.length > 1 && again?.text,
    BOON_STATUS[id]?.(actor, table),
    isCounted(id) && `Uses left: ${usesLeft(sheet, id)} of ${allowance(sheet, id)}.`,
  ];
  return {
    kind: 'text',
    title: `${name}${held.length > 1 ? ` ×${held.length}` : ''} (${marks.join(', ')})`,
    text: text.filter(Boolean).join(' '),
  };
}

export const boonsSection = (table: Table, actor: Actor): Section => ({
  title: 'Boons',
  entries: [...new Set(buildOf(actor.sheet).boons.map((boon) => boon.id))].map((id) =>
    describeBoon(table, actor, id),
  ),
});

function describeCasting(sheet: Sheet, tradition: Tradition): Entry[] {
  const { proficiency, base, raised, caps, level } = castingIn(sheet, tradition);
  if (level === 0) return [];
  return [
    stat(`${capitalised(tradition)} casting level`, String(level), [
      `${base} from ${proficiency === 'adept' ? 'hit dice (adept)' : 'level (practitioner)'}`,
      ...itemised(raised),
      `at most ${totalOf(caps)} (${itemised(caps).join(', ')})`,
      `spells up to level ${highestSpellLevel(sheet, tradition)}`,
    ]),
  ];
}

export function spellsSection(table: Table, actor: Actor): Section {
  const { sheet } = actor;
  const prepared = preparedSpells(table.book, sheet).map(([, spell]) => spell);
  const spells = [...prepared, ...esotericSpells(sheet).slice(-1)];
  const entries: Entry[] = [
    ...TRADITIONS.flatMap((tradition) => describeCasting(sheet, tradition)),
    ...slotsOf(sheet).map((slots, at) =>
      stat(`Level ${at + 1} slots`, `${slotsLeft(sheet, at + 1)} of ${slots}`),
    ),
    ...warnings(
      prepared.length === 0
        ? 'No spell is prepared yet. Press Prepare spells, under Actions.'
        : undefined,
    ),

    ...spells.map((spell): Entry => ({
      kind: 'text',
      title: spell.name,
      text: spellSummary(sheet, spell),
    })),
  ];
  return { title: 'Spells', entries: slotsOf(sheet).length > 0 ? entries : [] };
}
