import { expect, test } from 'vitest';
import { memoryStore, type Change, type Store, type Stored } from './store';
import { upgrade, type Upgrades } from './upgrade';

/** Neither is safe to repeat, and the second needs the first. */
const UPGRADES: Upgrades<Store> = [
  async (store) => [
    ['feet', String(Number(await store.get('tiles')) * 5)],
    ['tiles', null],
  ],
  async (store) => [['feet', `${await store.get('feet')} ft`]],
];

test.each([0, 1, 2])('a crash after %i commits is finished by the next start', async (commits) => {
  const values = new Map<string, Stored>([
    ['version', '1'],
    ['tiles', '6'],
  ]);
  const source = memoryStore(values);
  const start = (allowed: number) => {
    const write = (changes: readonly Change[]) =>
      allowed-- > 0 ? source.write(changes) : Promise.reject(new Error('The power is cut.'));
    const stamp = (version: number): Change => ['version', String(version)];
    return upgrade({ source, stamp, write }, Number(values.get('version')), UPGRADES);
  };
  await start(commits).catch(() => undefined);
  expect(values.get('version')).toBe(String(1 + commits));
  await start(Infinity);
  expect(Object.fromEntries(values)).toEqual({ version: '3', feet: '30 ft' });
});
