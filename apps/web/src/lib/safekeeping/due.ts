import type { Moment } from '$lib/browser/moments';

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** A newcomer is left to look around first. */
const LINK_AFTER_MS = 2 * MINUTE_MS;
/** By now there is work worth keeping. */
const FIRST_FILE_AFTER_MS = 30 * MINUTE_MS;
/** Short of a week, so that a weekly game is reminded every time. */
const FILE_IS_OLD_MS = 6 * DAY_MS;

export type Reminder = 'link' | 'file';

/** One at a time, and the link first. */
export function dueReminder(
  timeOf: (moment: Moment) => number | undefined,
  now: number,
  canSaveFile: boolean,
): Reminder | undefined {
  const since = (moment: Moment) => now - (timeOf(moment) ?? -Infinity);
  const seatedFor = now - (timeOf('seated') ?? now);
  if (timeOf('link-seen') === undefined) return seatedFor >= LINK_AFTER_MS ? 'link' : undefined;
  const isFileOld = Math.min(since('file-saved'), since('file-put-off')) >= FILE_IS_OLD_MS;
  return canSaveFile && isFileOld && seatedFor >= FIRST_FILE_AFTER_MS ? 'file' : undefined;
}
