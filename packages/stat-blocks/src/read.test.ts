import { parseDice } from '@darklantern/rules/dice';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readStatBlocks, STAT_BLOCK_LIMITS } from '.';
import { SAMPLES } from './samples';
import { asPdfText, asPlainText } from './test-layouts';
import { all, blows, only } from './testing';

test('a second creature with too few stats is pointed out', () => {
  expect(only(`${SAMPLES.oldSchool}\n\nPup: HD 1, MV 60'.`).notices).toContain(
    '“HD 1, MV” may be another creature, with too few stats to be read. It is kept as text.',
  );
});

test('a terminal’s colours are no part of the text', () => {
  expect(only(SAMPLES.oneLine.replace('AC 3', '\u001b[1;31mAC 3\u001b[0m'))).toEqual(
    only(SAMPLES.oneLine),
  );
});

test('markup that is not a stat block’s stays text', () => {
  const text = SAMPLES.cairn.replace('It leads', '<script>It</script> leads');
  expect(only(text).description).toContain('<script>It</script>');
});

test('too much is refused, with its limit', () => {
  const { characters, blocks } = STAT_BLOCK_LIMITS;
  expect(readStatBlocks('x'.repeat(characters + 1)).error).toContain('the limit is 5,000,000');
  expect(readStatBlocks('Rat\n1 HP, 3 STR\n'.repeat(blocks + 1)).error).toContain(
    'the limit is 2,000',
  );
});

describe('whatever the text', () => {
  const sample = fc.constantFrom(...Object.values(SAMPLES));
  const numbers = ({ creature }) => {
    const { name, hp, hitDice, ac, speed, modifiers, senses } = creature;
    return { name, hp, hitDice, ac, speed, modifiers, senses, blows: blows(creature) };
  };

  test('blocks read alike alone, together, as plain text and from a PDF of any width', () => {
    const layout = fc.oneof(
      fc.constantFrom(String, asPlainText),
      fc.integer({ min: 30, max: 100 }).map((width) => (text) => asPdfText(text, width)),
    );
    fc.assert(
      fc.property(fc.array(sample, { minLength: 1, maxLength: 4 }), layout, (texts, lay) => {
        const alone = texts.flatMap(all).map(numbers);
        expect(all(texts.map((text) => lay(text)).join('\n\n')).map(numbers)).toEqual(alone);
      }),
      { seed: 19, numRuns: 300 },
    );
  });

  test('a damaged block gives a refusal, or plain data whose dice can be read', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(
        '(',
        ')',
        '\n',
        '\n\n',
        'AC ',
        ' HD 1',
        '0',
        '99999',
        'd',
        '-',
        '/',
        ', ',
        '*',
        '&constructor;',
      ),
    );
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 8 });
    fc.assert(
      fc.property(sample, cuts, (whole, made) => {
        const text = made.reduce((sofar, [place, length, put]) => {
          const at = place % sofar.length;
          return sofar.slice(0, at) + put + sofar.slice(at + length);
        }, whole);
        const read = readStatBlocks(text);
        if (!read.ok) return void expect(read.error).toContain('Found no stat block');
        expect(JSON.parse(JSON.stringify(read.value))).toStrictEqual(read.value);
        for (const { attacks, hitDice } of read.value.map(({ creature }) => creature))
          for (const dice of [
            hitDice ?? '1',
            ...attacks.flatMap(({ damage }) => damage.map((one) => one.dice)),
          ])
            expect(parseDice(dice).error).toBeUndefined();
      }),
      { seed: 19, numRuns: 2000 },
    );
  });
});
