import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeText } from './merge';

test.each([
  ['only I wrote', 'Rope', 'Rope, oil', 'Rope', 'Rope, oil'],
  ['only they wrote', 'Rope', 'Rope', 'Rope, oil', 'Rope, oil'],
  ['we wrote the same', 'Rope', 'Rope, oil', 'Rope, oil', 'Rope, oil'],
  ['we wrote at either end', 'Rope', 'Rope, oil', 'Kit: Rope', 'Kit: Rope, oil'],
  ['we both added to the end', 'Rope', 'Rope, oil', 'Rope; chalk', 'Rope, oil; chalk'],
  ['they cut what I had left alone', 'Rope, oil', 'My Rope, oil', 'Rope', 'My Rope'],
  ['we changed the same word', 'a red door', 'a black door', 'a white door', 'a black door'],
  ['we changed the same emoji', '😀', '😁', '😀😂', '😁😂'],
])('when %s', (_, base, mine, theirs, merged) => {
  expect(mergeText(base, mine, theirs)).toBe(merged);
});

test('what two people insert is all kept, wherever they put it', () => {
  const place = fc.nat(20);
  const insert = (text: string, at: number, put: string) =>
    text.slice(0, at) + put + text.slice(at);
  fc.assert(
    fc.property(fc.stringMatching(/^[a-c ]{0,20}$/), place, place, (base, here, there) => {
      const merged = mergeText(base, insert(base, here, 'MINE'), insert(base, there, '123'));
      expect(merged).toContain('MINE');
      expect(merged).toContain('123');
      expect(merged.replace(/MINE|123/g, '')).toBe(base);
    }),
    { seed: 13 },
  );
});
