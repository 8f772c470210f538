import { done, fail, type Done } from '../../../data/result';
import { outOfAction } from '../../../mechanics';
import { forecastDie } from '../combat/forecast';
import { addToHit } from '../combat/strike';
import { turnFoes } from '../combat/sworn-enemies';
import { healByMagic, isPastHealing } from '../combat/wounds';
import { freshRoll, isCelestialHit } from '../rolls/last-roll';
import { PHASE_RULES } from '../rolls/phase';
import { resultOf } from '../rolls/result';
import {
  LONGEST_LIST,
  type Actor,
  type Offer,
  type Play,
  type Sheet,
  type Table,
} from '../sheet/sheet';
import { sideOf } from '../sheet/sides';
import { hasEpiphany, spend, usesLeft, whySpent } from '../sheet/uses';

const dieOf = (sheet: Sheet) => (hasEpiphany(sheet) ? 8 : 6);

function performOffer(table: Table, bard: Actor): Offer {
  return {
    id: 'perform',
    label: 'Perform',
    hint: 'In a quiet moment. The allies here can then be inspired, until you next perform.',
    blocked: table.state.fight ? 'A performance needs downtime.' : outOfAction(table, bard),
    run(play) {
      const standing = sideOf(play, bard).filter((ally) => play.isStanding(ally));
      const nearest = standing
        .toSorted((a, b) => play.distance(bard, a) - play.distance(bard, b))
        .slice(0, LONGEST_LIST);
      const present = standing.filter((ally) => nearest.includes(ally));
      const names = present.filter((ally) => ally.id !== bard.id).map((ally) => ally.name);
      play.title(`${bard.name} performs`);
      play.say(names.length > 0 ? `Listening: ${names.join(', ')}.` : 'Nobody else is listening.');
      play.updateSheet(bard, () => ({ audience: present.map((ally) => ally.id) }));
      return done;
    },
  };
}

function lend(play: Play, ally: Actor, sides: number): Done {
  if (ally.sheet.inspired.length >= LONGEST_LIST)
    return fail(`${ally.name} can hold no more inspiration dice.`);
  play.updateSheet(ally, ({ inspired }) => ({ inspired: [...inspired, sides] }));
  play.say(`${ally.name}'s next roll has a d${sides} as a bonus die.`, 'good');
  return done;
}

function stepUp(play: Play, ally: Actor): Done {
  const last = freshRoll(play, ally);
  if (!last) return fail(`${ally.name} has not just made a roll.`);
  const { aim, steps, label } = last.trial;
  if (aim.kind === 'attack' && !isCelestialHit(last))
    return fail(
      `${ally.name}'s attack dealt no celestial die, so a higher phase would add nothing.`,
    );
  const check = { ...last.trial, steps: [...steps, { label: 'Inspiration', value: 1 }] };
  const [was, now] = [resultOf(last.trial, last.reading), resultOf(check, last.reading)];
  if (was.phase === now.phase) return fail(`A step would not change the phase of that roll.`);

  const { name, worth } = PHASE_RULES[now.phase];
  play.show({
    label: `${label}: celestial die`,
    dice: [],
    parts: [{ label: worth, value: now.celestial }],
    total: now.celestial,
    verdict: `${name}, up from ${was.celestial}`,
    emblem: now.phase,
    tone: 'good',
  });
  const damage = last.damage + now.celestial - was.celestial;
  play.updateSheet(ally, () => ({ lastRoll: { ...last, trial: check, damage } }));
  if (aim.kind === 'attack') addToHit(play, ally, aim, last.damage, damage);
  if (aim.kind === 'turning') turnFoes(play, ally, aim.foes, now.celestial);
  return done;
}

function restoreHp(play: Play, ally: Actor, sides: number): Done {
  if (isPastHealing(ally)) return fail(`${ally.name} is past healing.`);
  const roll = play.rollPool(1, sides);
  play.show({ ...roll, label: 'Inspiration die', tone: 'good' });
  healByMagic(play, ally, roll.total);
  return done;
}

export function bardOffers(table: Table, bard: Actor): Offer[] {
  const { sheet } = bard;
  const sides = dieOf(sheet);
  const unheard = sheet.audience.length === 0 ? `${bard.name} must perform first.` : undefined;
  const inspire = (id: string, label: string, hint: string, effect: typeof lend): Offer => ({
    id: `inspire:${id}`,
    label,
    hint: `${hint} ${usesLeft(sheet, 'bard')} left.`,
    blocked: outOfAction(table, bard) ?? whySpent(bard, 'bard') ?? unheard,
    target: { kind: 'token', self: hasEpiphany(sheet) },
    run(play, { targets: [ally = bard] }) {
      if (!sheet.audience.includes(ally.id))
        return fail(`${ally.name} was not at ${bard.name}'s last performance.`);
      play.title(`${bard.name} inspires ${ally.name}`);
      spend(play, bard, 'bard');
      return effect(play, ally, sides);
    },
  });
  return [
    performOffer(table, bard),
    inspire('lend', 'Inspire: bonus die', `A d${sides} joins an ally's next roll.`, lend),
    inspire(
      'lift',
      'Inspire: higher phase',
      'Step up the roll that an ally has just made.',
      stepUp,
    ),
    {
      ...inspire('mend', 'Inspire: healing', `An ally regains 1d${sides} hit points.`, restoreHp),
      forecast: () => forecastDie('Healing', sides),
    },
  ];
}
