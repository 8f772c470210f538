import { done, fail, type Done, type Seat } from '@darklantern/rules';
import { ORDINARY_BYTES, sizeInWords } from '../protocol/limits';
import type { Row } from '../protocol/row';
import type { HostContext } from './room';

const SHARES_IN_A_LOG = 16;
/** The count is stored this many times over a share, and not with every row. A restart forgives the rest. */
const STEPS_IN_A_SHARE = 4096;

/**
 * What one player's rows, public and private, take of a table's room. Past their share they play on,
 * in ordinary rows and one a second, so that they cannot fill the log for everyone in an evening.
 */
export class LogShare {
  #bytes: number;
  readonly #most: number;
  readonly #key: string;

  constructor(
    private readonly context: HostContext,
    { id, role }: Pick<Seat, 'id' | 'role'>,
  ) {
    this.#key = `${context.prefix}shares/${id}`;
    this.#bytes = Number(context.disk.get(this.#key) ?? 0);
    this.#most = role === 'gm' ? Infinity : context.limits.log / SHARES_IN_A_LOG;
  }

  /** What one action takes of its seat's rate. */
  get costOfAction(): number {
    return this.#bytes < this.#most ? 1 : this.context.limits.actionsPerSecond;
  }

  spend(row: Row): Done {
    if (this.#most === Infinity) return done;
    const { length } = JSON.stringify(row);
    if (this.#bytes >= this.#most && length > ORDINARY_BYTES)
      return fail(
        `You have added ${sizeInWords(this.#most)} to this table’s log, so nothing over ${sizeInWords(ORDINARY_BYTES)} is taken.`,
      );
    const stepOf = (bytes: number) => Math.floor((bytes * STEPS_IN_A_SHARE) / this.#most);
    const before = stepOf(this.#bytes);
    this.#bytes += length;
    if (stepOf(this.#bytes) > before) this.context.queue.write([[this.#key, String(this.#bytes)]]);
    return done;
  }
}
