import { setImmediate as nextTurn } from 'node:timers/promises';
import { inBatches } from './storage/batch';

/** Waking for a frame, and a commit, each cost more than an action. So a busy relay's frames share them. */
const GAP_MS = 15;
/** How long frames may hold the relay before its timers and sockets have a turn. */
const STRETCH_MS = 10;

type Step = () => void;

/** Runs what sockets have sent: at once after a lull, and otherwise together. */
export class Intake {
  /** The queues that are not empty, in the order of their turns. */
  readonly #waiting = new Set<Step[]>();

  readonly #run = inBatches(() => this.#runAll(), GAP_MS);

  /** Gives one socket its queue. Its steps keep their order, and must not throw. */
  queue(): (step: Step) => void {
    const steps: Step[] = [];
    return (step) => {
      steps.push(step);
      this.#waiting.add(steps);
      void this.#run(undefined);
    };
  }

  /** One step of each queue in turn, so that a burst on one socket holds up no other. */
  async #runAll(): Promise<void> {
    let until = performance.now() + STRETCH_MS;
    for (const steps of this.#waiting) {
      this.#waiting.delete(steps);
      steps.shift()?.();
      if (steps.length > 0) this.#waiting.add(steps);
      if (performance.now() < until) continue;
      await nextTurn();
      until = performance.now() + STRETCH_MS;
    }
  }
}
