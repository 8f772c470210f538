import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Scenario } from '../scenario';
import { causeOf, check, IdSchema, text, whole } from './schema';

const Schema = v.object({
  seat: v.optional(v.object({ name: v.pipe(v.string(), v.nonEmpty()) })),
  maxHp: v.optional(whole(1, 99)),
  scores: v.optional(v.object({ str: whole(1, 50) })),
  weapons: v.optional(v.record(IdSchema, v.object({ name: text(9), twoHanded: v.boolean() }))),
  abilities: v.optional(v.pipe(v.array(v.picklist(['fly'])), v.maxLength(1))),
});

test.each([
  [{ seat: { name: '' } }, 'the name of the seat must not be empty'],
  [{ seat: {} }, 'the name of the seat is missing'],
  [{ maxHp: 100 }, 'maximum hit points must be at most 99'],
  [
    { weapons: { k3x: { name: 'Sling', twoHanded: 2 } } },
    'the two handed of the weapon “Sling” must be true or false',
  ],
  [{ scores: { str: 99 } }, 'Strength must be at most 50'],
  [{ scores: 9 }, 'scores is not of the right form'],
  [{ weapons: { k3x: { name: 7 } } }, 'the name of one weapon must be text'],
  [{ weapons: { 'k 3': {} } }, 'a key in the weapons is not an id'],
  [{ abilities: ['swim'] }, 'ability 1 is not one of those allowed'],
  [{ abilities: ['fly', 'fly'] }, 'abilities may have at most 1 entry'],
  [7, 'it is not of the right form'],
])('%j: %s', (input, cause) => {
  const result = check(Schema, input, 'That');
  expect(result.ok || causeOf(result)).toBe(cause);
});

test('a number past its limit still gives its path, for a repair', () => {
  expect(check(Schema, { maxHp: 100 }, 'That')).toMatchObject({
    limit: { path: ['maxHp'], value: 99 },
  });
});

test('a roll table’s rows are counted from one', () => {
  const rows = [2, NaN].map((upTo) => ({ upTo, cells: [''] }));
  const table = { id: 'loot', name: 'Loot', dice: '1d6', columns: ['Result'], rows };
  expect(new Scenario().attempt('gm', { type: 'save-table', table })).toEqual({
    ok: false,
    error: 'That is not valid: the “up to” number of row 2 of the table must be a number.',
  });
});
