import {
  deepEqual,
  difference,
  valueAt,
  withValueAt,
  type ById,
  type Id,
  type Path,
} from '@darklantern/rules';
import type * as v from 'valibot';
import type { Doc, Map as YMap, YMapEvent } from 'yjs';
import type { Unsubscribe } from '../../client/core/types';
import { readKeepingUnknown } from './unknown-keys';

export interface Entity {
  readonly id: Id;
}

/** A named collection in prep. What is read from it is checked first, and keeps its unknown keys. */
export interface Collection<T extends Entity> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Where such things stand in the table's state, if they ever do. */
  readonly statePath?: Path;
}

interface Index {
  /** By id, the keys in `things` that hold that thing, and the keys in `fields` that amend it. */
  readonly copies: Map<Id, string[]>;
  readonly amended: Map<Id, string[]>;
  readonly stale: Set<Id>;
  record: ById<Entity>;
}

const thingKey = (collection: Collection<Entity>, id: Id) => `${collection.name}|${id}`;
const pathOf = (fieldKey: string): Path => fieldKey.split('|').slice(2).map(decodeURIComponent);

/**
 * The prep document: two flat maps. `things` holds each thing as it was put, and `fields` each field
 * changed since. So edits made apart merge field by field, and a deletion beats an edit.
 * Each device puts a thing under a key of its own, so that dropping the copies that one has seen
 * never takes with it a copy that another put meanwhile.
 * A thing that cannot be read is never changed or dropped: a later version may have written it.
 */
export class PrepStore {
  readonly #doc: Doc;
  readonly #things: YMap<unknown>;
  readonly #fields: YMap<unknown>;
  readonly #indexes = new Map<string, Index>();

  /** `onStore` hears of each thing before it is stored, with the path that it would have in the state. */
  constructor(
    doc: Doc,
    private readonly onStore: (path: Path, thing: Entity) => void,
  ) {
    this.#doc = doc;
    this.#things = doc.getMap('things');
    this.#fields = doc.getMap('fields');
  }

