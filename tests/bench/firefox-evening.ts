import {
  answersTo,
  apply,
  DEMO_ROLES,
  inOrder,
  keyById,
  makeWall,
  moveAlong,
} from '@darklantern/rules';
import { resolve, SOURCE_PRESETS, UNITS, upNext, viewOf } from '@darklantern/rules';
import type { Action, Attempt, SystemId, TableState } from '@darklantern/rules';
import { createDice, type Dice } from '@darklantern/rules/dice';
import { Scenario } from '@darklantern/rules/scenario';
import type { Evening } from './firefox-replay';

const ROLLS = ['4d6kh3', '10d10!>=9cs>=7', '3d20emph', '{2d6,1d12}kl1/3+4dF', '(1d4)d6r<3!!*1.5'];
const SIDE = 12;

const pick = <T>(dice: Dice, from: readonly T[]) => from[dice.roll(from.length) - 1];

/** A dark room with slanting walls, a torch, a Dark Lantern and one of every ready-made role. */
function setTheTable(system: SystemId, dice: Dice): TableState {
  const walls = Array.from({ length: 12 }, (_, i) => {
    const [x1, y1] = [dice.roll(SIDE * UNITS), dice.roll(SIDE * UNITS)];
    return makeWall({
      id: `w${i}`,
      x1,
      y1,
      x2: x1 + dice.roll(400),
      y2: y1 + dice.roll(400) - 200,
    });
  });
  const table = new Scenario(system, {
    width: SIDE,
    height: SIDE,
    ambientLight: 0,
    walls: keyById(walls),
  });
  const lights = [
    { ...SOURCE_PRESETS.torch, cone: 100 },
    SOURCE_PRESETS.torch,
    SOURCE_PRESETS.darkLantern,
  ];
  DEMO_ROLES.forEach((role, i) => {
    const fields = { col: 4 + (i % 3), row: 5 + Math.floor(i / 3), light: lights[i] ?? null };
    table.place(role, { ...fields, facing: 37, owner: ['ann', 'bo', 'ann'][i] ?? null }, role);
  });
  return table.state;
}

/** Something that might be done next. The rules refuse a good share of these, which is compared too. */
function whim(state: TableState, dice: Dice): Action | undefined {
  const view = viewOf(state);
  const { fight } = state;
  const tokens = inOrder(state.tokens);
  const [prompt] = inOrder(state.prompts);
  const [other, chance] = [pick(dice, tokens), dice.roll(20)];
  const actor = view.actor(fight?.active);
  if (!other) return undefined;
  const aim = { targets: [other.id], tile: { col: other.col, row: other.row } };

  if (chance <= 2) return { type: 'roll', expression: pick(dice, ROLLS) ?? '' };
  if (prompt && chance === 3) return { type: 'dismiss', prompt: prompt.id };
  if (prompt)
    return {
      type: 'act',
      prompt: prompt.id,
      offer: pick(dice, answersTo(view, prompt))?.id ?? '',
      ...aim,
    };
  if (!fight) return { type: 'start-fight', tokens: tokens.map(({ id }) => id) };
  if (!actor) {
    const next = pick(dice, upNext(view));
    return next ? { type: 'take-turn', token: next.id } : { type: 'end-fight' };
  }
  if (chance <= 6) return { type: 'end-turn', turn: fight.turn };
  if (chance <= 10) {
    return moveAlong(state, actor, [
      { col: actor.col + dice.roll(3) - 2, row: actor.row + dice.roll(3) - 2 },
    ]);
  }
  const offers = view.system.offers(actor, view).filter((offer) => !offer.blocked);
  return { type: 'act', actor: actor.id, offer: pick(dice, offers)?.id ?? '', ...aim };
}

export function playEvening(system: SystemId, name: string, length: number): Evening {
  const dice = createDice(name);
  const start = setTheTable(system, dice);
  const attempts: Attempt[] = [];
  let state = start;
  for (let i = 0; i < length; i++) {
    const attempt = { id: `e${i}`, seat: 'gm', action: whim(state, dice), seed: `${name} ${i}` };
    const result = resolve(state, attempt);
    if (result.ok) state = apply(state, result.value.effects);
    attempts.push(attempt);
  }
  return { start, attempts };
}
