import type {
  Area,
  Board,
  Done,
  Edit,
  Id,
  Note,
  Result,
  Scene,
  SceneSettings,
  StairsEnd,
  Tile,
  Token,
} from '@darklantern/rules';
import type { TableClient, Unsubscribe } from '../client/core/types';
import type { PrepContext } from './context';
import type { HiddenShare } from './hidden-shares';
import type { Sound } from './sounds';
import type { EntryChange } from './library';
import type { PrepUndo, StepLabel, UndoStep } from '../undo/types';

/** As much of a client as prep and undo use. */
export type PrepClient = Pick<
  TableClient,
  'seat' | 'snapshot' | 'subscribe' | 'onRow' | 'act' | 'docs'
>;

export interface SceneListing {
  readonly id: Id;
  /** As the GMs know it. The players know it by the name in its settings. */
  readonly name: string;
  /** Null outside any folder. */
  readonly folder: string | null;
  readonly status: 'prep' | 'published' | 'shown';
  /** As the GM set them. A board's have the table's light switch laid over them. */
  readonly settings: SceneSettings;
}

/** A creature that is in the fight, known only to the GMs. */
export interface HiddenCombatant {
  readonly token: Token;
  readonly score: number | null;
  /** The public combatant that it goes just before, or null if it goes last. */
  readonly before: Id | null;
  /** The turn that is open now is the one beside its own, so the GM should play it. */
  readonly up: boolean;
}

/** A trap that has been crossed, and waits for the GM to spring it or pass over it. */
export interface TrapAlert {
  readonly scene: Id;
  readonly area: Area;
  readonly heroes: readonly Token[];
}

/** The GM's side of a table: prep and the log, laid together. Each call that changes it is one step of undo. */
export interface PrepEditor extends PrepUndo {
  /** In the order of their names. */
  readonly scenes: readonly SceneListing[];
  /** A scene with its secrets laid over its public part. Parts that did not change stay the same objects. */
  board(scene: Id): Board | undefined;
  /** As on its board, and read without its walls, so that every scene can be gone through. */
  tokensIn(scene: Id): readonly Token[];
  notesIn(scene: Id): Note[];
  /** Any token: shown, hidden, in prep or off the map. */
  token(id: Id): Token | undefined;
  /** The table's own creatures, to drag from. */
  readonly library: readonly Token[];
  /** In the order of their names. */
  readonly sounds: readonly Sound[];
  /** Highest score first. */
  readonly hiddenCombatants: readonly HiddenCombatant[];
  /** Those that `takeParty` would move. */
  readonly party: readonly Token[];
  /** Every end, in prep or at the table. */
  readonly stairs: readonly StairsEnd[];
  readonly trapAlerts: readonly TrapAlert[];
  /** The hidden creatures that a group's card fell on. */
  sharesOf(card: Id): readonly HiddenShare[];
  /** Called whenever any of the above may have changed. */
  subscribe(listener: () => void): Unsubscribe;

  /** Adds a scene to prep, secrets and all. It, its parts and its tokens get new ids. */
  addScene(scene: Scene, tokens?: readonly Token[]): Result<Id>;
  /** Adds a scene that came from a file. Its name stays in prep, and this GM plays whatever was played. */
  importScene(scene: Scene, tokens: readonly Token[]): Result<Id>;
  /** As `addScene` and `importScene`, in one step of undo. Stairs between the scenes stay linked. */
  addScenes(boards: readonly Board[]): Result<Id[]>;
  importScenes(boards: readonly (Board & { readonly folder?: string })[]): Result<Id[]>;
  /** Without the players' characters and the free heroes, of whom a table has one each. */
  duplicateScene(scene: Id): Result<Id>;
  deleteScene(scene: Id): Done;
  /** Makes the folder if there is none of that name. Null takes the scenes out of theirs. */
  moveToFolder(scenes: readonly Id[], folder: string | null): Done;
  /** Brings a scene to the table and turns no screen to it, so that stairs lead there unasked. */
  publish(scene: Id): Done;
  /** Publishes the scene if need be, and shows it to the table. `pull` takes every screen there. */
  show(scene: Id, pull?: boolean): Done;
  /** Takes a published scene back to prep. */
  withdraw(scene: Id): Done;
  /** Shows the scene, with the party standing around a tile of it. */
  takeParty(scene: Id, at: Tile): Done;
  /** Stands some tokens around a tile of a scene, and publishes it if any is of the party. */
  send(tokens: readonly Id[], scene: Id, at: Tile): Done;
  /** Makes two ends one flight. `to` is placed, if it is new. */
  linkStairs(from: Id, to: StairsEnd): Done;
  unlinkStairs(end: Id): Done;
  /** One gesture, and one step of undo. Each edit goes to prep or to the log, wherever its thing lives. */
  edit(scene: Id, edits: readonly Edit[]): Done;
  /** Plays a trap on those who have crossed it and those in it. Unless it resets, it is then disarmed. */
  springTrap(scene: Id, trap: Id): Done;
  /** Lets those who have crossed a trap go by. It stays armed. */
  passOverTrap(scene: Id, trap: Id): Done;
  /** Gives back what one of them took, or deals it again. */
  strikeShare(share: Id, struck: boolean): Done;
  saveToLibrary(token: Token): Done;
  /** Each replaces an entry of the same name. */
  addToLibrary(tokens: readonly Token[]): Done;
  /** A ready-made model becomes an entry, under its own id, when it is first changed. */
  changeInLibrary(model: Token, change: EntryChange): Done;
  removeFromLibrary(entry: Id): Done;
  /** Adds a sound, or renames it. */
  saveSound(sound: Sound): Done;
  deleteSound(hash: string): Done;

  /** Any task, as one gesture: for those that reach beyond prep, such as into the notebook. */
  perform(label: StepLabel, task: (prep: PrepContext) => Result<UndoStep | null>): Done;
  close(): void;
}
