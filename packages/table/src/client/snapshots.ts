import type { CheckedLog } from './log/checked-log';
import type { Connection, SyncedDocs } from './connection/connection';
import type { ClientContext } from './core/context';
import type { EarlierWork } from './restoring/earlier-work';
import type { ImageCache } from './assets/images';
import type { LazyNotebook } from './core/lazy-notebook';
import type { LocalLog } from './log/local-log';
import type { Mailbox } from './mailbox/mailbox';
import type { OldRows } from './log/old-rows';
import type { OwnSeat } from './seats/own-seat';
import { sameItems, type Prediction } from './mailbox/prediction';
import type { Saver } from './core/saver';
import type { LogEntry, Snapshot } from './core/types';

interface Parts {
  readonly context: ClientContext;
  readonly log: LocalLog;
  readonly checked: CheckedLog;
  readonly mailbox: Mailbox;
  readonly oldRows: OldRows;
  readonly prediction: Prediction;
  readonly connection: Connection;
  readonly ownSeat: OwnSeat;
  readonly earlierWork: EarlierWork;
  readonly images: ImageCache;
  readonly notebook: LazyNotebook;
  readonly syncedDocs: SyncedDocs;
  readonly saver: Saver;
}

const keptIfAlike = <T extends object>(old: T, next: T): T =>
  (Object.keys(next) as (keyof T)[]).every((key) => old[key] === next[key]) ? old : next;

/** Reads a client's parts into a snapshot. Whatever has not changed stays the same object. */
export class SnapshotReader {
  #answeredFrom: readonly unknown[] = [];
  #answered: readonly LogEntry[] = [];
  #linesFrom: readonly unknown[] = [];

  constructor(private readonly parts: Parts) {}

  read(old: Snapshot, seatRequests: Snapshot['seatRequests']): Snapshot {
    const { context, log, checked, mailbox, oldRows, prediction, connection, ownSeat } = this.parts;
    return keptIfAlike(old, {
      state: prediction.state,
      confirmed: log.state,
      log: this.#lines(old.log),
      hasEarlier: checked.from.chapter > 0 || oldRows.hasUnread,
      returned: mailbox.returned,
      link: connection.link,
      saving: keptIfAlike(old.saving, this.#saving()),
      unseated: ownSeat.unseated,
      seatRequests,
      catchingUp: context.relay.downloads.progress,
    });
  }

  /** Public and private rows, and then the actions that wait for an answer. */
  #lines(old: readonly LogEntry[]): readonly LogEntry[] {
    const { log, checked, mailbox, oldRows, prediction } = this.parts;
    const privateRows = oldRows.alongWith(mailbox.privateRows);
    const answeredFrom = [checked.lines, privateRows];
    if (!sameItems(this.#answeredFrom, answeredFrom))
      this.#answered = checked.withPrivate(privateRows, log.state);
    this.#answeredFrom = answeredFrom;

    const linesFrom = [this.#answered, prediction.entries];
    if (sameItems(this.#linesFrom, linesFrom)) return old;
    this.#linesFrom = linesFrom;
    return this.#answered.concat(prediction.entries);
  }

  #saving(): Snapshot['saving'] {
    const { log, mailbox, connection, earlierWork, images, notebook, syncedDocs, saver } =
      this.parts;
    const isLogOwed = log.cursor.restores === null || log.cursor.replaces;
    const { here, problem } = saver.status;
    return {
      here,
      problem: problem ?? connection.problem ?? notebook.problem ?? images.problem,
      waiting:
        mailbox.pending.length +
        earlierWork.waiting +
        syncedDocs.commons.unsent +
        (syncedDocs.prep?.unsent ?? 0) +
        notebook.unsent +
        images.unsent +
        Number(isLogOwed),
    };
  }
}
