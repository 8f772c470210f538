import { counted } from '../../../mechanics';
import type { Book } from '../sheet/book';
import type { Trait } from '../sheet/boons/boon';
import { asUnwritten, BOONS, type BoonId } from '../sheet/boons/catalogue';
import { gainsFrom, timesHeld, type Held } from '../sheet/boons/taking';

const steps = (of: string) => (count: number) => `${counted(count, 'step')} of ${of}`;
const plus = (what: string) => (count: number) => `+${count} to ${what}`;

const TRAIT_WORDS: Record<Trait, (value: number) => string> = {
  toHit: plus('hit'),
  skillPoints: (count) => counted(count, 'skill point'),
  armor: steps('armor'),
  hitDie: steps('hit die'),
  arcane: steps('arcane casting'),
  arcaneCap: plus('the arcane cap'),
  arcaneLevel: plus('arcane casting level'),
  divine: steps('divine casting'),
  divineCap: plus('the divine cap'),
  divineLevel: plus('divine casting level'),
};

export function boonText(book: Book, id: BoonId): string {
  const unwritten = asUnwritten(id);
  const supplied = unwritten && book.unwritten[unwritten].text.trim();
  return supplied ? `Unwritten. At this table: ${supplied}` : BOONS[id].text;
}

/** What taking a boon now would bring, the bonuses of its kind included. */
export function boonHint(book: Book, held: readonly Held[], boon: Held): string {
  const { name, kind, category, again, grants } = BOONS[boon.id];
  const { gains, bonusBoon } = gainsFrom(held, boon);
  const text =
    category === 'class' && timesHeld(held, boon.id) === 1
      ? `Taken again, its level is your character level. ${again?.text ?? ''}`.trim()
      : boonText(book, boon.id);
  const besides = [
    ...gains
      .filter((gain) => gain.label !== name)
      .map((gain) => TRAIT_WORDS[gain.trait](gain.value)),
    ...(bonusBoon && !grants?.bonusBoon ? [`a bonus ${kind} utility boon`] : []),
  ];
  return besides.length > 0 ? `${text} Also ${besides.join(', ')}.` : text;
}
