import { expect, test } from 'vitest';
import { unwrap } from '../data/result';
import { withDiceDoubled } from './doubled';
import { parseDice } from './parse';

test.each([
  ['1d8+@str', '2d8+@str'],
  ['d6+2 D 4[1d6 fire] # 1d8', '2d6+4 D 4[1d6 fire] # 1d8'],
  ['(1d4)d6', '((1d4)d6+(1d4)d6)'],
  ['@str d8', '(@str d8+@str d8)'],
  ['4d6 d1*2', '(4d6 d1+4d6 d1)*2'],
  ['max(1d6,1d8)', 'max(2d6,2d8)'],
  ['7', '7'],
])('%s doubles to %s', (text, doubled) => {
  expect(withDiceDoubled(unwrap(parseDice(text, { str: 3 })))).toBe(doubled);
  expect(parseDice(doubled, { str: 3 }).ok).toBe(true);
});
