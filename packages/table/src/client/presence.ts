import type { Awareness } from 'y-protocols/awareness';
import type { ControlMessage } from '../protocol/wire';
import { Listeners } from './core/listeners';
import type { Presence } from './core/types';

const LEAST_INTERVAL_MS = 40;

/** The other open tabs, and what this one shows them. */
export class PresenceTracker {
  others: readonly Presence[] = [];
  readonly listeners = new Listeners<[readonly Presence[]]>();
  #fields: Record<string, unknown> = {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly awareness: Awareness) {
    awareness.setLocalState(this.#fields);
  }

  show(field: string, value: unknown): void {
    const { [field]: old, ...rest } = this.#fields;
    if (value === (old ?? null)) return;
    this.#fields = value === null ? rest : { ...rest, [field]: value };
    if (!this.#timer) this.#send();
  }

  see({ tab, seat, fields }: Extract<ControlMessage, { kind: 'presence' }>): void {
    const rest = this.others.filter((other) => other.tab !== tab);
    this.others = fields ? [...rest, { tab, seat, fields }].sort((a, b) => a.tab - b.tab) : rest;
    this.listeners.tell(this.others);
  }

  clear(): void {
    if (this.others.length > 0) this.listeners.tell((this.others = []));
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #send(): void {
    const sent = this.#fields;
    this.awareness.setLocalState(sent);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#fields !== sent) this.#send();
    }, LEAST_INTERVAL_MS);
  }
}
