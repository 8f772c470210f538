import { deepEqual, Draft, isBranch, type Path } from '../data/json';
import type { Id } from '../data/schema';
import { EMPTY_MASK, subtractMask, unionMasks, type Mask } from './mask';
import type { Explored, TableState, UndoableMove } from './state';

/**
 * Effects are stored in every log, and old logs are applied rather than resolved again. The
 * meaning of an effect therefore never changes.
 */
export type Effect =
  | { readonly op: 'set'; readonly path: Path; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: Path }
  | { readonly op: 'add'; readonly path: Path; readonly by: number }
  | { readonly op: 'uncover' | 'cover'; readonly path: Path; readonly mask: Mask }
  | {
      readonly op: 'explore';
      readonly scene: Id;
      readonly gained: Explored;
      /** Where a move did the exploring, it joins that token's trail. */
      readonly move?: { readonly token: Id } & Pick<UndoableMove, 'id' | 'from'>;
    }
  | { readonly op: 'forget-step'; readonly token: Id };

/** A new one needs a new `STATE_VERSION`, and its actions listed among that version's additions. */
const OPS: Record<Effect['op'], true> = {
  set: true,
  remove: true,
  add: true,
  uncover: true,
  cover: true,
  explore: true,
  'forget-step': true,
};

export const isKnownEffect = ({ op }: Effect): boolean => Object.hasOwn(OPS, op);

/** How many of a token's moves can be undone. */
export const TRAIL_LENGTH = 10;

const maskOr = (old: unknown) => (old ?? EMPTY_MASK) as Mask;
const trailOr = (old: unknown) => (old ?? []) as readonly UndoableMove[];

function applyTo(draft: Draft<TableState>, effect: Effect): void {
  switch (effect.op) {
    case 'set':
      return draft.change(effect.path, () => effect.value);
    case 'remove':
      return draft.change(effect.path, () => undefined);
    case 'add':
      return draft.change(effect.path, (old) => Number(old ?? 0) + effect.by);
    case 'uncover':
      return draft.change(effect.path, (old) => unionMasks(maskOr(old), effect.mask));
    case 'cover':
      return draft.change(effect.path, (old) => subtractMask(maskOr(old), effect.mask));
    case 'forget-step':
      return draft.change(['trails', effect.token], (old) => trailOr(old).slice(0, -1));
    case 'explore': {
      const { scene, gained, move } = effect;
      for (const [seat, byToken] of Object.entries(gained))
        for (const [token, mask] of Object.entries(byToken))
          applyTo(draft, { op: 'uncover', path: ['fog', scene, 'explored', seat, token], mask });
      if (!move) return;
      const resets = draft.root.fog[scene]?.resets ?? 0;
      const made: UndoableMove = { id: move.id, scene, from: move.from, resets, gained };
      draft.change(['trails', move.token], (old) => [...trailOr(old), made].slice(-TRAIL_LENGTH));
      return;
    }
    default:
      throw new Error(
        `“${(effect as Effect).op}” is an effect from a newer version of Dark Lantern`,
      );
  }
}

/** The only way that a table's state advances. What did not change stays the same object. */
export function apply(state: TableState, effects: readonly Effect[]): TableState {
  const draft = new Draft(state);
  for (const effect of effects) applyTo(draft, effect);
  return draft.root;
}

/** The fewest effects that turn one value into another. Lists are replaced whole. */
export function difference(path: Path, before: unknown, after: unknown): Effect[] {
  if (before === after) return [];
  if (after === undefined) return [{ op: 'remove', path }];
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) || Array.isArray(after))
    return deepEqual(before, after) ? [] : [{ op: 'set', path, value: after }];
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .sort()
    .flatMap((key) => difference([...path, key], before[key], after[key]));
}
