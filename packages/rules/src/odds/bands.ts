import type { Odds } from './odds';

/** One bar of a chart: a total, or a run of them. */
export interface Band {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly chance: number;
  /** The chance of `from` or more. */
  readonly atLeast: number;
}

/** The chance left out at each end of odds that have too many totals to show. */
const TAIL = 1e-4;

/** At most `most` bands, lowest first: one for each total where they fit, or else of equal width. */
export function bandsOf({ chances }: Odds, most: number): Band[] {
  let passed = 0;
  const all = Array.from(chances, ([total, chance]) => {
    const atLeast = 1 - passed;
    passed += chance;
    return { from: total, to: total, chance, atLeast };
  });
  const likely = ({ chance, atLeast }: (typeof all)[number]) =>
    atLeast > TAIL && atLeast - chance < 1 - TAIL;
  const shown = all.length > most ? all.filter(likely) : all;

  const [least, greatest] = [shown[0]?.from ?? 0, shown.at(-1)?.to ?? 0];
  const width = shown.length > most ? Math.ceil((greatest - least + 1) / most) : 1;
  const bands: Band[] = [];
  for (const { from: total, chance, atLeast } of shown) {
    const from = total - ((total - least) % width);
    const to = Math.min(greatest, from + width - 1);
    const label = from === to ? `${from}` : `${from} to ${to}`;
    const open = bands.at(-1)?.from === from ? bands.pop() : undefined;
    bands.push({ label, from, to, atLeast, ...open, chance: chance + (open?.chance ?? 0) });
  }
  return bands;
}

/** Never rounds what can happen to 0%, or what can fail to 100%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const points = chance * 100;
  if (points > 0 && points < step / 2) return `<${step.toFixed(decimals)}%`;
  if (points > 100 - step / 2 && points < 100 - 1e-9) return `>${(100 - step).toFixed(decimals)}%`;
  return `${Math.max(0, points).toFixed(decimals)}%`;
}
