import { setTimeout as sleep } from 'node:timers/promises';

/** Runs at once after a lull. Calls that come during a run, or within `gapMs` of its start, share the next. */
export function inBatches<Item, Outcome>(
  run: (items: readonly Item[]) => Promise<Outcome>,
  gapMs = 0,
): (item: Item) => Promise<Outcome> {
  let next: { items: Item[]; outcome: Promise<Outcome> } | undefined;
  let free: Promise<unknown> = Promise.resolve();

  function start(): Promise<Outcome> {
    const items = next?.items ?? [];
    next = undefined;
    const running = run(items);
    free = Promise.allSettled([running, gapMs > 0 && sleep(gapMs)]);
    return running;
  }

  return (item) => {
    next ??= { items: [], outcome: free.then(start) };
    next.items.push(item);
    return next.outcome;
  };
}

/** Gives a function that runs each step once the one before it has ended, in whatever way. */
export function inTurns(): <T>(step: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    const done = last.then(step);
    last = done.catch(() => undefined);
    return done;
  };
}
