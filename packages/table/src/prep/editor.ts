import {
  counted,
  done,
  ok,
  underSettings,
  type Action,
  type Board,
  type Done,
  type Edit,
  type Id,
  type Result,
} from '@darklantern/rules';
import { whileUntouched, type PrepContext } from './context';
import { taskInPrep } from './actions';
import { hiddenCombatantsOf, keepingFighters } from './fight';
import { folderOf, FOLDERS, moveToFolder } from './folders';
import { sharesOf, strikeShare } from './hidden-shares';
import { addToLibrary, asModel, changeInLibrary, saveToLibrary, setEntry } from './library';
import { Listeners } from '../client/core/listeners';
import { settingsOf } from './document/overlay';
import { publish, show, withdraw } from './publish';
import { edit } from './route';
import { addBoard, copyOf, deleteScene, imported, withNewIds } from './scenes';
import { FIGHTERS, GM_NAMES, HEADERS, LIBRARY, TOKENS } from './document/collections';
import { labelOfEdits } from './labels';
import { nameOf } from './names';
import { openContext } from './open-context';
import { labelOfAction } from '../undo/labels';
import type { SceneListing, PrepClient, PrepEditor } from './types';
import type { StepLabel, UndoStep } from '../undo/types';
import { passOver, spring, trapAlertsOf } from './traps';
import { TableObserver } from './observer';
import { newId } from '../protocol/ids';
import { inTurn } from '../undo/steps';
import { partyOf, send, takeParty } from './party';
import { setSound, SOUNDS } from './sounds';
import { linkStairs, unlinkStairs } from './stairs';

/** A co-GM's gesture reaches us in two parts, by prep and by the log. Syncing waits for both. */
const SYNC_AFTER_MS = 300;

const NAMES = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
const byName = <T extends { name: string; id: Id }>(a: T, b: T) =>
  NAMES.compare(a.name, b.name) || NAMES.compare(a.id, b.id);

function listingsOf(prep: PrepContext): SceneListing[] {
  const { overlay, state } = prep;
  const listings = overlay.headers.map((header): SceneListing => {
    const [{ id }, name] = [header, nameOf(prep, header)];
    const atTable = state.current === id ? 'shown' : 'published';
    const status = state.scenes[id] ? atTable : 'prep';
    return { id, name, folder: folderOf(prep, id), status, settings: settingsOf(header) };
  });
  return listings.sort(byName);
}

function boardOf(prep: PrepContext, id: Id): Board | undefined {
  const { overlay, state } = prep;
  const board = overlay.board(id);
  if (!board) return undefined;
  const name = nameOf(prep, board.scene);
  const named = overlay.memo(`${id}/named`, [board.scene, name], () =>
    name === board.scene.name ? board.scene : { ...board.scene, name },
  );
  const scene = underSettings(named, state.settings);
  return overlay.memo(`${id}/lit`, [scene, board.tokens], () => ({ ...board, scene }));
}

