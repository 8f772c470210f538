import { expect, test } from 'vitest';
import type { Moment } from '$lib/browser/moments';
import { dueReminder, type Reminder } from './due';

type MinutesAgo = Partial<Record<Moment, number>>;

const DAY = 24 * 60;
const NOW = Date.UTC(2026, 0, 1);
const settled = { seated: 90 * DAY, 'link-seen': 90 * DAY };

const due = (ago: MinutesAgo, isGm: boolean) =>
  dueReminder(
    (moment) => (ago[moment] === undefined ? undefined : NOW - ago[moment] * 60_000),
    NOW,
    isGm,
  );

test.each<[string, MinutesAgo, Reminder | undefined, Reminder | undefined]>([
  ['on arriving', {}, undefined, undefined],
  ['in the first minute', { seated: 1 }, undefined, undefined],
  ['after two minutes', { seated: 2 }, 'link', 'link'],
  ['with neither link nor file', { seated: 90 * DAY }, 'link', 'link'],
  ['with the link, early on', { seated: 29, 'link-seen': 5 }, undefined, undefined],
  ['with no file after half an hour', { seated: 30, 'link-seen': 5 }, undefined, 'file'],
  ['with a recent file', { ...settled, 'file-saved': 5 * DAY }, undefined, undefined],
  ['early the next week', { ...settled, 'file-saved': 6.8 * DAY }, undefined, 'file'],
  ['put off', { ...settled, 'file-saved': 30 * DAY, 'file-put-off': DAY }, undefined, undefined],
  ['put off last week', { ...settled, 'file-put-off': 7 * DAY }, undefined, 'file'],
])('what a player and a GM are reminded of %s', (_, ago, player, gm) => {
  expect([due(ago, false), due(ago, true)]).toEqual([player, gm]);
});
