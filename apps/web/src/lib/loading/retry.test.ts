import { beforeEach, expect, test, vi } from 'vitest';
import { retryLoads, untilLoaded } from './retry';

beforeEach(() => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  return () => warn.mockRestore();
});

const failingOnce = () =>
  vi.fn<() => Promise<string>>().mockRejectedValueOnce('offline').mockResolvedValue('panel');

test('a failed load is reported, and waits to be asked for again', async () => {
  const [load, onfailure] = [failingOnce(), vi.fn()];
  const loading = untilLoaded(load, onfailure);
  await vi.waitFor(() => expect(onfailure).toHaveBeenCalledOnce());
  expect(load).toHaveBeenCalledOnce();
  retryLoads();
  expect(await loading).toBe('panel');
});

test('a relay that comes back while a load is failing is not missed', async () => {
  const loading = untilLoaded(failingOnce());
  retryLoads();
  expect(await loading).toBe('panel');
});
