import {
  done,
  ok,
  underSettings,
  type Board,
  type Done,
  type Id,
  type Result,
} from '@darklantern/rules';
import { whileUntouched, type PrepContext } from './context';
import { actInPrep } from './actions';
import { hiddenCombatantsOf } from './fight';
import { saveToLibrary, setEntry } from './library';
import { Listeners } from '../client/listeners';
import { Overlay, settingsOf } from './overlay';
import { show, withdraw } from './publish';
import { edit } from './route';
import { addBoard, withNewIds, copyOf, deleteScene, partyOf, takeParty } from './scenes';
import { FIGHTERS, HEADERS, LIBRARY, TOKENS } from './collections';
import { PrepStore } from './store';
import type { SceneListing, PrepClient, PrepEditor } from './types';
import type { UndoStep } from '../undo/types';
import { TableObserver } from './observer';

/** A co-GM's gesture reaches us in two parts, by prep and by the log. Syncing waits for both. */
const SYNC_AFTER_MS = 300;

const NAMES = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
const byName = <T extends { name: string; id: Id }>(a: T, b: T) =>
  NAMES.compare(a.name, b.name) || NAMES.compare(a.id, b.id);

function listingsOf({ overlay, state }: PrepContext): SceneListing[] {
  return overlay.headers.sort(byName).map((header) => {
    const { id, name } = header;
    const atTable = state.current === id ? 'shown' : 'published';
    return { id, name, status: state.scenes[id] ? atTable : 'prep', settings: settingsOf(header) };
  });
}

function boardOf({ overlay, state }: PrepContext, id: Id): Board | undefined {
  const board = overlay.board(id);
  if (!board) return undefined;
  const scene = underSettings(board.scene, state.settings);
  return overlay.memo(`${id}/lit`, [scene, board.tokens], () => ({ ...board, scene }));
}

export function openPrepEditor(client: PrepClient): PrepEditor {
  if (!client.docs.prep) throw new Error('Only a GM has prep.');
  const store = new PrepStore(client.docs.prep);
  const overlay = new Overlay(store, () => client.snapshot.state);
  const prep: PrepContext = {
    client,
    store,
    overlay,
    get state() {
      return client.snapshot.state;
    },
    act(action) {
      const before = prep.state;
      const sent = client.act(action);
      if (sent.ok) observer.onAct(sent.value, action, before);
      return sent;
    },
  };
  const observer = new TableObserver(prep);
  const [changes, steps] = [new Listeners<[]>(), new Listeners<[UndoStep]>()];
  let working = false;
  let syncing: ReturnType<typeof setTimeout> | undefined;

  /** Nobody is told, and no lurker is revealed, until the work has reached both prep and the outbox. */
  function work<T>(task: () => T): T {
    if (working) return task();
    working = true;
    try {
      const result = task();
      observer.onChange();
      return result;
    } finally {
      working = false;
      changes.tell();
    }
  }

  function onChange(): void {
    const { confirmed, link } = client.snapshot;
    if (!working) work(() => undefined);
    overlay.memo('syncing', [confirmed.scenes, confirmed.tokens, link.kind, updates], () => {
      clearTimeout(syncing);
      if (link.kind === 'online')
        syncing = setTimeout(() => work(() => observer.onIdle()), SYNC_AFTER_MS);
    });
  }

  const guarded =
    (step: UndoStep): UndoStep =>
    () => {
      const result = work(step);
      return result.ok ? ok(result.value && guarded(result.value)) : result;
    };

  function record(result: Result<UndoStep | null>): Done {
    if (result.ok && result.value) steps.tell(guarded(result.value));
    return result.ok ? done : result;
  }

  const gesture = (task: () => Result<UndoStep | null>): Done => record(work(task));
  const sceneGesture = (scene: Id, task: () => Result<UndoStep | null>): Done =>
    gesture(() => whileUntouched(prep, scene, task()));

  function add(board: Result<Board>): Result<Id> {
    if (!board.ok) return board;
    const added = sceneGesture(board.value.scene.id, () => addBoard(prep, board.value));
    return added.ok ? ok(board.value.scene.id) : added;
  }

  let updates = 0;
  const stops = [
    store.open(() => {
      updates++;
      onChange();
    }),
    client.subscribe(onChange),
    client.onRow((row, before) => work(() => observer.onRow(row, before))),
  ];
  onChange();

  return {
    get scenes() {
      const { scenes, current } = prep.state;
      return overlay.memo('scenes', [scenes, current, store.all(HEADERS)], () => listingsOf(prep));
    },
    get library() {
      const entries = store.all(LIBRARY);
      return overlay.memo('library', [entries], () => Object.values(entries).sort(byName));
    },
    get hiddenCombatants() {
      const inputs = [prep.state.fight, prep.state.tokens, store.all(FIGHTERS), store.all(TOKENS)];
      return overlay.memo('fighters', inputs, () => hiddenCombatantsOf(prep));
    },
    get party() {
      return partyOf(prep);
    },
    board: (scene) => boardOf(prep, scene),
    token: (id) => overlay.token(id),
    subscribe: (listener) => changes.add(listener),

    addScene: (scene, tokens = []) => add(withNewIds(prep, scene, tokens)),
    duplicateScene: (scene) => add(copyOf(prep, scene)),
    deleteScene: (scene) => gesture(() => deleteScene(prep, scene)),
    show: (scene) => sceneGesture(scene, () => show(prep, scene)),
    withdraw: (scene) => gesture(() => withdraw(prep, scene)),
    takeParty: (scene, at) => sceneGesture(scene, () => takeParty(prep, scene, at)),
    edit: (scene, edits) => gesture(() => edit(prep, scene, edits)),
    saveToLibrary: (token) => gesture(() => saveToLibrary(prep, token)),
    removeFromLibrary: (entry) => gesture(() => setEntry(prep, entry, undefined)),

    divert(action) {
      const result = work(() => actInPrep(prep, action));
      return result && record(result);
    },
    act: (action) => work(() => prep.act(action)),
    onStep: (listener) => steps.add(listener),
    close() {
      clearTimeout(syncing);
      for (const stop of stops.splice(0)) stop();
    },
  };
}
