import { done } from '../../../data/result';
import { outOfAction } from '../../../mechanics';
import { BOONS } from '../boons/catalogue';
import { tendFamiliar } from '../boons/familiar';
import type { Actor, Decision, Offer, Sheet, Table } from '../sheet';
import { ABILITY_NAMES } from './abilities';
import { buildOf } from './build';
import { offersFor } from './choices';
import { introductionStep, scoresStep, type Step } from './creation';
import { LAST_LEVEL, type Due } from './levels';

const CATEGORY_TEXTS = {
  starting:
    'You start with two, and their kinds decide which class boons open later. Armor steps from none to light, medium and heavy, and the hit die from d4 to d12. One step of casting lets you cast spells and two make them grow faster, up to your cap.',
  class: 'A class boon has a level: your hit dice, or your character level if you take it twice.',
  utility: 'A utility boon has no requirement.',
  capstone: 'A capstone needs two boons of its kind.',
};

/** `place` counts the level's questions from 0. */
function question(due: Due, place: number): Pick<Step, 'title' | 'text'> {
  switch (due.kind) {
    case 'boon':
      if (due.category === 'starting')
        return {
          title: `${place === 0 ? 'First' : 'Second'} starting boon`,
          text: CATEGORY_TEXTS.starting,
        };
      return due.only
        ? { title: `Bonus ${due.only} boon`, text: 'It gives what it lists, and nothing else.' }
        : { title: `A ${due.category} boon`, text: CATEGORY_TEXTS[due.category] };
    case 'raise':
      return { title: 'A better score', text: 'Add 1 to one ability score.' };
    case 'skill':
      return {
        title: 'A skill point',
        text: 'Each point in a skill is a bonus die on the checks that it helps, outside combat.',
      };
    case 'enemy':
      return { title: 'A sworn enemy', text: 'Choose the type of creature that you can turn.' };
    case 'hit-points':
      return {
        title: 'Hit points',
        text: 'Roll all your hit dice. A higher roll is your new total, and any other adds 1. This settles the level.',
      };
  }
}

function answer(decision: Decision): string {
  if (decision.kind === 'boon') return BOONS[decision.id].name;
  if (decision.kind === 'raise') return `${ABILITY_NAMES[decision.ability]} +1`;
  return decision.kind === 'hit-points' ? `Rolled ${decision.rolled}` : decision.name;
}

/** The sheet as it was before the level's first choice, and so as the last level left it. */
const levelUndone = (sheet: Sheet): Partial<Sheet> => ({
  level: buildOf(sheet).level - 1,
  decisions: buildOf(sheet)
    .made.filter(({ level }) => level < buildOf(sheet).level)
    .map(({ decision }) => decision),
  borrowedBoon: null,
  floatingSkill: null,
  esotericSpell: null,
});

function rewriting(actor: Actor, offer: Omit<Offer, 'run'>, fields: Partial<Sheet>): Offer {
  return {
    ...offer,
    run(play) {
      play.updateSheet(actor, () => fields);
      tendFamiliar(play, play.latest(actor));
      return done;
    },
  };
}

/** Any choice can be taken back until the level's hit points are rolled. */
function backOffer(actor: Actor): Offer {
  const { made, level } = buildOf(actor.sheet);
  const last = made.at(-1);
  const back = (what: string, fields: Partial<Sheet>) =>
    rewriting(actor, { id: 'back', label: `Take back ${what}`, group: 'Second thoughts' }, fields);
  if (!last) return back('the order of the scores', { swap: null });
  if (last.level < level) return back(`level ${level}`, levelUndone(actor.sheet));
  return back(answer(last.decision), { decisions: made.slice(0, -1).map((one) => one.decision) });
}

const isSettled = (sheet: Sheet) => sheet.introduced && buildOf(sheet).owed.length === 0;

export function builder(actor: Actor, table: Table): Step[] {
  const { sheet } = actor;
  if (sheet.monster || isSettled(sheet)) return [];
  const { made, owed, level } = buildOf(sheet);
  const answered = made.filter((one) => one.level === level);
  const hasScores = sheet.swap !== null;
  return [
    ...(level === 1 ? [scoresStep(actor)] : []),
    ...answered.map(({ due, decision }, place) => ({
      ...question(due, place),
      text: answer(decision),
      done: true,
      offers: [],
    })),
    ...owed.map((due, ahead) => ({
      ...question(due, answered.length + ahead),
      done: false,
      offers: hasScores && ahead === 0 ? [...offersFor(table, actor, due), backOffer(actor)] : [],
    })),
    ...(sheet.introduced ? [] : [introductionStep(actor, owed.length === 0)]),
  ];
}

export function levelOffers(table: Table, actor: Actor): Offer[] {
  const { sheet } = actor;
  if (!isSettled(sheet)) return [];
  const { level } = buildOf(sheet);
  const up = {
    id: 'level-up',
    label: `Advance to level ${level + 1}`,
    hint: 'When the GM says that you have earned it.',
    blocked: table.state.fight ? 'Levels are gained between fights.' : outOfAction(table, actor),
  };
  const down = { id: 'level-down', label: `Take back level ${level}`, gmOnly: true };
  return [
    ...(level < LAST_LEVEL ? [rewriting(actor, up, { level: level + 1 })] : []),
    ...(level > 1 ? [rewriting(actor, down, levelUndone(sheet))] : []),
  ];
}
