import type { Forecast } from '../../../contract';
import { done } from '../../../data/result';
import { bonus, dieOdds, heal, passTime } from '../../../mechanics';
import { inOrder, isOfParty } from '../../../model';
import { mapOdds } from '../../../odds';
import { isPastHealing } from '../combat/wounds';
import { rollEsotericSpell } from '../magic/esoteric';
import { buildOf, hitDiceOf } from '../sheet/build';
import type { Actor, Offer, Play, Table } from '../sheet/sheet';
import { inspirationSpentAfterRest } from '../sheet/uses';

const HOUR = 3600;

const ANY_REST = { challenged: [], temporaryHp: 0, borrowedBoon: null, lastRoll: null };

const party = (table: Table): Actor[] =>
  inOrder(table.state.tokens)
    .filter(isOfParty)
    .map((token) => table.asActor(token));

const hitDieOf = ({ sheet }: Actor) =>
  sheet.monster ? { sides: 8, each: 0 } : hitDiceOf(buildOf(sheet));

const shortRestLines = (table: Table): Forecast['lines'] =>
  party(table)
    .filter((actor) => actor.damage > 0 && !isPastHealing(actor))
    .map((actor) => {
      const { sides, each } = hitDieOf(actor);
      const { mean } = mapOdds(dieOdds(sides), (face) => Math.min(face + each, actor.damage));
      return { label: actor.name, value: `regains ${mean.toFixed(1)} on average` };
    });

function shortRest(play: Play, actor: Actor): void {
  if (isPastHealing(actor)) return;
  play.updateSheet(actor, (sheet) => ({
    ...ANY_REST,
    spent: { ...sheet.spent, 'savants-touch': 0, bard: inspirationSpentAfterRest(sheet) },
  }));
  if (actor.damage === 0) return;
  const { sides, each } = hitDieOf(actor);
  const roll = play.rollPool(1, sides);
  const total = roll.total + each;
  const parts = [...roll.parts, ...bonus('STR', each)];
  play.show({ ...roll, label: `${actor.name}'s hit die`, parts, total });
  heal(play, actor, total);
}

function longRest(play: Play, actor: Actor): void {
  if (isPastHealing(actor)) {
    const master = play.actor(actor.sheet.monster?.bond?.to);
    if (!master || isPastHealing(master)) return;
    play.say(`${master.name} calls ${actor.name} back into being.`, 'good');
  }
  play.updateSheet(actor, () => ({ ...ANY_REST, spent: {}, inspired: [] }));
  if (actor.damage > 0) heal(play, actor, actor.damage);
  rollEsotericSpell(play, actor);
}

const RESTS = [
  {
    id: 'short-rest',
    label: 'Short rest',
    hint: 'An hour. Each hurt hero regains one hit die, and challenges end.',
    hours: 1,
    each: shortRest,
    lines: shortRestLines,
  },
  {
    id: 'long-rest',
    label: 'Long rest',
    hint: 'Eight hours. Hit points, scores, spell slots and the uses of boons all come back.',
    hours: 8,
    each: longRest,
  },
];

/** Rests are the whole party's, since they move the table's clock. */
export const restOffers = (table: Table): Offer[] =>
  RESTS.map(({ hours, each, lines: linesOf, ...offer }) => {
    const lines = linesOf?.(table) ?? [];
    return {
      ...offer,
      group: 'Rests',
      blocked: table.state.fight ? 'Nobody can rest during a fight.' : undefined,
      ...(lines.length > 0 && { verb: 'Rest', forecast: () => ({ lines }) }),
      run(play) {
        passTime(play, hours * HOUR);
        for (const actor of party(play)) each(play, play.latest(actor));
        return done;
      },
    };
  });