  /** Starts reading the document. Within a transaction, reads give what stood before it. */
  open(onChange: () => void): Unsubscribe {
    const observer = ({ target, keysChanged }: YMapEvent<unknown>) =>
      this.#reindex(target, keysChanged);
    for (const map of [this.#things, this.#fields]) {
      this.#reindex(map, map.keys());
      map.observe(observer);
    }
    this.#doc.on('update', onChange);
    return () => {
      this.#things.unobserve(observer);
      this.#fields.unobserve(observer);
      this.#doc.off('update', onChange);
    };
  }

  transact(write: () => void): void {
    this.#doc.transact(write);
  }

  /** The same object until something in the collection changes, and likewise each thing in it. */
  all<T extends Entity>(collection: Collection<T>): ById<T> {
    const index = this.#index(collection.name);
    if (index.stale.size > 0) {
      const record = { ...index.record };
      for (const id of index.stale) {
        const thing = this.#read(collection, id);
        if (!thing) Reflect.deleteProperty(record, id);
        else if (!deepEqual(record[id], thing)) record[id] = thing;
      }
      index.stale.clear();
      index.record = record;
    }
    return index.record as ById<T>;
  }

  /** The thing as it was put, before any amendment. */
  #original<T extends Entity>(collection: Collection<T>, id: Id): T | undefined {
    const [key] = this.#copies(collection, id);
    if (key === undefined) return undefined;
    return readKeepingUnknown(collection.schema, this.#things.get(key));
  }

  isUnreadable(collection: Collection<Entity>, id: Id): boolean {
    return this.#copies(collection, id).some((key) => {
      const copy = this.#things.get(key);
      // Within a transaction, the index still lists a copy that has been dropped.
      if (copy === undefined) return false;
      const original = readKeepingUnknown(collection.schema, copy);
      return !original || !this.#amended(collection, original);
    });
  }

  isAmended(collection: Collection<Entity>, id: Id): boolean {
    return this.#index(collection.name).amended.has(id);
  }

  /** The ids that have amendments and no thing to amend. */
  amendedOnly(collection: Collection<Entity>): Id[] {
    const ids = [...this.#index(collection.name).amended.keys()];
    return ids.filter((id) => this.#copies(collection, id).length === 0);
  }

  /** Where its amendments cannot be read, the thing stands as it was. */
  amend<T extends Entity>(collection: Collection<T>, thing: T): T {
    return this.#amended(collection, thing) ?? thing;
  }

  #amended<T extends Entity>(collection: Collection<T>, thing: T): T | undefined {
    const keys = this.#amendments(collection, thing.id).filter((key) => this.#fields.has(key));
    if (keys.length === 0) return thing;
    const amended = keys.reduce((root, key) => {
      const path = pathOf(key);
      const parent = valueAt(root, path.slice(0, -1));
      const fits = typeof parent === 'object' && parent !== null;
      return fits ? withValueAt(root, path, valueAt(this.#fields.get(key), ['value'])) : root;
    }, thing);
    return readKeepingUnknown(collection.schema, amended);
  }

  put<T extends Entity>(collection: Collection<T>, thing: T): void {
    if (this.isUnreadable(collection, thing.id)) return;
    this.#announce(collection, thing);
    this.drop(collection, thing.id);
    this.#things.set(this.#ownKey(collection, thing.id), thing);
  }

  /** Records only the fields in which `after` differs. With no `before`, puts it. */
  write<T extends Entity>(collection: Collection<T>, before: T | undefined, after: T): void {
    if (!before) return this.put(collection, after);
    if (this.isUnreadable(collection, after.id)) return;
    this.#announce(collection, after);
    for (const effect of difference([], before, after)) {
      if (effect.op !== 'set' && effect.op !== 'remove') continue;
      const key = [thingKey(collection, after.id), ...effect.path.map(encodeURIComponent)].join(
        '|',
      );
      for (const part of this.#amendments(collection, after.id))
        if (part.startsWith(`${key}|`)) this.#fields.delete(part);
      // With no value, the field is removed.
      this.#fields.set(key, effect.op === 'set' ? { value: effect.value } : {});
    }
  }

  /** Puts a thing that comes from the log. Its change is recorded too, to outlast a co-GM's putting it unchanged. */
  putFromLog<T extends Entity>(collection: Collection<T>, before: T | undefined, after: T): void {
    this.put(collection, after);
    if (before) this.write(collection, before, after);
  }

  drop(collection: Collection<Entity>, id: Id): void {
    if (this.isUnreadable(collection, id)) return;
    this.#dropCopies(collection, id);
    for (const key of this.#amendments(collection, id)) this.#fields.delete(key);
  }

  clear(collection: Collection<Entity>): void {
    for (const id of [...Object.keys(this.all(collection)), ...this.amendedOnly(collection)])
      this.drop(collection, id);
  }

  /** Drops a thing that went to the log as `sent`, but keeps the amendments that did not go with it. */
  dropPublished<T extends Entity>(collection: Collection<T>, sent: T): void {
    if (this.isUnreadable(collection, sent.id)) return;
    const now = this.amend(collection, this.#original(collection, sent.id) ?? sent);
    this.#dropCopies(collection, sent.id);
    for (const key of this.#amendments(collection, sent.id))
      if (deepEqual(valueAt(now, pathOf(key)), valueAt(sent, pathOf(key))))
        this.#fields.delete(key);
  }

  #announce({ statePath }: Collection<Entity>, thing: Entity): void {
    if (statePath) this.onStore([...statePath, thing.id], thing);
  }

  #read<T extends Entity>(collection: Collection<T>, id: Id): T | undefined {
    const original = this.#original(collection, id);
    return original && this.amend(collection, original);
  }

  #amendments(collection: Collection<Entity>, id: Id): string[] {
    return this.#index(collection.name).amended.get(id) ?? [];
  }

  #copies(collection: Collection<Entity>, id: Id): string[] {
    return this.#index(collection.name).copies.get(id) ?? [];
  }

  #ownKey(collection: Collection<Entity>, id: Id): string {
    return `${thingKey(collection, id)}|${this.#doc.clientID.toString(36)}`;
  }

  #dropCopies(collection: Collection<Entity>, id: Id): void {
    for (const key of [...this.#copies(collection, id), this.#ownKey(collection, id)])
      this.#things.delete(key);
  }

  #index(name: string): Index {
    const known = this.#indexes.get(name);
    if (known) return known;
    const index: Index = { copies: new Map(), amended: new Map(), stale: new Set(), record: {} };
    this.#indexes.set(name, index);
    return index;
  }

  #reindex(map: YMap<unknown>, changed: Iterable<string>): void {
    for (const key of changed) {
      const [name = '', id = ''] = key.split('|');
      const { copies, amended, stale } = this.#index(name);
      const lists = map === this.#things ? copies : amended;
      const others = (lists.get(id) ?? []).filter((other) => other !== key);
      // A key sorts after any key that it extends, so a whole is amended before its parts.
      const keys = map.has(key) ? [...others, key].sort() : others;
      if (keys.length > 0) lists.set(id, keys);
      else lists.delete(id);
      stale.add(id);
    }
  }
}
