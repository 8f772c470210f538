import { overruledBy, type Id } from '@darklantern/rules';
import type { WholeLog } from '../client/core/whole-log-types';
import { nightsOf, type Night } from './nights';
import { joinRuns, runsIn, type Run } from './runs';

export interface RecapProgress {
  /** Oldest first. */
  readonly nights: readonly Night[];
  readonly overruled: ReadonlySet<Id>;
  /** Chapters that are yet to be read, and those that are out of reach. With either, nights cannot be numbered. */
  readonly unread: number;
  readonly missing: number;
}

/** Reads the public log into game nights. A closed chapter is read once. */
export class Recap {
  #copy = '';
  #closed = new Map<number, Run[]>();
  #updates = 0;

  constructor(private readonly log: WholeLog) {}

  /** Reads what is new, newest first, and reports after each chapter, until a later call takes over. */
  async update(report: (progress: RecapProgress) => void): Promise<void> {
    const { log } = this;
    if (log.copy !== this.#copy) [this.#copy, this.#closed] = [log.copy, new Map()];
    const [closed, update, last] = [this.#closed, ++this.#updates, log.lastChapter];
    const isStopped = () => update !== this.#updates;
    let [latest, missing]: [Run[], number] = [[], 0];
    const progress = (): RecapProgress => {
      const earlier = [...closed].sort(([a], [b]) => a - b).flatMap(([, runs]) => runs);
      const unread = Math.max(0, last - closed.size - missing);
      const runs = joinRuns([...earlier, ...latest]);
      const overruled = overruledBy(runs.flatMap(({ rulings }) => rulings));
      return { nights: nightsOf(runs, overruled), overruled, unread, missing };
    };

    for (let number = last; number >= 0; number--) {
      if (closed.has(number)) continue;
      const unanswered =
        number === last ? log.unanswered.filter(({ outcome }) => !outcome.audience) : [];
      const chapter = await log.chapter(number);
      if (isStopped()) return;
      if (!chapter.ok) missing++;
      else {
        const { opening, rows } = chapter.value;
        const runs = await runsIn(opening.state, [...rows, ...unanswered], isStopped);
        if (!runs) return;
        if (number === last) latest = runs;
        else closed.set(number, runs);
      }
      report(progress());
    }
  }

  /** Ends the update that is under way. The next goes on from there. */
  pause(): void {
    this.#updates++;
  }
}
