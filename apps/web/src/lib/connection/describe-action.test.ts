import { offersFor, SYSTEM_IDS, type Action } from '@darklantern/rules';
import { Scenario } from '@darklantern/rules/scenario';
import { expect, test } from 'vitest';
import { describeAction } from './describe-action';

const table = new Scenario();
table.place('a', { name: 'Ann’s $& hero' }, 'archer');
table.place('g', { name: 'Goblin', col: 1 });
const { state } = table;
const noDice = { dice: [], moreDice: 0 };

test.each<[Action, string]>([
  [
    { type: 'move', token: 'g', path: [{ col: 2, row: 0 }], follows: null },
    'Move Goblin to column 3, row 1',
  ],
  [{ type: 'hit-points', token: 'gone', by: -7 }, 'Hurt a token by 7'],
  [{ type: 'face', token: 'a', facing: 0 }, 'Turn Ann’s $& hero'],
  [{ type: 'say', text: 'Psst', to: ['bo'] }, 'Say “Psst”, for bo alone'],
  [{ type: 'condition', token: 'g', name: 'dazed', on: false }, 'End “dazed” on Goblin'],
  [{ type: 'settings', fields: { sharedSight: true } }, 'Change the settings: shared sight'],
  [
    { type: 'edit', scene: 'hall', edits: [{ op: 'remove', kind: 'tokens', id: 'g' }] },
    'Remove Goblin',
  ],
  [
    {
      type: 'edit',
      scene: 'hall',
      edits: ['v', 'w'].map((id) => ({ op: 'remove', kind: 'walls', id })),
    },
    'Remove 2 walls',
  ],
  [
    { type: 'edit', scene: 'hall', edits: [{ op: 'settings', fields: {} }] },
    'Change the scene’s settings',
  ],
  [{ type: 'later' } as unknown as Action, 'An action of an unknown kind'],
])('%j is put in words', (action, words) => {
  expect(describeAction({ action }, state)).toBe(words);
});

test('a turn and an answer are named as they were, though the table has neither now', () => {
  const premise = { kind: 'turn', token: 'g', round: 2 } as const;
  expect(describeAction({ action: { type: 'end-turn', turn: 4 }, premise }, state)).toBe(
    'End the turn of Goblin in round 2',
  );
  const action: Action = { type: 'act', prompt: 'gone', offer: 'x', targets: ['g'] };
  const seen = { ...noDice, title: 'Ivo takes the blow', question: 'Dodge?' };
  expect(describeAction({ action, seen }, state)).toBe(
    'Ivo takes the blow, on Goblin, in answer to “Dodge?”',
  );
});

test.each(SYSTEM_IDS)(
  'under %s, every offer and field of a hero is named by its label',
  (system) => {
    const table = new Scenario(system);
    table.place('hero', { name: 'Ivo' }, 'fighter');
    const { view, state } = table;
    const hero = view.asActor(table.token('hero'));
    const offers = offersFor(view, hero);
    const fields = view.system
      .describe(hero, view)
      .flatMap(({ entries }) => entries.filter((entry) => entry.kind === 'field'));
    expect(Math.min(offers.length, fields.length)).toBeGreaterThan(0);
    for (const { id } of offers)
      expect(describeAction({ action: { type: 'act', actor: 'hero', offer: id } }, state)).toBe(
        `Ivo: ${offers.find((offer) => offer.id === id)?.label}`,
      );
    for (const { path, field } of fields)
      expect(
        describeAction({ action: { type: 'sheet', token: 'hero', path, value: 3 } }, state),
      ).toBe(`Set “${field.label}” to 3 in the sheet of Ivo`);
  },
);
