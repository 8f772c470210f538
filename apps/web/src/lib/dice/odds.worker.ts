import { mapOdds, oddsOf, type Expression } from '@darklantern/rules/dice';
import { chartOf } from './chart';

export interface Question {
  readonly expression: Expression;
  readonly floorsTotals: boolean;
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  const odds = oddsOf(data.expression);
  if (!odds.ok) return postMessage(odds);
  const totals = data.floorsTotals
    ? mapOdds(odds.value, (total) => Math.max(0, total))
    : odds.value;
  postMessage({ ok: true, value: chartOf(totals) });
});
