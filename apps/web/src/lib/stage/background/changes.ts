/** What each part of the picture was last made from. Nothing on a board changes in place. */
export class Changes {
  private readonly last = new Map<string, readonly unknown[]>();

  /** Whether a part's inputs differ from those that were given last time. */
  in(part: string, ...inputs: unknown[]): boolean {
    const before = this.last.get(part);
    this.last.set(part, inputs);
    return before?.length !== inputs.length || inputs.some((input, i) => input !== before[i]);
  }

  forget(part: string): void {
    this.last.delete(part);
  }
}
