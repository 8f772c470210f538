import type { Input } from '../../contract';
import { done } from '../../data/result';
import { BONUS_FIELD, heal, outOfAction, passTime, signed } from '../../mechanics';
import { isOfParty } from '../../model';
import { mapOdds, percent } from '../../odds';
import { chanceToReach, faceOdds, MODE_FIELD, rollD20, totalWith } from './d20';
import {
  ABILITY_NAMES,
  modifier,
  type Ability,
  type Actor,
  type Offer,
  type Play,
  type Table,
} from './sheet';

export function testOffer(actor: Actor, ability: Ability, kind: 'check' | 'save'): Offer {
  const { sheet } = actor;
  const name = `${ABILITY_NAMES[ability]} ${kind}`;
  const trained = kind === 'save' && sheet.saves.includes(ability);
  const bonuses = (input: Input) => [
    { label: ability.toUpperCase(), value: modifier(sheet, ability) },
    { label: 'Proficiency', value: trained || input.on('proficient') ? sheet.proficiency : 0 },
    { label: 'Other bonus', value: input.number('bonus') },
  ];
  return {
    id: `${kind}:${ability}`,
    label: name,
    group: kind === 'check' ? 'Checks' : 'Saves',
    hint: `d20 ${signed(modifier(sheet, ability) + (trained ? sheet.proficiency : 0))}`,
    fields: [
      MODE_FIELD,
      {
        id: 'dc',
        label: 'Difficulty',
        hint: '0 leaves it to the GM',
        kind: 'number',
        value: 0,
        min: 0,
        max: 100,
      },
      ...(kind === 'check'
        ? [{ id: 'proficient', label: 'Proficient', kind: 'switch', value: false } as const]
        : []),
      BONUS_FIELD,
    ],
    forecast(input) {
      const [mode, dc] = [input.text('mode'), input.number('dc')];
      const odds = mapOdds(faceOdds(mode), (face) => totalWith(face, bonuses(input)));
      const line =
        dc > 0
          ? { label: 'Chance to succeed', value: percent(chanceToReach(mode, bonuses(input), dc)) }
          : { label: 'Expected total', value: odds.mean.toFixed(1) };
      return { lines: [line], chart: { label: 'Total', odds } };
    },
    run(play, input) {
      const dc = input.number('dc');
      const { line } = rollD20(play, input.text('mode'), bonuses(input));
      const passed = line.total >= dc;
      const verdict = {
        verdict: `${passed ? 'Success' : 'Failure'} against ${dc}`,
        tone: passed ? 'good' : 'bad',
      } as const;
      play.show({ ...line, label: name, ...(dc > 0 && verdict) });
      return done;
    },
  };
}

const HOUR = 3600;

function shortRest(play: Play, actor: Actor): void {
  const roll = play.rollPool(1, actor.sheet.hitDie);
  const con = modifier(actor.sheet, 'con');
  const total = Math.max(0, roll.total + con);
  play.show({
    ...roll,
    label: `${actor.name}'s hit die`,
    parts: [...roll.parts, { label: 'CON', value: con }],
    total,
  });
  heal(play, actor, total);
}

/** Rests are the whole party's, since they move the table's clock. */
export function restOffers(table: Table): Offer[] {
  const party = table.actorsIn(table.state.current).filter(isOfParty);
  const rest = (
    id: string,
    label: string,
    hint: string,
    hours: number,
    each: (play: Play, actor: Actor) => void,
  ): Offer => ({
    id,
    label,
    hint,
    group: 'Rests',
    blocked: table.state.fight ? 'Nobody can rest during a fight.' : undefined,
    run(play) {
      passTime(play, hours * HOUR);
      for (const actor of party) if (play.latest(actor).damage > 0) each(play, play.latest(actor));
      return done;
    },
  });
  return [
    rest(
      'short-rest',
      'Short rest',
      'An hour. Each hurt hero who still stands regains a hit die + CON.',
      1,
      (play, actor) => {
        if (!outOfAction(play, actor)) shortRest(play, actor);
      },
    ),
    rest(
      'long-rest',
      'Long rest',
      'Eight hours. Each hero regains all hit points.',
      8,
      (play, actor) => heal(play, actor, actor.damage),
    ),
  ];
}
