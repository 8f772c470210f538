import { describe, expect, test } from 'vitest';
import { withValueAt } from '../data/json';
import { BLANK_TABLE, makeToken, type Token } from '../model';
import { Scenario } from '../scenario';
import { RELAY, resolve, type Action } from './resolve';

const patch = (fields: Partial<Token>): Action => ({
  type: 'edit',
  scene: 'hall',
  edits: [{ op: 'patch', kind: 'tokens', id: 'hero', fields }],
});

const put = (thing: Token): Action => ({
  type: 'edit',
  scene: 'hall',
  edits: [{ op: 'put', kind: 'tokens', thing }],
});

function withHero() {
  const table = new Scenario();
  table.place('hero', { owner: 'ann' });
  return table;
}

describe.each(['', '  ', '\u200b\n'])('the name %j', (name) => {
  test('cannot be given to a token', () => {
    const table = withHero();
    const restyle: Action = { type: 'restyle', token: 'hero', fields: { name } };
    for (const action of [restyle, patch({ name }), put(makeToken({ id: 'hero', name }))])
      expect(table.attempt('gm', action)).toEqual({ ok: false, error: 'A token needs a name.' });
  });

  test('cannot be given to a table, new or old', () => {
    const refusal = { ok: false, error: 'A table needs a name.' };
    expect(withHero().attempt('gm', { type: 'settings', fields: { name } })).toEqual(refusal);
    const gm = { id: 'gm', name: 'GM', keyHash: '0'.repeat(64) };
    const action = { type: 'found', name, system: 'open-tabletop', gm };
    const attempt = { id: 'first', seat: RELAY, action, seed: '0'.repeat(32) };
    expect(resolve(BLANK_TABLE, attempt)).toEqual(refusal);
  });

  test('is replaced on a token that comes to the table with it', () => {
    const table = withHero();
    table.play('gm', put(makeToken({ id: 'placed', name })));
    table.play('gm', { type: 'appear', token: makeToken({ id: 'found', name, scene: 'hall' }) });
    for (const id of ['placed', 'found'])
      expect(table.state.tokens[id]?.name).toBe('Unnamed token');
  });
});

test('a table and a token that were stored with no name can still be changed', () => {
  const table = withHero();
  table.state = withValueAt(table.state, ['settings', 'name'], '');
  table.state = withValueAt(table.state, ['tokens', 'hero', 'name'], '');
  table.play('gm', { type: 'settings', fields: { sharedSight: true } });
  table.play('gm', patch({ col: 3 }));
  expect(table.state.tokens.hero).toMatchObject({ name: '', col: 3 });
  expect(table.view.actor('hero')?.name).toBe('Unnamed token');
  table.play('ann', { type: 'restyle', token: 'hero', fields: { name: 'Wren' } });
  expect(table.state.tokens.hero?.name).toBe('Wren');
});
