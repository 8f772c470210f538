import { bandsOf, type Band, type Odds } from '@darklantern/rules/dice';

const MOST_BARS = 48;

/** All that is drawn of some odds. It stays small when they run to a million totals. */
export interface Chart {
  readonly bands: readonly Band[];
  /** Whether very unlikely totals at either end are left out. */
  readonly clipped: boolean;
  readonly mean: number;
  readonly exact: boolean;
}

export function chartOf(odds: Odds): Chart {
  const bands = bandsOf(odds, MOST_BARS);
  const totals = [...odds.chances.keys()];
  const clipped = bands[0]?.from !== totals[0] || bands.at(-1)?.to !== totals.at(-1);
  return { bands, clipped, mean: odds.mean, exact: odds.exact };
}

/** Each band's bar, in hundredths of the plot, placed by its totals so that gaps show. */
export function barsOf(bands: readonly Band[]) {
  const least = bands[0]?.from ?? 0;
  const gaps = bands.slice(1).map((band, i) => band.from - (bands[i]?.from ?? 0));
  const step = gaps.length > 0 ? Math.min(...gaps) : 1;
  const span = (bands.at(-1)?.from ?? 0) - least + step;
  const tallest = Math.max(...bands.map((band) => band.chance));
  return bands.map((band) => ({
    band,
    left: ((band.from - least) / span) * 100,
    width: (step / span) * 100,
    height: (band.chance / tallest) * 100,
  }));
}
