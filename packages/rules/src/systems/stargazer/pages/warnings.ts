import { statsIn } from '../sheet/book';
import {
  BACKGROUND,
  byKey,
  STAT_RANGE,
  TOP_LEVEL,
  TOP_RANK,
  type Actor,
  type Table,
} from '../sheet/sheet';
import { hasTrait, isHero } from '../sheet/sides';
import { rankOf, statOf } from '../sheet/stats';

function* heroWarnings(table: Table, { sheet }: Actor): Generator<string> {
  const { least, most } = STAT_RANGE;
  for (const { id, name } of statsIn(table.book)) {
    const score = statOf(sheet, id);
    if (score < least || score > most)
      yield `${name} is ${score}, and a hero's stats run from ${least} to ${most}.`;
  }
  const skills = byKey(sheet.skills).map(([, skill]) => skill);
  const trades = skills.filter(({ background }) => background > 0);
  const points = trades.reduce((sum, { background }) => sum + background, 0);
  if (skills.length > 0 && points !== BACKGROUND.points)
    yield `A background gives ${BACKGROUND.points} skill points, and this one has ${points}.`;
  if (trades.length > BACKGROUND.skills)
    yield `A background covers one or two skills, and this one covers ${trades.length}.`;
  for (const skill of skills)
    if (rankOf(skill) > TOP_RANK && !skill.quest)
      yield `${skill.name} is above ${TOP_RANK}, which takes a Skill Quest.`;
  if (sheet.level === 0) yield 'A hero starts at level 1.';
  if (sheet.level > TOP_LEVEL)
    yield `The level is ${sheet.level}, and a hero stops at level ${TOP_LEVEL}.`;
}

export function* warnings(table: Table, actor: Actor): Generator<string> {
  const { magicDice, magicSpent, weapons } = actor.sheet;
  if (isHero(actor)) yield* heroWarnings(table, actor);
  if (magicSpent > magicDice) yield `${magicSpent} Magic Dice are spent, of only ${magicDice}.`;
  if (hasTrait(actor, 'boss') && hasTrait(actor, 'clumsy'))
    yield 'It is both a boss and clumsy, so it loses dice as a clumsy monster does.';
  for (const [, { name, min, max, tell }] of byKey(weapons)) {
    if (min > max) yield `The min range of ${name} is more than its max.`;
    if (tell !== '' && !hasTrait(actor, 'boss'))
      yield `${name} has a telegraph, so only a boss can use it.`;
  }
}
