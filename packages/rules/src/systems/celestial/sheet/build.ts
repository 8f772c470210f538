import { bonus, merged, totalOf, type Bonus } from '../../../mechanics';
import {
  ABILITIES,
  ABILITY_NAMES,
  HIGHEST_SCORE,
  modifierOf,
  swapped,
  type Scores,
} from './abilities';
import type { Trait } from './boons/boon';
import { BOONS } from './boons/catalogue';
import { gainsFrom, timesHeld, whyNotBoon, type Gain, type Held } from './boons/taking';
import { BENEFITS, hitDiceAt, hitPointsAfter, type Due } from './level-table';
import type { Decision, Sheet } from './sheet';

/** A character as its decisions have made it, before any wound. */
export interface Build {
  readonly level: number;
  readonly scores: Scores;
  readonly boons: readonly Held[];
  readonly gains: readonly Gain[];
  /** One entry for each point spent. */
  readonly skills: readonly string[];
  readonly enemy: string;
  /** 0 until they are first rolled. */
  readonly maxHp: number;
  readonly made: readonly { level: number; due: Due; decision: Decision }[];
  /** What this level still asks, the next first. */
  readonly owed: readonly Due[];
  /** Why the stored decisions could not be followed to their end, if they could not. */
  readonly fault?: string;
}

const UNROLLED: Scores = { str: 10, dex: 10, wil: 10 };
const HIT_DIE_SIZES = [4, 6, 8, 10, 12];

export const gained = (build: Build, trait: Trait): Bonus[] =>
  merged(build.gains.filter((gain) => gain.trait === trait));

export const skillPoints = (build: Build): Bonus[] => [
  ...bonus('Level 1', 1),
  ...bonus('WIL', Math.max(0, modifierOf(build.scores.wil))),
  ...gained(build, 'skillPoints'),
];

export function hitDiceOf(build: Build) {
  const count = hitDiceAt(build.level);
  const sides = HIT_DIE_SIZES[totalOf(gained(build, 'hitDie'))] ?? 12;
  const each = Math.max(0, modifierOf(build.scores.str));
  return { count, sides, each, most: count * (sides + each) };
}

/** Why this is no answer to what the build asks next, if it is not. */
export function whyNot(build: Build, decision: Decision): string | undefined {
  const [due] = build.owed;
  if (due?.kind !== decision.kind) return 'That is not the next thing to choose.';
  if (decision.kind === 'boon' && due.kind === 'boon') {
    const { name, kind, category } = BOONS[decision.id];
    if (category !== due.category) return `${name} is not a ${due.category} boon.`;
    if (due.only && kind !== due.only) return `This bonus boon must be ${due.only}.`;
    return whyNotBoon(build.boons, decision.id);
  }
  if (decision.kind === 'raise' && build.scores[decision.ability] >= HIGHEST_SCORE)
    return `${ABILITY_NAMES[decision.ability]} is ${HIGHEST_SCORE} already, and goes no higher.`;
  if (decision.kind === 'hit-points' && decision.rolled > hitDiceOf(build).most)
    return `These hit dice cannot roll ${decision.rolled}.`;
  return undefined;
}

function withBoon(build: Build, boon: Held): Build {
  const { gains, bonusBoon } = gainsFrom(build.boons, boon);
  const follows: Due[] = [];
  if (boon.id === 'sanctifier' && timesHeld(build.boons, boon.id) === 0)
    follows.push({ kind: 'enemy' });
  if (bonusBoon) follows.push({ kind: 'boon', category: 'utility', only: BOONS[boon.id].kind });
  return {
    ...build,
    boons: [...build.boons, boon],
    gains: [...build.gains, ...gains],
    owed: boon.as === 'borrowed' ? build.owed : [...follows, ...build.owed],
  };
}

function decided(build: Build, due: Due, decision: Decision): Build {
  switch (decision.kind) {
    case 'boon':
      return withBoon(build, { id: decision.id, as: 'only' in due ? 'bonus' : 'taken' });
    case 'raise': {
      const { ability } = decision;
      return { ...build, scores: { ...build.scores, [ability]: build.scores[ability] + 1 } };
    }
    case 'skill':
      return { ...build, skills: [...build.skills, decision.name] };
    case 'enemy':
      return { ...build, enemy: decision.name };
    case 'hit-points':
      return {
        ...build,
        maxHp: hitPointsAfter(build.maxHp, decision.rolled, hitDiceOf(build).most),
      };
  }
}

/** Unspent skill points come after the level's other choices, and hit points last of all. */
function withSkillsOwed(build: Build): Build {
  if (build.owed.length === 0) return build;
  const choices = build.owed.filter(({ kind }) => kind !== 'skill' && kind !== 'hit-points');
  const unspent = totalOf(skillPoints(build)) - build.skills.length;
  const skills = Array.from({ length: unspent }, (): Due => ({ kind: 'skill' }));
  return { ...build, owed: [...choices, ...skills, { kind: 'hit-points' }] };
}

function nextLevel(build: Build): Build {
  const canRaise = ABILITIES.some((ability) => build.scores[ability] < HIGHEST_SCORE);
  const benefits = (BENEFITS[build.level] ?? []).filter((due) => canRaise || due.kind !== 'raise');
  return withSkillsOwed({
    ...build,
    level: build.level + 1,
    owed: [...benefits, { kind: 'hit-points' }],
  });
}

function replay({ rolled, swap, level, decisions }: Sheet): Build {
  let build = nextLevel({
    level: 0,
    scores: rolled ? swapped(rolled, swap ?? 'none') : UNROLLED,
    boons: [],
    gains: [],
    skills: [],
    enemy: 'Undead',
    maxHp: 0,
    made: [],
    owed: [],
  });
  for (const decision of decisions) {
    const [due, ...owed] = build.owed;
    const fault = whyNot(build, decision);
    if (!due || fault) return { ...build, fault };
    const made = [...build.made, { level: build.level, due, decision }];
    build = withSkillsOwed(decided({ ...build, owed, made }, due, decision));
    if (build.owed.length === 0 && build.level < level) build = nextLevel(build);
  }
  return build;
}

const builds = new WeakMap<Sheet, Build>();

export function buildOf(sheet: Sheet): Build {
  const known = builds.get(sheet);
  if (known) return known;
  const own = replay(sheet);
  const build = sheet.borrowedBoon
    ? withBoon(own, { id: sheet.borrowedBoon, as: 'borrowed' })
    : own;
  builds.set(sheet, build);
  return build;
}
