import { deepEqual, isBranch, isRecord, type Path } from '../data/json';

export interface MergeRules {
  /** The value there is replaced whole, and never merged. */
  isWhole(path: Path): boolean;
  /** The number there is changed by an amount, rather than set. */
  isCounter(path: Path): boolean;
  /** Told of a change that has no meaning on the other value, which is then left as it is. */
  conflict(path: Path): void;
}

const isPlainList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && !value.some(isBranch);

/** Each item of `taken` takes one like it out of the list. */
const without = (list: readonly unknown[], taken: readonly unknown[]): unknown[] =>
  taken.reduce<unknown[]>(
    (rest, item) => (rest.includes(item) ? rest.toSpliced(rest.indexOf(item), 1) : rest),
    [...list],
  );

function mergeLists(before: unknown[], after: unknown[], onto: unknown[]): unknown[] {
  if (after.length === 0) return after;
  const added = without(without(after, before), without(onto, before));
  return [...without(onto, without(before, after)), ...added];
}

/** Makes the change that led from `before` to `after` on another value, `onto`. */
export function merge(
  change: { readonly before: unknown; readonly after: unknown },
  onto: unknown,
  rules: MergeRules,
  path: Path = [],
): unknown {
  const { before, after } = change;
  if (before === after) return onto;
  if (before === onto || after === undefined) return after;
  if (isRecord(before) && isRecord(after) && isRecord(onto) && !rules.isWhole(path)) {
    const entries = Object.keys({ ...onto, ...after }).map((key) => {
      const inner = { before: before[key], after: after[key] };
      return [key, merge(inner, onto[key], rules, [...path, key])] as const;
    });
    if (entries.every(([key, value]) => value === onto[key])) return onto;
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (deepEqual(before, after)) return onto;
  if (deepEqual(before, onto) || rules.isWhole(path)) return after;

  if (typeof after === 'number' && rules.isCounter(path)) {
    const count = Number(onto ?? 0) + after - Number(before ?? 0);
    return after < 0 ? count : Math.max(0, count);
  }
  if (isPlainList(before) && isPlainList(after) && isPlainList(onto))
    return mergeLists(before, after, onto);
  if (!isBranch(before) || !isBranch(after) || deepEqual(after, onto)) return after;
  rules.conflict(path);
  return onto;
}
