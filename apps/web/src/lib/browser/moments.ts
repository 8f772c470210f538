import type { Id } from '@darklantern/rules';
import { SvelteMap } from 'svelte/reactivity';
import { recall, remember } from './preferences';

/**
 * What this browser notes the time of, for each table, so that it knows when to remind. A link
 * counts as seen when its reminder is dismissed.
 */
export type Moment = 'seated' | 'link-seen' | 'file-saved' | 'file-put-off';

/** Makes `timeOf` reactive, and stands in for a store that refuses. */
const noted = new SvelteMap<string, number>();

/** In milliseconds since 1970. */
export function timeOf(moment: Moment, table: Id): number | undefined {
  const key = `${moment}:${table}`;
  return Math.max(noted.get(key) ?? 0, Number(recall(key)) || 0) || undefined;
}

/** The latest time stands: saving an old snapshot does not make the last table file older. */
export function noteTime(moment: Moment, table: Id, at = Date.now()): void {
  const [key, latest] = [`${moment}:${table}`, Math.max(at, timeOf(moment, table) ?? 0)];
  noted.set(key, latest);
  remember(key, String(latest));
}
