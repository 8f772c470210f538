import {
  apply,
  BLANK_TABLE,
  done,
  fail,
  type Done,
  type Id,
  type TableState,
} from '@darklantern/rules';
import { randomKey } from '../protocol/keys';
import { makeLink, type LinkKind } from '../protocol/links';
import { portraitsIn } from '../protocol/images';
import type { ControlMessage } from '../protocol/wire';
import { ActionSender } from './action-sender';
import { gatherChapters, makeArchive } from './restoring/archive';
import { LocalLog } from './log/local-log';
import { PresenceTracker } from './presence';
import { Connection, type SyncedDocs } from './connection/connection';
import { Mailbox } from './mailbox/mailbox';
import { OldRows } from './log/old-rows';
import { PrivateRolls } from './core/private-rolls';
import { Prediction } from './mailbox/prediction';
import { Publisher, type SnapshotSource } from './core/publisher';
import { credentialsChanges, type LogCursor, type ClientContext } from './core/context';
import { assetUseOf } from './assets/asset-use';
import { ImageCache } from './assets/images';
import { inviteKey } from './seats/invites';
import { EarlierWork } from './restoring/earlier-work';
import { LazyNotebook } from './core/lazy-notebook';
import { noteInLog, withdrawRestored } from './log/lost-rows';
import { OwnSeat } from './seats/own-seat';
import { backfill } from './connection/reconcile';
import type { Saver } from './core/saver';
import { CheckedLog } from './log/checked-log';
import { SnapshotReader } from './snapshots';
import type { Snapshot, TableClient } from './core/types';
import { readEarlier, wholeLogOf } from './log/whole-log';
import type { WholeLog } from './core/whole-log-types';
import type { Row } from '../protocol/row';

const TRIM_AFTER_MS = 5000;
/** A chapter that has only just begun is shown with the one before it. */
const LEAST_LINES = 50;

/** Ties one seat's log, documents and connection into snapshots. */
export class Client implements TableClient {
  readonly table: Id;
  readonly seat: Id;
  readonly images: ImageCache;
  readonly docs: TableClient['docs'];
  readonly wholeLog: WholeLog;
  snapshot: Snapshot;

