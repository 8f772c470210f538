export type Stored = string | Uint8Array;

/** A null value removes its key. */
export type Change = readonly [key: string, value: Stored | null];

/** Where a client keeps its tables: IndexedDB in a browser. Every method may reject. */
export interface Store {
  get(key: string): Promise<Stored | undefined>;
  /** In the order of their keys. */
  list(prefix: string): Promise<[key: string, value: Stored][]>;
  keys(prefix: string): Promise<string[]>;
  /** Makes all the changes or none, and resolves once they are committed. */
  write(changes: readonly Change[]): Promise<void>;
  /** Reports that something else has emptied the store. Gives a function that stops it. */
  onWiped?(listener: () => void): () => void;
  /** A channel to the other tabs that share this store. */
  openChannel?(name: string): BroadcastChannel;
}

/** Sorts after every key that starts with the prefix. */
export const endOf = (prefix: string): string => `${prefix}~`;

export function memoryStore(values = new Map<string, Stored>()): Store {
  const list = (prefix: string) =>
    [...values].filter(([key]) => key.startsWith(prefix)).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    get: async (key) => values.get(key),
    list: async (prefix) => list(prefix),
    keys: async (prefix) => list(prefix).map(([key]) => key),
    async write(changes) {
      for (const [key, value] of changes) {
        if (value === null) values.delete(key);
        else values.set(key, value);
      }
    },
  };
}
