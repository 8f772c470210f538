import { deepEqual, ok, systemOf, type Id, type Result, type Token } from '@darklantern/rules';
import type { PrepContext } from './context';
import { checkThing } from './changes';
import { newId } from '../protocol/ids';
import { refuseNewer } from './unknown-keys';
import { LIBRARY } from './collections';
import { changedSince } from '../undo/steps';
import type { UndoStep } from '../undo/types';

export function setEntry(
  prep: PrepContext,
  id: Id,
  entry: Token | undefined,
): Result<UndoStep | null> {
  const { store } = prep;
  const before = store.all(LIBRARY)[id];
  if (before === entry) return ok(null);
  if (store.isUnreadable(LIBRARY, id)) return refuseNewer('creature');
  store.transact(() => (entry ? store.write(LIBRARY, before, entry) : store.drop(LIBRARY, id)));
  return ok(() =>
    deepEqual(prep.store.all(LIBRARY)[id], entry)
      ? setEntry(prep, id, before)
      : changedSince('That creature'),
  );
}

/** Keeps what a creature is, and not what has happened to it. It replaces an entry of the same name. */
export function saveToLibrary(prep: PrepContext, token: Token): Result<UndoStep | null> {
  const name = token.name.replace(/ \d+$/, '');
  const namesake = Object.values(prep.store.all(LIBRARY)).find((entry) => entry.name === name);
  const entry = checkThing(
    systemOf(prep.state),
    'tokens',
    {
      ...token,
      id: namesake?.id ?? newId(),
      name,
      scene: null,
      col: 0,
      row: 0,
      owner: null,
      locked: false,
      damage: 0,
      conditions: {},
      burning: false,
      oiled: false,
    },
    prep.overlay.token(token.id),
  );
  return entry.ok ? setEntry(prep, entry.value.id, entry.value) : entry;
}
