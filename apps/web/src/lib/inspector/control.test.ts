import { makeScene, makeToken, makeWall, SOURCE_PRESETS } from '@darklantern/rules';
import { expect, test } from 'vitest';
import { sharedField } from './control';
import { RARE_WALL_CONTROLS, WALL_CONTROLS } from './parts';
import { CARRIED, SOURCE_CONTROLS } from './sources';
import { SENSE_CONTROLS, tokenControls } from './tokens';

const named = (controls, id) => controls.find((control) => control.id === id);
const token = (fields) => makeToken({ id: 't', name: 'T', ...fields });
const wall = (fields) => makeWall({ id: 'w', x1: 0, y1: 0, x2: 256, y2: 0, ...fields });
const { torch } = SOURCE_PRESETS;

test('where the selected differ, no value of theirs is shown as chosen', () => {
  const tokens = [token({ light: torch, blind: true }), token()];
  expect(sharedField(CARRIED, tokens).value).toBe('mixed');
  expect(sharedField(named(SENSE_CONTROLS, 'blind'), tokens)).toMatchObject({
    value: false,
    hint: 'Differs among those selected.',
  });
  expect(sharedField(named(SENSE_CONTROLS, 'darksight'), tokens).hint).not.toContain('Differs');
});

test('a door’s state is offered only if everything selected opens', () => {
  const state = named(WALL_CONTROLS, 'door');
  expect(sharedField(state, [wall({ kind: 'door' }), wall({ kind: 'secret' })]).value).toBe(
    'closed',
  );
  expect(sharedField(state, [wall({ kind: 'door' }), wall()])).toBeUndefined();
});

test('a one-way wall’s sides are named as the map shows them', () => {
  const leftOf = (ends) =>
    named(RARE_WALL_CONTROLS, 'blocksFrom').field(wall(ends)).choices[1].label;
  expect([leftOf({}), leftOf({ x2: 0, y2: 256 })]).toEqual(['The north only', 'The east only']);
});

test('a light’s strong zone stays inside its weak one, and an edited preset is custom', () => {
  expect(named(SOURCE_CONTROLS, 'inner').set(10, torch)).toEqual({ inner: 10, outer: 10 });
  expect(named(SOURCE_CONTROLS, 'outer').set(2, torch)).toEqual({ inner: 2, outer: 2 });
  expect(CARRIED.field(token({ light: { ...torch, fuel: 5 } })).value).toBe('Torch');
  expect(CARRIED.field(token({ light: { ...torch, outer: 9 } })).value).toBe('custom');
});

test('a token that grows in a corner stays on the map', () => {
  const controls = tokenControls(makeScene({ id: 's', name: 'S', width: 10, height: 8 }), []);
  expect(named(controls, 'size').set('3', token({ col: 9, row: 7 }))).toEqual({
    size: 3,
    col: 7,
    row: 5,
  });
});

test('with no grid, a token that changes size stays where it is, and on the map', () => {
  const scene = makeScene({ id: 's', name: 'S', width: 10, height: 8, grid: 'none' });
  const size = named(tokenControls(scene, []), 'size');
  expect(size.set('2', token({ col: 25, row: 21 }))).toEqual({ size: 2, col: 25, row: 21 });
  expect(size.set('3', token({ col: 36, row: 28 }))).toEqual({ size: 3, col: 28, row: 20 });
});
