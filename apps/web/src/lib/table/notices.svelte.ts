import type { Result } from '@darklantern/rules';

export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly tone: 'problem' | 'news';
  /** A notice takes the place of the last one on its topic. */
  readonly topic: string;
}

const SHOWN_MS = 8000;
const MOST_AT_ONCE = 3;

/** Passing messages: some for the eye, some only for a screen reader. */
export class Notices {
  shown = $state.raw<readonly Notice[]>([]);
  spoken = $state.raw<readonly Pick<Notice, 'id' | 'text'>[]>([]);
  #count = 0;

  show(text: string, tone: Notice['tone'], topic = text): void {
    const id = ++this.#count;
    const others = this.shown.filter((notice) => notice.topic !== topic);
    this.shown = [...others, { id, text, tone, topic }].slice(-MOST_AT_ONCE);
    setTimeout(() => this.dismiss(id), SHOWN_MS);
  }

  notify(text: string): void {
    this.show(text, 'news');
  }

  /** Shows a failure to the person at this screen. Says whether it was a success. */
  report<T>(result: Result<T>): result is Extract<Result<T>, { ok: true }> {
    if (!result.ok) this.show(result.error, 'problem');
    return result.ok;
  }

  /** For screen readers only. */
  announce(text: string): void {
    this.spoken = [...this.spoken, { id: ++this.#count, text }].slice(-MOST_AT_ONCE);
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((notice) => notice.id !== id);
  }
}
