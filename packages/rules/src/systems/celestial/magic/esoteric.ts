import { rollOnTable } from '../../../mechanics';
import type { RollTable } from '../../../model';
import { LONGEST_ESOTERIC_TEXT, type Actor, type Play, type Sheet } from '../sheet/sheet';
import { slotsOf } from '../sheet/slots';
import { makeSpell, type Spell } from '../sheet/spells';
import { has } from '../sheet/stats';

const SPELLS = [
  ['Borrowed Shadow', 'A shadow leaves its owner and runs your errands.'],
  ['Glass Tide', 'Stone or earth flows like water, then sets clear.'],
  ['Moth Parliament', 'Moths gather, and tell what they have seen.'],
  ['Unfalling Rain', 'Things and creatures drift upward.'],
  ['Second Midnight', 'Every flame nearby sleeps, and wakes when you say.'],
  ['Rust Hymn', 'Metal that hears you ages by centuries.'],
  ['Folded Road', 'Two places in sight become one step apart.'],
  ['Amber Moment', 'Something is held still, outside time.'],
  ['Thorn Verdict', 'Briars seize whoever last told a lie.'],
  ['Hollow Twin', 'An empty double of a creature copies what it does.'],
  ['Salt Memory', 'A place replays something that happened there.'],
  ['Lantern Blood', "A creature's veins shine through flesh and walls."],
] as const;

export const ESOTERIC_TABLE: RollTable = {
  id: 'esoteric-spells',
  name: 'Esoteric spells',
  about: 'A house table. Esoteric Wisdom rolls on it at the end of each long rest.',
  dice: `1d${SPELLS.length}`,
  columns: ['Spell', 'What it does'],
  rows: SPELLS.map((cells, at) => ({ upTo: at + 1, cells: [...cells] })),
};

export function rollEsotericSpell(play: Play, actor: Actor): void {
  if (!has(actor.sheet, 'esoteric-wisdom')) return;
  const row = rollOnTable(play, ESOTERIC_TABLE.id);
  if (!row.ok) return play.say(`${actor.name} gets no new esoteric spell. ${row.error}`, 'bad');
  const [name = '', text = ''] = row.value.map((cell) => cell.slice(0, LONGEST_ESOTERIC_TEXT));
  play.updateSheet(actor, () => ({ esotericSpell: { name, text } }));
  play.say(`${actor.name} wakes knowing ${name}. ${text}`);
}

/** Today's esoteric spell, once for each spell level that the caster has. */
export function esotericSpells(sheet: Sheet): Spell[] {
  const spell = sheet.esotericSpell;
  if (!spell) return [];
  return slotsOf(sheet).map((_, at) => ({
    ...makeSpell({ level: at + 1 }),
    name: `${spell.name}, level ${at + 1}`,
    text: `${spell.text} It is about as strong as a level ${at + 1} spell.`,
  }));
}