export function openPrepEditor(client: PrepClient): PrepEditor {
  if (!client.docs.prep) throw new Error('Only a GM has prep.');
  const prep = openContext(client, client.docs.prep, {
    send(action) {
      const before = prep.state;
      const sent = client.act(action);
      if (sent.ok) observer.onAct(sent.value, action, before);
      return sent;
    },
    fightsEnded: () => observer.fightsEnded,
  });
  const { store, overlay } = prep;
  const observer: TableObserver = new TableObserver(prep);
  const [changes, steps] = [new Listeners<[]>(), new Listeners<[UndoStep, StepLabel]>()];
  let working = false;
  let syncing: ReturnType<typeof setTimeout> | undefined;

  /** Nobody is told, and no lurker is revealed, until the work has reached both prep and the outbox. */
  function work<T>(task: () => T): T {
    if (working || prep.isTryingOut) return task();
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

  function gesture(label: StepLabel, task: () => Result<UndoStep | null>): Done {
    const result = work(() => keepingFighters(prep, task));
    if (result.ok && result.value) steps.tell(guarded(result.value), label);
    return result.ok ? done : result;
  }

  const sceneGesture = (
    label: StepLabel & { scene: Id },
    task: () => Result<UndoStep | null>,
  ): Done => gesture(label, () => whileUntouched(prep, label.scene, task()));

  const doing = (verb: string, scene: Id) => ({ what: `${verb} the scene`, scene });

  const editScene = (scene: Id, edits: readonly Edit[]) =>
    gesture(labelOfEdits(overlay, scene, edits), () => edit(prep, scene, edits));

  function add(board: Result<Board>): Result<Id> {
    if (!board.ok) return board;
    const added = sceneGesture(doing('adding', board.value.scene.id), () =>
      addBoard(prep, board.value),
    );
    return added.ok ? ok(board.value.scene.id) : added;
  }

  /** Adds none unless all can be read. */
  function addAll(
    sources: readonly (Board & { readonly folder?: string })[],
    read: (source: Board, batch: Id) => Result<Board>,
  ): Result<Id[]> {
    const batch = newId();
    const boards: Board[] = [];
    for (const source of sources) {
      const board = read(source, batch);
      if (!board.ok) return board;
      boards.push(board.value);
    }
    const ids = boards.map(({ scene }) => scene.id);
    const what = `adding ${ids.length === 1 ? 'the scene' : counted(ids.length, 'scene')}`;
    const added = gesture({ what, scene: ids[0] }, () =>
      inTurn(
        prep,
        boards.map((board) => () => whileUntouched(prep, board.scene.id, addBoard(prep, board))),
      ),
    );
    if (!added.ok) return added;
    ids.forEach((id, index) => moveToFolder(prep, [id], sources[index]?.folder ?? null));
    return ok(ids);
  }

  function duplicateScene(scene: Id): Result<Id> {
    const copy = add(copyOf(prep, scene));
    if (copy.ok) moveToFolder(prep, [copy.value], folderOf(prep, scene));
    return copy;
  }

  const act = (action: Action) => work(() => prep.act(action));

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
      const inputs = [scenes, current, store.all(HEADERS), store.all(GM_NAMES), store.all(FOLDERS)];
      return overlay.memo('scenes', inputs, () => listingsOf(prep));
    },
    get library() {
      const entries = store.all(LIBRARY);
      return overlay.memo('library', [entries], () =>
        Object.values(entries).map(asModel).sort(byName),
      );
    },
    get sounds() {
      const sounds = store.all(SOUNDS);
      return overlay.memo('sounds', [sounds], () => Object.values(sounds).sort(byName));
    },
    get hiddenCombatants() {
      const { fight, tokens, settings, book } = prep.state;
      const inputs = [fight, tokens, settings, book, store.all(FIGHTERS), store.all(TOKENS)];
      return overlay.memo('fighters', inputs, () => hiddenCombatantsOf(prep));
    },
    get stairs() {
      return overlay.stairs;
    },
    get party() {
      return partyOf(prep);
    },
    get trapAlerts() {
      return overlay.memo('traps', [prep.state, updates], () => trapAlertsOf(prep));
    },
    board: (scene) => boardOf(prep, scene),
    tokensIn: (scene) => prep.overlay.tokens(scene),
    notesIn: (scene) => Object.values(prep.overlay.notes(scene)),
    token: (id) => overlay.token(id),
    sharesOf: (card) => sharesOf(prep, card),
    subscribe: (listener) => changes.add(listener),

    addScene: (scene, tokens = []) => add(withNewIds(prep, scene, tokens)),
    importScene: (scene, tokens) => add(imported(prep, { scene, tokens }, newId())),
    addScenes: (boards) =>
      addAll(boards, ({ scene, tokens }, batch) => withNewIds(prep, scene, tokens, { batch })),
    importScenes: (boards) => addAll(boards, (board, batch) => imported(prep, board, batch)),
    duplicateScene,
    moveToFolder: (scenes, folder) =>
      gesture({ what: 'a change to the folders' }, () => moveToFolder(prep, scenes, folder)),
    deleteScene: (scene) => sceneGesture(doing('deleting', scene), () => deleteScene(prep, scene)),
    publish: (scene) => sceneGesture(doing('publishing', scene), () => publish(prep, scene)),
    show: (scene, pull) =>
      sceneGesture(doing(pull ? 'pulling every screen to' : 'showing', scene), () =>
        show(prep, scene, pull),
      ),
    withdraw: (scene) => gesture(doing('withdrawing', scene), () => withdraw(prep, scene)),
    takeParty: (scene, at) =>
      sceneGesture(doing('taking the party to', scene), () => takeParty(prep, scene, at)),
    send(ids, scene, at) {
      const tokens = ids.flatMap((id) => overlay.token(id) ?? []);
      const who = tokens.length === 1 ? tokens[0]?.name : counted(tokens.length, 'token');
      return sceneGesture(doing(`sending ${who} to`, scene), () => send(prep, scene, at, tokens));
    },
    linkStairs: (from, to) =>
      gesture({ what: 'linking stairs', scene: to.scene }, () => linkStairs(prep, from, to)),
    unlinkStairs: (id) => gesture({ what: 'unlinking stairs' }, () => unlinkStairs(prep, id)),
    edit: editScene,
    springTrap: (scene, trap) =>
      gesture({ what: 'springing a trap', scene }, () => spring(prep, scene, trap)),
    passOverTrap: (scene, trap) =>
      gesture({ what: 'passing over a trap', scene }, () => passOver(prep, trap)),
    strikeShare: (share, struck) =>
      gesture({ what: "a ruling on a hidden creature's line" }, () =>
        strikeShare(prep, share, struck),
      ),
    saveToLibrary: (token) =>
      gesture({ what: `saving ${token.name} to the library` }, () => saveToLibrary(prep, token)),
    addToLibrary(tokens) {
      const who = tokens.length === 1 ? tokens[0]?.name : counted(tokens.length, 'creature');
      return gesture({ what: `adding ${who} to the library` }, () => addToLibrary(prep, tokens));
    },
    changeInLibrary: (model, change) =>
      gesture({ what: `a change to ${model.name} in the library` }, () =>
        changeInLibrary(prep, model, change),
      ),
    removeFromLibrary: (entry) =>
      gesture({ what: 'removing a creature from the library' }, () =>
        setEntry(prep, entry, undefined),
      ),
    saveSound: (sound) =>
      gesture({ what: `saving ${sound.name}` }, () => setSound(prep, sound.id, sound)),
    deleteSound: (hash) =>
      gesture({ what: 'deleting a sound' }, () => setSound(prep, hash, undefined)),
    perform: (label, task) => gesture(label, () => task(prep)),

    divert(action) {
      if (action.type === 'edit' && action.scene !== null)
        return editScene(action.scene, action.edits);
      const task = taskInPrep(prep, action);
      return (
        task &&
        gesture(
          labelOfAction(action, (id) => overlay.token(id)),
          task,
        )
      );
    },
    act,
    acting: {
      seat: prep.seat,
      get state() {
        return prep.state;
      },
      act,
      tryOut: (task) => prep.tryOut(task),
    },
    onStep: (listener) => steps.add(listener),
    close() {
      clearTimeout(syncing);
      for (const stop of stops.splice(0)) stop();
    },
  };
}
