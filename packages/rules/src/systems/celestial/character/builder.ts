import { ABILITY_NAMES } from '../sheet/abilities';
import { BOONS } from '../sheet/boons/catalogue';
import { buildOf } from '../sheet/build';
import type { Due } from '../sheet/level-table';
import type { Actor, BuilderStep, Decision, Offer, Sheet, Table } from '../sheet/sheet';
import { choiceOffers } from './choices';
import { introductionStep, scoresStep } from './creation';
import { isComplete, levelUndone, sheetChangeOffer } from './levels';

const CATEGORY_TEXTS = {
  starting:
    'You start with two, and their kinds decide which class boons open later. Armor steps from none to light, medium and heavy, and the hit die from d4 to d12. One step of casting lets you cast spells and two make them grow faster, up to your cap.',
  class: 'A class boon has a level: your hit dice, or your character level if you take it twice.',
  utility: 'A utility boon has no requirement.',
  capstone: 'A capstone needs two boons of its kind.',
};

/** `place` counts the level's questions from 0. */
function stepWording(due: Due, place: number): Pick<BuilderStep, 'title' | 'text'> {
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

function decisionInWords(decision: Decision): string {
  if (decision.kind === 'boon') return BOONS[decision.id].name;
  if (decision.kind === 'raise') return `${ABILITY_NAMES[decision.ability]} +1`;
  return decision.kind === 'hit-points' ? `Rolled ${decision.rolled}` : decision.name;
}

/** Any choice can be taken back until the level's hit points are rolled. */
function backOffer(actor: Actor): Offer {
  const { made, level } = buildOf(actor.sheet);
  const last = made.at(-1);
  const back = (what: string, fields: Partial<Sheet>) =>
    sheetChangeOffer(
      actor,
      { id: 'back', label: `Take back ${what}`, group: 'Second thoughts' },
      fields,
    );
  if (!last) return back('the order of the scores', { swap: null });
  if (last.level < level) return back(`level ${level}`, levelUndone(actor.sheet));
  return back(decisionInWords(last.decision), {
    decisions: made.slice(0, -1).map((one) => one.decision),
  });
}

export function builder(actor: Actor, table: Table, instead: readonly Offer[]): BuilderStep[] {
  const { sheet } = actor;
  if (sheet.monster || isComplete(sheet)) return [];
  const { made, owed, level } = buildOf(sheet);
  const answered = made.filter((one) => one.level === level);
  const hasScores = sheet.swap !== null;
  return [
    ...(level === 1 ? [scoresStep(actor, instead)] : []),
    ...answered.map(({ due, decision }, place) => ({
      ...stepWording(due, place),
      text: decisionInWords(decision),
      done: true,
      offers: [],
    })),
    ...owed.map((due, ahead) => ({
      ...stepWording(due, answered.length + ahead),
      done: false,
      offers:
        hasScores && ahead === 0 ? [...choiceOffers(table, actor, due), backOffer(actor)] : [],
    })),
    ...(sheet.introduced ? [] : [introductionStep(actor, owed.length === 0)]),
  ];
}
