import type { Field } from '../../../contract';
import { done, fail } from '../../../data/result';
import { createDice, parseDice, rollDice } from '../../../dice';
import { counted, outOfAction } from '../../../mechanics';
import type { Book } from '../sheet/book';
import type { Actor, Offer, Sheet, Table } from '../sheet/sheet';
import { castingIn, highestSpellLevel, slotsLeft, slotsOf } from '../sheet/slots';
import { AMOUNTS, type Spell } from '../sheet/spells';

export const spellsIn = (book: Book): [string, Spell][] =>
  Object.entries(book.spells).sort(([a, x], [b, y]) => x.level - y.level || (a < b ? -1 : 1));

function whyBeyond(sheet: Sheet, { name, tradition, level }: Spell): string | undefined {
  const highest = highestSpellLevel(sheet, tradition);
  if (highest === 0) return `${name} is ${tradition}, and you are untrained in that.`;
  const casting = castingIn(sheet, tradition).level;
  return level > highest
    ? `${name} is level ${level}, and ${tradition} casting level ${casting} reaches only level ${highest}.`
    : undefined;
}

/** Those prepared that are still in the book, and still within the caster's reach and slots. */
export function preparedSpells(book: Book, sheet: Sheet): [string, Spell][] {
  const ready = spellsIn(book).filter(
    ([id, spell]) => sheet.prepared.includes(id) && !whyBeyond(sheet, spell),
  );
  return slotsOf(sheet).flatMap((slots, at) =>
    ready.filter(([, spell]) => spell.level === at + 1).slice(0, slots),
  );
}

const atCastingLevel = (sheet: Sheet, { tradition }: Spell, words: string): string =>
  words.replace(/\(@level\)(?=d)|@level/g, String(castingIn(sheet, tradition).level));

export const spellText = (sheet: Sheet, spell: Spell): string =>
  atCastingLevel(sheet, spell, spell.text);

/** With its plain arithmetic done: 1d6+floor(3/2) reads 1d6+1. */
function workedOut(amount: string): string {
  const parsed = parseDice(amount);
  const worked = parsed.ok ? rollDice(parsed.value, createDice('')) : undefined;
  if (worked?.ok && worked.value.dice.length === 0) return String(worked.value.total);
  return amount.includes('+') ? amount.split('+').map(workedOut).join('+') : amount;
}

/** Its description, and then what it rolls and how far it reaches in this caster's hands. */
export function spellSummary(sheet: Sheet, spell: Spell): string {
  const { effect, range, targets } = spell;
  const amount = workedOut(atCastingLevel(sheet, spell, spell.amount).toLowerCase());
  const stats = [
    effect !== 'told' && `${AMOUNTS[effect]} ${amount}`,
    range > 0 && `${effect === 'told' ? 'Range' : 'range'} ${range}`,
    range > 0 && targets > 1 && `up to ${targets} targets`,
  ].filter(Boolean);
  return `${spellText(sheet, spell)} ${stats.join(', ')}${stats.length > 0 ? '.' : ''}`.trim();
}

export function prepareOffer(table: Table, actor: Actor): Offer {
  const { sheet } = actor;
  const before = preparedSpells(table.book, sheet);
  const ofLevel = (spells: [string, Spell][], level: number) =>
    spells.filter(([, spell]) => spell.level === level);
  const fields = slotsOf(sheet).map((slots, at): Field => ({
    id: `level-${at + 1}`,
    label: `Level ${at + 1} spells`,
    hint: `Up to ${counted(slots, 'spell')}.`,
    kind: 'choices',
    max: slots,
    value: ofLevel(before, at + 1).map(([id]) => id),
    choices: ofLevel(spellsIn(table.book), at + 1).map(([value, spell]) => ({
      value,
      label: spell.name,
      hint: whyBeyond(sheet, spell) ? undefined : spellSummary(sheet, spell),
      blocked: whyBeyond(sheet, spell),
    })),
  }));
  const hasCast = slotsOf(sheet).some((slots, at) => slotsLeft(sheet, at + 1) < slots);
  return {
    id: 'prepare',
    label: 'Prepare spells',
    verb: 'Prepare',
    group: 'Spells',
    hint: hasCast
      ? 'You have spent a slot, so you can only add to them until a long rest.'
      : 'Choose the spells that you can cast today.',
    blocked: table.state.fight ? 'Spells are prepared between fights.' : outOfAction(table, actor),
    fields,
    run(play, input) {
      const prepared = fields.flatMap((field) => input.list(field.id));
      const [, dropped] = before.find(([id]) => !prepared.includes(id)) ?? [];
      if (hasCast && dropped)
        return fail(`${dropped.name} stays prepared until a long rest, as a slot has been spent.`);
      play.updateSheet(actor, () => ({ prepared }));
      const names = prepared.map((id) => table.book.spells[id]?.name).join(', ');
      play.say(`Prepared: ${names || 'nothing'}.`, 'quiet');
      return done;
    },
  };
}
