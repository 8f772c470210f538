import sheets from 'virtual:game-icons';
import { untilLoaded } from '$lib/loading/retry';
import { FALLBACK_ICON, ICON_NAMES, SHEET_SIZE } from './catalogue';

/** A plain disc, for an icon that cannot be fetched just now. */
export const DISC = 'M256 136a120 120 0 1 0 0 240a120 120 0 1 0 0-240z';

const loaded = new Map<string, string>();

/** The icon's path data: at once if it has been loaded before, and otherwise whenever it can be. */
export function iconPath(name: string, onfailure?: () => void): string | Promise<string> {
  const known = loaded.get(name);
  if (known) return known;
  const index = ICON_NAMES.indexOf(ICON_NAMES.includes(name) ? name : FALLBACK_ICON);
  const sheet = sheets[Math.floor(index / SHEET_SIZE)];
  if (!sheet) return DISC;
  return untilLoaded(sheet, onfailure).then(({ default: paths }) => {
    const path = paths[index % SHEET_SIZE] ?? DISC;
    loaded.set(name, path);
    return path;
  });
}
