export const AUTOMATIC_CAUSES = ['opened', 'timer', 'fight'] as const;
/** These hold what another copy of the table took the place of. */
export const RESCUE_CAUSES = ['going-back', 'set-aside'] as const;

export type Cause = (typeof AUTOMATIC_CAUSES | typeof RESCUE_CAUSES)[number] | 'by-hand';

export const KEPT = { latest: 12, days: 14, months: 12, rescues: 10, byHand: 30 } as const;

interface Dated {
  readonly at: number;
  readonly cause: Cause;
}

export const isAutomatic = (cause: Cause): boolean => AUTOMATIC_CAUSES.some((one) => one === cause);
const isRescue = (cause: Cause) => RESCUE_CAUSES.some((one) => one === cause);

const dayOf = ({ at }: Dated) => new Date(at).toDateString();
const monthOf = ({ at }: Dated) => new Date(at).getFullYear() * 12 + new Date(at).getMonth();

const lastOfEach = <T extends Dated>(newestFirst: T[], periodOf: (one: T) => unknown): T[] =>
  newestFirst.filter((one, i) => {
    const newer = newestFirst[i - 1];
    return !newer || periodOf(newer) !== periodOf(one);
  });

/** Only days and months of play count, so a table that rests for a year loses nothing by it. */
export function expired<T extends Dated>(newestFirst: readonly T[]): T[] {
  const automatic = newestFirst.filter(({ cause }) => isAutomatic(cause));
  const kept = new Set([
    ...automatic.slice(0, KEPT.latest),
    ...lastOfEach(automatic, dayOf).slice(0, KEPT.days),
    ...lastOfEach(automatic, monthOf).slice(0, KEPT.months),
    ...newestFirst.filter(({ cause }) => isRescue(cause)).slice(0, KEPT.rescues),
  ]);
  return newestFirst.filter((one) => one.cause !== 'by-hand' && !kept.has(one));
}
