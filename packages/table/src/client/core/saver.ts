import { messageOf } from '../../protocol/json';
import { WriteQueue } from '../../storage/queue';
import type { Store } from '../../storage/store';
import type { Saving } from './types';

const RETRY_MS = 2000;

const WIPED =
  'This browser’s storage was cleared while the table was open. The table has been stored again.';

const inWords = (error: unknown) =>
  error instanceof Error && error.name === 'QuotaExceededError'
    ? 'This browser’s storage is full. Free some space, and keep this tab open until it has saved.'
    : `This browser could not save (${messageOf(error)}). Keep this tab open until it has.`;

/** A client's writes to its store, which are tried until they succeed, and the truth about them. */
export class Saver {
  readonly queue: WriteQueue;
  #failure: string | undefined;
  #notice: string | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;
  #onStuck: () => void = () => undefined;
  onChange: () => void = () => undefined;

  constructor(store: Store) {
    const write: Store['write'] = async (changes) => {
      await store.write(changes);
      this.#failure = undefined;
    };
    const onFailure = (error: unknown) => {
      this.#failure = inWords(error);
      if (this.#isClosed) return this.#onStuck();
      this.#retry = setTimeout(() => this.queue.retry(), RETRY_MS);
      this.onChange();
    };
    this.queue = new WriteQueue({ write }, onFailure, () => this.onChange());
  }

  get status(): Pick<Saving, 'here' | 'problem'> {
    if (this.#failure) return { here: 'failed', problem: this.#failure };
    return { here: this.queue.isIdle ? 'saved' : 'saving', problem: this.#notice };
  }

  noteWiped(): void {
    this.#notice = WIPED;
  }

  /** Resolves once all is committed, or one last try has failed. */
  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    return new Promise((settle) => {
      this.#onStuck = settle;
      this.queue.retry();
      this.queue.afterCommit(settle);
    });
  }
}