  readonly #sender: ActionSender;
  readonly #log: LocalLog;
  readonly #checked = new CheckedLog(() => this.#publisher.now());
  readonly privateRolls: PrivateRolls;
  readonly #mailbox: Mailbox;
  readonly #oldRows: OldRows;
  readonly #prediction: Prediction;
  readonly #connection: Connection;
  readonly #ownSeat: OwnSeat;
  readonly #earlierWork: EarlierWork;
  readonly #notebook: LazyNotebook;
  #seatRequests: Snapshot['seatRequests'];
  readonly #presence: PresenceTracker;
  readonly #source: SnapshotSource = {
    isOpen: () => this.#phase === 'open',
    refresh: () => this.#refresh(),
    snapshot: () => this.snapshot,
    onPublished: () => this.#afterPublishing(),
  };
  readonly #publisher = new Publisher(this.#source);
  #phase: 'loading' | 'open' | 'closed' = 'loading';
  readonly #snapshots: SnapshotReader;
  #answered: Extract<ControlMessage, { kind: 'answered' }> | undefined;
  #trim: ReturnType<typeof setTimeout> | undefined;
  #earlier: Promise<Done> | undefined;
  #stopWatchingStore: (() => void) | undefined;

  constructor(
    private readonly context: ClientContext,
    cursor: LogCursor,
    private readonly syncedDocs: SyncedDocs,
    private readonly saver: Saver,
  ) {
    ({ table: this.table, seat: this.seat } = context.credentials);
    this.docs = { prep: syncedDocs.prep?.doc, commons: syncedDocs.commons.doc };
    this.#mailbox = new Mailbox(this.seat, syncedDocs.mailbox.doc);
    this.privateRolls = new PrivateRolls(syncedDocs.mailbox.doc);
    this.#prediction = new Prediction(this.seat, BLANK_TABLE, this.#mailbox.typeOfReturned);
    this.#presence = new PresenceTracker(syncedDocs.commons.awareness);
    this.#log = new LocalLog(context, cursor, {
      begin: (chapter, opening) => this.#checked.begin(chapter, opening),
      read: (row, before) => this.#read(row, before),
      pause: () => {
        // Opening a table needs no geometry, so its rows are checked afterwards.
        const isBusy = this.#phase === 'loading' || this.#prediction.isLong;
        this.#checked.settle(isBusy ? 0 : undefined);
        if (this.#prediction.isLong) this.#publisher.later();
        else this.#publisher.now();
      },
    });
    this.#ownSeat = new OwnSeat(context);
    this.#earlierWork = new EarlierWork(this.#replica, this.docs, () => this.#publisher.now());
    this.#notebook = new LazyNotebook(context, this.docs, () => {
      // The relay knows of a picture in a page only once it has that page.
      if (this.#notebook.unsent === 0) this.images.notePictures('pages', this.#notebook.assets);
      this.#publishSoon();
    });
    this.#connection = new Connection(this.#replica, syncedDocs, {
      onLink: () => this.#linkChanged(),
      onControl: (message) => this.#hear(message),
      notebook: this.#notebook,
    });
    this.images = new ImageCache(context, {
      ...assetUseOf(
        { ...this.#replica, docs: this.docs, notebook: this.#notebook },
        () => this.snapshot,
      ),
      isOnline: () => this.#phase === 'open' && this.#connection.link.kind === 'online',
      onChange: () => this.#publisher.now(),
    });
    this.#oldRows = new OldRows(context, syncedDocs.mailbox.doc, {
      shownFrom: () => this.#checked.from.at,
      isOnline: () => this.#phase === 'open' && this.#connection.link.kind === 'online',
      onRow: ({ id }) => this.#mailbox.noteAnswered(id),
      onChange: () => this.#publisher.now(),
    });
    this.wholeLog = wholeLogOf({
      ...this.#replica,
      oldRows: this.#oldRows,
      prediction: this.#prediction,
    });
    this.#snapshots = new SnapshotReader({
      ...this.#replica,
      checked: this.#checked,
      oldRows: this.#oldRows,
      prediction: this.#prediction,
      connection: this.#connection,
      earlierWork: this.#earlierWork,
      images: this.images,
      notebook: this.#notebook,
      syncedDocs,
      saver,
    });
    this.#sender = new ActionSender({
      ...this.#replica,
      docs: this.#everyDoc,
      prediction: this.#prediction,
      connection: this.#connection,
      publisher: this.#publisher,
      client: this.#source,
    });
    this.snapshot = {
      state: BLANK_TABLE,
      confirmed: BLANK_TABLE,
      log: [],
      hasEarlier: false,
      returned: [],
      link: this.#connection.link,
      saving: { here: 'saved', waiting: 0 },
    };
  }

  /** Loads what is stored, and only then connects. */
  async start(): Promise<Done> {
    const log = this.#log;
    const loaded = await log.load();
    if (!loaded.ok) {
      if (loaded.code === 'format') return loaded;
      // The log is only a copy of the relay's, so a damaged one is fetched again beside it.
      const fetched = await log.openChapter({ ...log.cursor, copy: randomKey() });
      if (!fetched.ok) return fail(`${loaded.error} ${fetched.error}`);
    }
    await Promise.all(
      [this.images, this.#ownSeat, this.#earlierWork, this.#notebook].map((part) => part.load()),
    );
    this.#mailbox.readInbox();
    await this.#oldRows.load();
    // A table opens with all of its outbox shown, however long that is.
    this.#prediction.update(log.state, this.#mailbox.pending, Infinity);
    this.#phase = 'open';
    for (const part of [this.saver, ...this.#docs]) part.onChange = () => this.#publishSoon();
    this.context.relay.downloads.listeners.add(() => this.#publishSoon());
    this.#stopWatchingStore = this.context.store.onWiped?.(() => this.#storeAgain());
    this.#saveCredentials(log.state);
    this.#publisher.now();
    void this.#connection.run();
    if (this.#checked.lines.length < LEAST_LINES) void this.loadEarlier();
    return done;
  }

  subscribe: TableClient['subscribe'] = (listener) => this.#publisher.snapshots.add(listener);
  onRow: TableClient['onRow'] = (listener) => this.#publisher.rows.add(listener);
  onPresence: TableClient['onPresence'] = (listener) => this.#presence.listeners.add(listener);
  setPresence: TableClient['setPresence'] = (field, value) => this.#presence.show(field, value);

  get others(): TableClient['others'] {
    return this.#presence.others;
  }

  act: TableClient['act'] = (action) => this.#sender.act(action);
  applyAgain: TableClient['applyAgain'] = (id) => this.#sender.applyAgain(id);
  discard: TableClient['discard'] = (ids) => this.#sender.discard([ids].flat());
  renewInvite: TableClient['renewInvite'] = () => this.#sender.renewInvite();

  loadEarlier = (): Promise<Done> => {
    const parts = { log: this.#log, checked: this.#checked, oldRows: this.#oldRows };
    this.#earlier ??= readEarlier(parts, this.#publisher).finally(
      () => (this.#earlier = undefined),
    );
    return this.#earlier;
  };

  link = (kind: LinkKind, origin: string): string | undefined => {
    const { prep } = this.docs;
    const key =
      kind === 'seat'
        ? this.context.credentials.key
        : prep && inviteKey(prep, this.snapshot.state, kind);
    return key && makeLink(origin, this.table, kind, key);
  };

  answerSeatRequest: TableClient['answerSeatRequest'] = (seat, admit) =>
    this.context.relay.answerSeatRequest(seat, admit);

  chapters: TableClient['chapters'] = (...options) => gatherChapters(this.#log, ...options);

  notebook: TableClient['notebook'] = () => this.#notebook.open();

  relayTime: TableClient['relayTime'] = () => this.context.relay.time();

  archive: TableClient['archive'] = (assets, onProgress) => {
    const parts = { oldRows: this.#oldRows, notebook: this.#notebook, images: this.images };
    return makeArchive({ ...this.#replica, ...parts, docs: this.#everyDoc }, assets, onProgress);
  };

  close = async (): Promise<void> => {
    if (this.#phase === 'closed') return;
    if (this.#phase === 'open') this.#mailbox.trim();
    this.#phase = 'closed';
    clearTimeout(this.#trim);
    this.#publisher.close();
    this.#stopWatchingStore?.();
    for (const part of [this.#connection, this.#presence, this.#checked, this.images]) part.close();
    this.#oldRows.close();
    this.#notebook.close();
    await this.#log.settled;
    for (const doc of this.#docs) doc.close();
    await this.saver.close();
  };

  get #replica() {
    return {
      context: this.context,
      log: this.#log,
      mailbox: this.#mailbox,
      ownSeat: this.#ownSeat,
    };
  }

  get #everyDoc() {
    return { ...this.docs, mailbox: this.syncedDocs.mailbox.doc };
  }

  get #docs() {
    const { mailbox, commons, prep } = this.syncedDocs;
    return prep ? [mailbox, commons, prep] : [mailbox, commons];
  }

  #read(row: Row, before: TableState): TableState {
    const predicted = this.#prediction.stateAfter(row, before);
    const isNews = this.#phase === 'open';
    const isWorthChecking = isNews || row.outcome.card !== undefined;
    this.#checked.add(row, before, predicted ? 'passed' : isWorthChecking ? 'due' : 'skipped');
    if (row.seat === this.seat) noteInLog(this.#replica, [row.id]);
    if (isNews) this.#publisher.addRow(row, before);
    return predicted ?? apply(before, row.outcome.effects);
  }

  #hear(message: ControlMessage): void {
    if (message.kind === 'old-rows') void this.#oldRows.exchange();
    if (message.kind === 'presence') this.#presence.see(message);
    if (message.kind === 'images') this.images.reconcile();
    if (message.kind === 'seat-requests') this.#seatRequests = message.requests;
    else if (message.kind === 'answered') this.#answered = message;
    else return;
    this.#publisher.now();
  }

  #linkChanged(): void {
    if (this.#connection.link.kind === 'online') this.#fetchWhatIsMissing();
    else {
      this.#presence.clear();
      this.#seatRequests = undefined;
    }
    this.#publisher.now();
  }

  #fetchWhatIsMissing(): void {
    this.images.doubt();
    void this.#oldRows.exchange();
    if (this.docs.prep) void backfill(this.#replica);
  }

  #saveCredentials({ settings }: TableState): void {
    const { credentials, queue } = this.context;
    queue.write(credentialsChanges({ ...credentials, name: settings.name, openedAt: Date.now() }));
  }

  #storeAgain(): void {
    this.saver.noteWiped();
    this.#saveCredentials(this.snapshot.state);
    for (const part of [this.#log, this.images, this.#oldRows, this.#notebook, ...this.#docs])
      part.rewrite();
    this.#fetchWhatIsMissing();
  }

  #refresh(): void {
    const [old, mailbox] = [this.snapshot, this.#mailbox];
    const { state: confirmed, seq } = this.#log;
    this.#earlierWork.merge(this.#connection.link.kind === 'online');
    if (confirmed.tokens !== old.confirmed.tokens)
      this.images.notePictures('portraits', portraitsIn(confirmed));
    for (const row of mailbox.readInbox()) this.#publisher.addRow(row, confirmed);
    if (this.#answered && this.#answered.seq <= seq) {
      for (const id of this.#answered.ids) mailbox.noteAnswered(id);
      this.#answered = undefined;
    }
    this.#prediction.update(confirmed, mailbox.pending);
    if (this.#prediction.isBehind) this.#publisher.later();

    const next = (this.snapshot = this.#snapshots.read(old, this.#seatRequests));
    // Another of this seat's devices may have listed a row that this one has read already.
    const mayHaveGrown = next.returned.length > old.returned.length || old.link.kind !== 'online';
    if (mayHaveGrown && next.link.kind === 'online') void withdrawRestored(this.#replica);
    if (old.state !== BLANK_TABLE && next.state.settings.name !== old.state.settings.name)
      this.#saveCredentials(next.state);
  }

  #publishSoon(): void {
    if (this.#prediction.isLong) this.#publisher.later();
    else this.#publisher.soon();
  }

  #afterPublishing(): void {
    this.#connection.askForReceipts();
    clearTimeout(this.#trim);
    if (this.#mailbox.needsTrim) this.#trim = setTimeout(() => this.#mailbox.trim(), TRIM_AFTER_MS);
  }
}
