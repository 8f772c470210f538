import { Listeners } from './listeners';

/** How much has arrived of something that is slow to come. */
export interface Progress {
  /**
   * Rows of the log, parts of large scenes, or bytes of a document. An `upload` is the bytes of a
   * whole log on its way to the relay, and a browser does not say how many of those are done.
   */
  readonly unit: 'rows' | 'parts' | 'bytes' | 'upload';
  readonly done: number;
  readonly total: number;
}

export interface Download {
  reach(done: number): void;
  /** For one that failed as well. */
  readonly end: () => void;
}

/** A download that is over sooner than this is never shown. */
const REPORT_EVERY_MS = 300;

/** What one seat is receiving from its relay. */
export class Downloads {
  /** That of the oldest download under way. */
  progress: Progress | undefined;
  readonly listeners = new Listeners<[Progress | undefined]>();
  /**
   * Rises whenever a part of anything large arrives. While it does the line is busy and not dead,
   * so a socket or a request that is waiting its turn does not count the time as silence.
   */
  arrivals = 0;
  readonly #underWay = new Map<Download, Progress>();
  #report: ReturnType<typeof setTimeout> | undefined;

  begin(unit: Progress['unit'], total: number, done = 0): Download {
    const download: Download = {
      reach: (reached) => {
        if (!this.#underWay.has(download)) return;
        if (reached >= total) return download.end();
        this.#underWay.set(download, { unit, done: reached, total });
        this.#reportSoon();
      },
      end: () => {
        if (!this.#underWay.delete(download)) return;
        if (this.#underWay.size > 0) this.#reportSoon();
        else this.#reportNow();
      },
    };
    this.#underWay.set(download, { unit, done, total });
    download.reach(done);
    return download;
  }

  #reportSoon(): void {
    this.#report ??= setTimeout(() => this.#reportNow(), REPORT_EVERY_MS);
  }

  #reportNow(): void {
    clearTimeout(this.#report);
    this.#report = undefined;
    const [oldest] = this.#underWay.values();
    if (oldest !== this.progress) this.listeners.tell((this.progress = oldest));
  }
}

/**
 * Calls `onSilence` once `seconds()` have passed with no change in `heard()`. They are counted in
 * ticks and not by the clock, so that a page that was busy is not taken for a cut.
 */
export function watchSilence(
  heard: () => number,
  seconds: () => number,
  onSilence: () => void,
): () => void {
  let [last, silence] = [heard(), 0];
  const watch = setInterval(() => {
    const now = heard();
    [last, silence] = [now, now === last ? silence + 1 : 0];
    if (silence >= seconds()) onSilence();
  }, 1000);
  return () => clearInterval(watch);
}
