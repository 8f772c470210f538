import { makeToken } from '@darklantern/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Cable } from './cable';
import { agree, Club, hall, publish, unplug } from './club';
import { deviceAt, isSettled, until } from './device';

const HOUR = 3_600_000;

/** A player whose requests are counted. `answer` stands in for the relay, once it is set. */
async function countedPlayer(picture?: string) {
  const club = await Club.open();
  const gm = await club.gm();
  const first = await club.guest(gm, 'Ann');
  publish(gm, hall(), [makeToken({ id: 'lady', name: 'Lady', ...(picture && { picture }) })]);
  await agree(gm, first);
  await Promise.all([gm.client.close(), first.client.close()]);

  const cable = new Cable();
  const tally: { requests: number; answer?: () => Response } = { requests: 0 };
  const { fetch } = cable;
  cable.fetch = async (...call) => {
    tally.requests++;
    return tally.answer?.() ?? fetch(...call);
  };
  const ann = await club.sit(await deviceAt(club.url, first.store, cable), gm.client.table);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  async function requestsInAnHour(): Promise<number> {
    tally.requests = 0;
    await vi.advanceTimersByTimeAsync(HOUR);
    return tally.requests;
  }
  return { ann, tally, requestsInAnHour };
}

test('a tab with no relay asks about once a minute, and at once when the network returns', async () => {
  const { ann, requestsInAnHour } = await countedPlayer();
  await unplug(ann);
  expect(await requestsInAnHour()).toBeLessThan(100);
  expect(await requestsInAnHour()).toBeGreaterThanOrEqual(60);
  // Time stands still, so only the event can end the wait.
  ann.cable.mend();
  await until(ann.client, isSettled);
});

test('a missing image is asked for about once a minute, however many want it', async () => {
  const hash = 'a'.repeat(64);
  const { ann, tally, requestsInAnHour } = await countedPlayer(hash);
  tally.answer = () => Response.json({ code: 'missing', error: 'No image.' }, { status: 404 });
  for (let i = 0; i < 20; i++) void ann.client.images.get(hash);
  expect(await requestsInAnHour()).toBeLessThan(100);
  expect(await requestsInAnHour()).toBeGreaterThanOrEqual(60);
});
