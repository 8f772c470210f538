import { openDB, type IDBPDatabase } from 'idb';
import { endOf, type Store, type Stored } from './store';

type Database = IDBPDatabase<{ entries: { key: string; value: Stored } }>;

const within = (prefix: string) => IDBKeyRange.bound(prefix, endOf(prefix));

export function browserStore(name = 'darklantern'): Store {
  const listeners = new Set<() => void>();
  let opening: Promise<Database> | undefined;

  function lost(): void {
    void opening?.then((database) => database.close());
    opening = undefined;
    for (const listener of listeners) listener();
  }

  function open(): Promise<Database> {
    opening ??= openDB<{ entries: { key: string; value: Stored } }>(name, 1, {
      upgrade: (database) => database.createObjectStore('entries'),
      blocking: lost,
      terminated: lost,
    }).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  return {
    get: async (key) => (await open()).get('entries', key),
    keys: async (prefix) => (await open()).getAllKeys('entries', within(prefix)),
    async list(prefix) {
      const { store } = (await open()).transaction('entries');
      const range = within(prefix);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, i) => [key, values[i] ?? '']);
    },
    async write(changes) {
      const transaction = (await open()).transaction('entries', 'readwrite', {
        durability: 'strict',
      });
      const { store, done } = transaction;
      const requests = changes.map(([key, value]) =>
        value === null ? store.delete(key) : store.put(value, key),
      );
      // Committing now, rather than when the requests return, survives a tab that is closing.
      transaction.commit();
      // The transaction's own error names the cause, where its requests only say that it aborted.
      await Promise.allSettled([done, ...requests]);
      await done;
    },
    onWiped(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    openChannel: (channel) => new BroadcastChannel(`${name}/${channel}`),
  };
}
