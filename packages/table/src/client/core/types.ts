import type { Action, Id, Result, SystemId, TableState } from '@darklantern/rules';
import type { Doc } from 'yjs';
import type { Notebook } from '../../notebook/types';
import type { AssetList } from '../../protocol/assets';
import type { LinkKind, TableLink } from '../../protocol/links';
import type { Chapter } from '../../protocol/chapter';
import type { OnProgress } from '../../protocol/paced';
import type { Returned, Row } from '../../protocol/row';
import type { ClaimableSeat, SeatRequest } from '../../protocol/seat-request';
import type { Store } from '../../storage/store';
import type { Credentials } from './context';
import type { Progress } from './downloads';
import type { PrivateRolls } from './private-rolls';
import type { WholeLog } from './whole-log-types';

/** A line of the log as this browser knows it. */
export type LogEntry =
  | { readonly standing: 'verified' | 'mismatch' | 'unchecked'; readonly id: Id; readonly row: Row }
  /** Resolved here, and not yet answered by the relay. */
  | { readonly standing: 'waiting'; readonly id: Id; readonly row: Row }
  /** Its dice are in the air until the relay draws the seed. */
  | { readonly standing: 'rolling'; readonly id: Id; readonly seat: Id; readonly action: Action };

export type Link =
  /** It has a reason where the relay answers but cannot serve the table, or runs another release. */
  | { readonly kind: 'connecting' | 'online' | 'offline'; readonly reason?: string }
  /**
   * The relay has turned this seat away. With `reopen`, the GM has gone back to a backup, and this
   * client must be closed and the table opened again.
   */
  | { readonly kind: 'refused'; readonly reason: string; readonly reopen?: boolean };

/** Why the relay does not know this seat. A restore has lost one that has `asked` or `needs-invite`. */
export type Unseated = 'removed' | 'moved' | 'asked' | 'needs-invite';

export interface Saving {
  /** Whether all that was done here has been committed to this browser's store. */
  readonly here: 'saved' | 'saving' | 'failed';
  readonly problem?: string;
  /** Changes that the relay has not yet confirmed as on its disk: actions, prep edits, pages and images. */
  readonly waiting: number;
}

/** Immutable: a field that did not change is the same object in the next snapshot. */
export interface Snapshot {
  /** What the screen shows: the confirmed state with this seat's outbox resolved on top. */
  readonly state: TableState;
  readonly confirmed: TableState;
  /** Entries that have a card or failed their check, oldest first, private and unanswered ones among them. */
  readonly log: readonly LogEntry[];
  readonly hasEarlier: boolean;
  readonly returned: readonly Returned[];
  readonly link: Link;
  readonly saving: Saving;
  readonly unseated?: Unseated;
  /** For a GM who is online: who is waiting to be let back into a seat that a restore has lost. */
  readonly seatRequests?: readonly SeatRequest[];
  /** Set while something is slow to come from the relay. */
  readonly catchingUp?: Progress;
}

/** What one open tab shows the others for the moment. The relay vouches for `seat` alone. */
export interface Presence {
  readonly tab: number;
  readonly seat: Id;
  /** Unchecked: cursors, drags, rulers and pings, by name. */
  readonly fields: Readonly<Record<string, unknown>>;
}

export type Unsubscribe = () => void;

export interface Images {
  /** Keeps an image here and queues it for the relay. Gives its SHA-256. */
  put(bytes: Uint8Array): Promise<Result<string>>;
  /** For an image that the table shows, this waits until the relay has it and is in reach. */
  get(hash: string): Promise<Result<Blob>>;
}

/** Images and sounds. A GM's `put` takes either, and the rest is for a GM alone. */
export interface Assets extends Images {
  /** Every hash that the table, its prep, its pages or this seat's unsent work names. */
  used(): Set<string>;
  /** Those of them that are here or within reach. */
  all(hashes: ReadonlySet<string>): Promise<Map<string, Uint8Array>>;
  /** Undefined while the relay is out of reach. */
  atRelay(): Promise<AssetList | undefined>;
  /** Takes those that nothing uses off the relay, now or once it is in reach. This browser keeps its copies. */
  remove(hashes: readonly string[]): Promise<Result<undefined>>;
}

/**
 * Which assets an archive takes. `all` that are held are read into its `images`. Those that are
 * `used` by its own contents are only listed, in its `assets`.
 */
export type AssetChoice = 'all' | 'used';

/** One seat's live hold on one table. It runs in a browser or in Node. */
export interface TableClient {
  readonly table: Id;
  readonly seat: Id;
  readonly snapshot: Snapshot;
  subscribe(listener: (snapshot: Snapshot) => void): Unsubscribe;
  /** Called for each row that is confirmed after the table has opened, with the state that it met. */
  onRow(listener: (row: Row, before: TableState) => void): Unsubscribe;

  /** Queues an action and gives its id. One that the rules refuse here is not queued. */
  act(action: Action): Result<Id>;
  /**
   * Does what a returned action was meant to, on the table as it is now. A move walks to its goal,
   * and dice keep their faces where the same ones are asked for.
   */
  applyAgain(returned: Id): Result<Id>;
  discard(returned: Id | readonly Id[]): void;
  /** Adds the chapter before the oldest one in `log`. */
  loadEarlier(): Promise<Result<undefined>>;

