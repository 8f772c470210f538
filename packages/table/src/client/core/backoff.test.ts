import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Backoff } from './backoff';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Something that fails at every try. `tries` has the time of each. */
function failing() {
  const events = new EventTarget();
  const backoff = new Backoff(events);
  const tries: number[] = [];
  const again = () => {
    tries.push(Date.now());
    void backoff.wait().then(again);
  };
  again();
  return { tries, tell: (type: string) => events.dispatchEvent(new Event(type)) };
}

test('tries slow down to about one a minute, and never stop', async () => {
  const { tries } = failing();
  await vi.advanceTimersByTimeAsync(SECOND);
  expect(tries.length).toBeGreaterThanOrEqual(4);
  await vi.advanceTimersByTimeAsync(HOUR);
  const gaps = tries.slice(1).map((at, i) => at - (tries[i] ?? 0));
  expect(Math.max(...gaps)).toBeLessThanOrEqual(MINUTE);
  expect(Math.min(...gaps.slice(15))).toBeGreaterThanOrEqual(44 * SECOND);
  expect(tries.length).toBeLessThan(100);
});

test('the network’s return brings a try at once, and the next ones soon', async () => {
  const { tries, tell } = failing();
  await vi.advanceTimersByTimeAsync(HOUR);
  tries.length = 0;
  tell('online');
  await vi.advanceTimersByTimeAsync(0);
  expect(tries).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(200);
  expect(tries).toHaveLength(2);
});

test.each(['pointerdown', 'keydown', 'focus', 'visibilitychange'])(
  '%s brings a try at once, and constant use one every five seconds',
  async (type) => {
    const { tries, tell } = failing();
    await vi.advanceTimersByTimeAsync(HOUR);
    await vi.advanceTimersToNextTimerAsync();
    await vi.advanceTimersByTimeAsync(10 * SECOND);
    tries.length = 0;
    tell(type);
    await vi.advanceTimersByTimeAsync(0);
    expect(tries).toHaveLength(1);
    for (let i = 0; i < 600; i++) {
      tell(type);
      await vi.advanceTimersByTimeAsync(100);
    }
    expect(tries).toHaveLength(13);
  },
);

test('closing ends the wait, and leaves no timer', async () => {
  const backoff = new Backoff(undefined);
  const waiting = backoff.wait();
  backoff.close();
  await Promise.all([waiting, backoff.wait()]);
  expect(vi.getTimerCount()).toBe(0);
});
