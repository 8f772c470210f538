// An undo is an ordinary action that sets something back. What it carries besides is here.
import * as v from 'valibot';
import type { Play } from '../contract';
import { deepEqual, valueAt } from '../data/json';
import { done, fail, type Done } from '../data/result';
import { IdSchema, text, type Id } from '../data/schema';
import { newlySeen } from '../geometry/sight';
import {
  boardOf,
  EMPTY_MASK,
  intersectMasks,
  isEmptyMask,
  MaskSchema,
  subtractMask,
  type Mask,
  type TableState,
} from '../model';

/** Ground that a token has explored for a seat. */
const GroundSchema = v.object({
  scene: IdSchema,
  seat: IdSchema,
  token: IdSchema,
  mask: MaskSchema,
});
export type ExploredGround = v.InferOutput<typeof GroundSchema>;

export const UndoSchema = v.object({
  /** What it sets back, as its seat last saw it. With no value, nothing stood there. */
  expects: v.array(v.object({ path: v.array(text(96)), value: v.optional(v.unknown()) })),
  /** What the act that it takes back had explored. */
  forgets: v.optional(v.array(GroundSchema), () => []),
});
export type Undo = v.InferOutput<typeof UndoSchema>;

/** An undo that was made offline, or at the same moment as somebody's change, must not wipe that out. */
export const checkExpected = (state: TableState, { expects }: Undo): Done =>
  expects.every(({ path, value }) => deepEqual(valueAt(state, path), value))
    ? done
    : fail('That was changed before your undo reached the table, so it has not been undone.');

const memoryOf = (state: TableState, { scene, seat, token }: Omit<ExploredGround, 'mask'>): Mask =>
  state.fog[scene]?.explored[seat]?.[token] ?? EMPTY_MASK;

function inSight(state: TableState, { scene, token }: ExploredGround): Mask {
  const board = boardOf(state, scene);
  const viewer = board?.tokens.find(({ id }) => id === token);
  return board && viewer ? newlySeen(board, viewer, []) : EMPTY_MASK;
}

/**
 * Whatever is still in sight is explored again at once. A player can take back only ground that was
 * in sight before the action, so nobody can wipe out the party's map this way.
 */
export function forgetGround(play: Play, { forgets }: Undo): void {
  for (const ground of forgets) {
    const { scene, seat, token } = ground;
    const known = intersectMasks(ground.mask, memoryOf(play.state, ground));
    const mask = play.byGm ? known : intersectMasks(known, inSight(play.before, ground));
    if (!isEmptyMask(mask))
      play.emit([{ op: 'cover', path: ['fog', scene, 'explored', seat, token], mask }]);
  }
}

function hasWalkedSince(then: TableState, now: TableState, token: Id): boolean {
  const [was, is] = [then.tokens[token], now.tokens[token]];
  if (was?.scene !== is?.scene || was?.col !== is?.col || was?.row !== is?.row) return true;
  const last = now.trails[token]?.at(-1);
  return last !== undefined && last.id !== then.trails[token]?.at(-1)?.id;
}

/** What one act explored. A token that has walked on since would have seen its share anyway, and keeps it. */
export function groundExplored(
  before: TableState,
  after: TableState,
  now: TableState,
): ExploredGround[] {
  return Object.entries(after.fog)
    .filter(([scene, fog]) => fog !== before.fog[scene] && scene in now.scenes)
    .flatMap(([scene, fog]) =>
      Object.entries(fog.explored).flatMap(([seat, byToken]) =>
        Object.entries(byToken).map(([token, known]) => {
          const mask = subtractMask(known, memoryOf(before, { scene, seat, token }));
          return { scene, seat, token, mask };
        }),
      ),
    )
    .filter(({ token, mask }) => !isEmptyMask(mask) && !hasWalkedSince(after, now, token));
}
