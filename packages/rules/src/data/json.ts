export type Path = readonly string[];

type Branch = Record<string, unknown>;

export const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null;

export const isRecord = (value: unknown): value is Branch =>
  isBranch(value) && !Array.isArray(value);

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce(
    (node, key) => (isBranch(node) && Object.hasOwn(node, key) ? node[key] : undefined),
    root,
  );

/** Copies each branch on the way down, once however many changes pass through it. */
export class Draft<Root> {
  readonly #copies = new Set<Branch>();

  constructor(public root: Root) {}

  /** A change to undefined removes the key. */
  change(path: Path, change: (old: unknown) => unknown): void {
    this.root = this.#changed(this.root, path, change) as Root;
  }

  #changed(node: unknown, [key, ...rest]: Path, change: (old: unknown) => unknown): unknown {
    if (key === undefined) return change(node);
    if (key === '__proto__') return node;
    const old = valueAt(node, [key]);
    const value = this.#changed(old, rest, change);
    if (value === old) return node;
    const branch = this.#own(node);
    if (value !== undefined) branch[key] = value;
    else if (Array.isArray(branch)) branch.splice(Number(key), 1);
    else Reflect.deleteProperty(branch, key);
    return branch;
  }

  #own(node: unknown): Branch {
    if (isBranch(node) && this.#copies.has(node)) return node;
    const copy = (Array.isArray(node) ? [...node] : { ...(isBranch(node) ? node : {}) }) as Branch;
    this.#copies.add(copy);
    return copy;
  }
}

/** A copy with one value replaced, or removed where it is undefined. */
export function withValueAt<Root>(root: Root, path: Path, value: unknown): Root {
  const draft = new Draft(root);
  draft.change(path, () => value);
  return draft.root;
}

const keysOf = (branch: Branch) => Object.keys(branch).filter((key) => branch[key] !== undefined);

/** Equal as JSON: neither the order of keys nor a key that holds undefined makes a difference. */
export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isBranch(a) || !isBranch(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a))
    return a.length === b.length && a.every((item, i) => deepEqual(item ?? null, b[i] ?? null));
  const keys = keysOf(a);
  return (
    keys.length === keysOf(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && deepEqual(a[key], b[key]))
  );
}
