import type { Forecast } from '../contract';
import { percent, type Odds } from '../odds';

/** The lines that end the forecast of any blow. `aside` follows the damage. */
export const harmLines = (dealt: Odds, ignites: number, aside = ''): Forecast['lines'] => [
  {
    label: dealt.exact ? 'Expected damage' : 'Estimated damage',
    value: dealt.mean.toFixed(1) + aside,
  },
  { label: 'Chance to ignite', value: percent(ignites) },
];
