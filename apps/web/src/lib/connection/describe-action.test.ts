import { expect, test } from 'vitest';
import { describeAction } from './describe-action';

const state = { tokens: { a: { name: 'Ann’s $& hero' }, g: { name: 'Goblin' } } };

test.each([
  [{ type: 'move', token: 'g', path: [{ col: 2, row: 0 }] }, 'Move Goblin to column 3, row 1'],
  [{ type: 'hit-points', token: 'gone', by: -7 }, 'Hurt a token by 7'],
  [{ type: 'face', token: 'a' }, 'Turn Ann’s $& hero'],
  [{ type: 'act', actor: 'g', targets: ['g'], offer: 'x1' }, 'An action by Goblin on Goblin'],
  [{ type: 'edit', edits: [{ kind: 'walls' }, { kind: 'walls' }] }, 'Edit 2 walls'],
  [{ type: 'edit', edits: [{ op: 'settings' }] }, 'Edit a scene'],
])('%j is put in words', (action, words) => {
  expect(describeAction(action, state)).toBe(words);
});
