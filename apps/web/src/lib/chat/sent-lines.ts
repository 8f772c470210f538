const MOST_LINES = 100;

/** What has been sent, for the up and down arrows. Going back never loses the unsent line. */
export class SentLines {
  #sent: string[] = [];
  #stepsBack = 0;
  #unsent = '';

  add(line: string): void {
    this.#sent = [...this.#sent.filter((old) => old !== line), line].slice(-MOST_LINES);
    this.#stepsBack = 0;
  }

  /** Gives the line to show in place of `shown`, or nothing at either end. */
  step(direction: 'back' | 'forward', shown: string): string | undefined {
    const next = this.#stepsBack + (direction === 'back' ? 1 : -1);
    if (next < 0 || next > this.#sent.length) return undefined;
    if (this.#stepsBack === 0) this.#unsent = shown;
    this.#stepsBack = next;
    return next === 0 ? this.#unsent : this.#sent.at(-next);
  }
}
