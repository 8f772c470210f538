import type { Snapshot } from '@darklantern/table';
import { expect, test } from 'vitest';
import { describeRelay } from './relay-standing';

const said = (link: Snapshot['link'], waiting = 0, unseated?: Snapshot['unseated']) =>
  describeRelay({ link, saving: { here: 'saved', waiting }, unseated });

test('a relay that has lost the table is not said to have everything', () => {
  expect(said({ kind: 'online' })).toBeUndefined();
  expect(said({ kind: 'offline' })).toMatch(/^Out of reach\. It has all/);
  expect(said({ kind: 'offline', reason: 'This relay does not have that table.' })).toBe(
    'In reach, but not serving this table. Play on: this browser keeps its copy.',
  );
});

test('a seat that has asked to be let back in has not been turned away', () => {
  const link = { kind: 'refused', reason: 'No such seat.' } as const;
  expect(said(link, 2, 'asked')).toBe('Your seat needs the GM’s consent, with 2 changes waiting.');
  expect(said(link, 0, 'removed')).toBe('Turned away.');
});

test('a relay that has yet to answer is not said to be out of reach', () => {
  expect(said({ kind: 'connecting' }, 1)).toBe('Connecting, with 1 change waiting.');
});
