import { fail, type Result } from '@darklantern/rules';
import type { Chart } from './chart';
import type { Question } from './odds.worker';

/** Long enough for a worker to start and answer any everyday roll. */
const RESTART_AFTER_MS = 400;

interface PendingQuestion {
  readonly question: Question;
  readonly answer: (chart: Result<Chart>) => void;
}

/** Works out odds off the page's thread. Only the latest question is answered. */
export class OddsCalculator {
  #worker: Worker | undefined;
  #working: PendingQuestion | undefined;
  #latest: PendingQuestion | undefined;
  #giveUp: ReturnType<typeof setTimeout> | undefined;

  /** Starting at once fetches its code while there is a connection. */
  constructor({ startsAtOnce }: { startsAtOnce: boolean }) {
    if (startsAtOnce) this.#start();
  }

  ask(question: Question, answer: PendingQuestion['answer']): void {
    this.#latest = { question, answer };
    if (!this.#working) return this.#send();
    this.#giveUp ??= setTimeout(() => {
      this.close();
      this.#send();
    }, RESTART_AFTER_MS);
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#rest();
  }

  #start(): Worker {
    const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Result<Chart>>) => {
      const asked = this.#working;
      this.#rest();
      if (asked === this.#latest) asked?.answer(data);
      else this.#send();
    };
    worker.onerror = () => {
      this.close();
      this.#latest?.answer(fail('The odds cannot be worked out just now. The roll still can.'));
    };
    return (this.#worker = worker);
  }

  #send(): void {
    this.#working = this.#latest;
    (this.#worker ?? this.#start()).postMessage(this.#latest?.question);
  }

  #rest(): void {
    clearTimeout(this.#giveUp);
    this.#giveUp = this.#working = undefined;
  }
}