  /** `seat` is this seat's own link, for another device. Only a GM has the other two. */
  link(kind: LinkKind, origin: string): string | undefined;
  /** Stops both invite links from working, and makes new ones. Seats stay. */
  renewInvite(): Result<Id>;
  /** Gives a line for each character that could not come back. A seat that is declined counts as removed. */
  answerSeatRequest(seat: Id, admit: boolean): Promise<Result<string[]>>;
  /**
   * The public log, oldest first, less any chapter that is neither here nor within reach. It fails
   * as soon as it has come to more than `mostBytes`.
   */
  chapters(onProgress?: OnProgress, mostBytes?: number): Promise<Result<Chapter[]>>;
  readonly wholeLog: WholeLog;
  /** For a GM. It needs no network, and refuses a log that is too large to be restored. */
  archive(assets?: AssetChoice, onProgress?: OnProgress): Promise<Result<Archive>>;
  /** The relay's clock, in milliseconds since 1970. */
  relayTime(): Promise<Result<number>>;

  /** It opens behind the table. This rejects where its code cannot be fetched or its pages read. */
  notebook(): Promise<Notebook>;
  readonly images: Assets;
  readonly privateRolls: PrivateRolls;
  /** The other open tabs. */
  readonly others: readonly Presence[];
  onPresence(listener: (others: readonly Presence[]) => void): Unsubscribe;
  /** Null takes a field away. */
  setPresence(field: string, value: unknown): void;

  /** For this package's own `prep` and `commons` modules. Only a GM has `prep`. */
  readonly docs: { readonly prep?: Doc; readonly commons: Doc };
  close(): Promise<void>;
}

/** A table that this browser has a seat at, as the home page lists it. */
export interface KnownTable {
  readonly table: Id;
  readonly seat: Id;
  readonly role: 'gm' | 'player';
  readonly name: string;
  readonly system: SystemId;
  readonly openedAt: number;
}

/** An image or a sound that stays where it is, in a store or a file, until it is read. */
export interface ArchivedAsset {
  readonly size: number;
  /** Such as `image/png`. */
  readonly type: string | undefined;
  /** Rejects where it is no longer there. */
  readonly read: () => Promise<Uint8Array>;
}

/** All of a table that a GM's browser holds. */
export interface Archive {
  /** The key of the GM whose browser it is from. */
  readonly gmKey: string;
  /** Only where that is a co-GM, whose key does not name the table and cannot restore it. */
  readonly table?: Id;
  readonly restores: number;
  /** Oldest first. Each is unpacked when it is first read. */
  readonly chapters: readonly Chapter[];
  /** Yjs updates. `desk` is the GM's mailbox, with their private rows and unanswered actions. */
  readonly prep: Uint8Array;
  readonly commons: Uint8Array;
  readonly desk?: Uint8Array;
  /** Every page, where there are any. */
  readonly notebook?: Uint8Array;
  /** By SHA-256. */
  readonly images: ReadonlyMap<string, Uint8Array>;
  /** Those that are not in `images`, likewise. A campaign's may not fit in memory together. */
  readonly assets?: ReadonlyMap<string, ArchivedAsset>;
}

/** What a restored copy does where the relay has the table: take its place, or be set aside. */
export type Claim = 'replace' | 'yield';

/** Whether other machines can reach the relay, for the invite dialog. */
export interface RelayAddresses {
  readonly loopbackOnly: boolean;
  /** Origins on the relay's own networks, such as `http://192.168.1.20:8080`. */
  readonly addresses: readonly string[];
  /** That of its proxy or tunnel, if it has one. Null while the tunnel is down. */
  readonly publicUrl?: string | null;
}

/** Where a browser's request for a seat that the table already has stands. */
export type SeatClaim =
  | { readonly standing: 'asked'; readonly seat: Id; readonly code: string }
  | { readonly standing: 'none' | 'seated' | 'declined' };

/** "That seat is mine", for the holder of an invite who has lost the key to a seat. */
export interface SeatClaims {
  seats(link: TableLink): Promise<Result<ClaimableSeat[]>>;
  /** Asks the GMs for a seat. With none, asks again for the one that this browser last asked for. */
  ask(link: TableLink, seat?: Id): Promise<Result<SeatClaim>>;
  /** Gives `seated` where a GM has agreed meanwhile. */
  withdraw(link: TableLink): Promise<Result<SeatClaim>>;
}

/** The seat that a browser would give up by following a link, since it holds one at each table. */
export interface Displaced {
  /** Its own link, which takes it up again. */
  readonly link: string;
  readonly role: 'gm' | 'player';
  readonly unsent: number;
}

export interface LinkPreview {
  /** The table's. */
  name: string;
  /** Joining needs no name. */
  seated: boolean;
  displaces?: Displaced;
}

/** The tables that one browser has seats at, on one relay. */
export interface LocalTables {
  /** The most recently opened first. */
  list(): Promise<KnownTable[]>;
  /** It works offline, and fails where the relay answers that it needs its create key. */
  create(table: { name: string; system: SystemId; gmName: string }): Promise<Result<Id>>;
  /** Checks a link, and changes nothing. */
  peek(link: TableLink): Promise<Result<LinkPreview>>;
  /**
   * An invite makes a seat, unless this browser has one. A seat's link takes that seat up. A seat
   * that is displaced first sends its work.
   */
  join(link: TableLink, name: string): Promise<Result<Id>>;
  readonly claims: SeatClaims;
  /** A browser that has no copy of the log fetches its last chapter first, and reports on that. */
  open(
    table: Id,
    onProgress?: (progress: Progress | undefined) => void,
  ): Promise<Result<TableClient>>;
  forget(table: Id): Promise<void>;
  setCreateKey(key: string): Promise<void>;
  /** Replaces the table here at once, and goes to the relay when it is next opened within reach. */
  restore(archive: Archive, claim?: Claim, onProgress?: OnProgress): Promise<Result<Id>>;
  /** For this package's own `file` module. A store that fails gives a failure. */
  withStore<T>(
    table: Id,
    step: (store: Store, credentials: Credentials) => Promise<Result<T>>,
  ): Promise<Result<T>>;
  reach(table: Id): Promise<Result<RelayAddresses>>;
}
