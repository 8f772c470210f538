import {
  BLANK_TABLE,
  keyById,
  makeLight,
  makeScene,
  makeToken,
  SOURCE_PRESETS,
  makeWall,
  unwrap,
} from '@darklantern/rules';
import { expect, test } from 'vitest';
import { bulkNamedIn, pack, unpack, UnpackedValues } from './bulk';
import { packOpening } from './chapter';
import { checkedChapter, outlineOf, packChapters, peekAt } from './lazy-chapters';

const walls = keyById(
  Array.from({ length: 300 }, (_, i) => makeWall({ id: `w${i}`, x1: i, y1: 0, x2: i, y2: 9 })),
);
const hall = makeScene({ id: 'hall', name: 'Hall', width: 9, height: 9, walls });
const state = { ...BLANK_TABLE, scenes: { hall } };
const chapterAfter = (seq) => ({
  opening: { seq, at: 0, state },
  rows: [{ seq: seq + 1, id: `a${seq}`, seat: 's', seed: '', outcome: { dice: [], effects: [] } }],
});

function lazyLog(count) {
  const whole = Array.from({ length: count }, (_, seq) => chapterAfter(seq));
  const packed = packChapters(whole);
  const reads = { pieces: 0 };
  const get = (hash) => (reads.pieces++, packed.bulk.get(hash));
  const bulk = { get, unpacked: new UnpackedValues() };
  const lazy = packed.chapters.map((entries) => unwrap(checkedChapter(entries, bulk)));
  return { whole, packed, lazy, reads };
}

test('a run of chapters reads a scene’s walls once, and each equals what was packed', () => {
  const { whole, packed, lazy, reads } = lazyLog(5);
  expect(lazy.map(outlineOf).at(-1)).toMatchObject({ after: 4, ids: ['a4'] });
  expect(lazy.map(peekAt)).toEqual(whole);
  expect(reads.pieces).toBe(packed.bulk.size);
  expect(packChapters(lazy)).toEqual(packed);
  expect(structuredClone(lazy)).toEqual(whole);
});

test('a chapter that has been opened and changed is packed as it now is', () => {
  const { lazy } = lazyLog(1);
  lazy[0].rows[0].seed = 'changed';
  expect(packChapters(lazy).chapters[0][1]).toContain('changed');
});

test('walls that are held already are named, and not written out again', () => {
  const { text, bulk } = pack(state);
  const loaded = unpack(text, bulk);
  expect(pack(loaded, { isHeld: (hash) => bulk.has(hash) })).toEqual({ text, bulk: new Map() });
  expect(pack(loaded, { isHeld: () => false })).toEqual({ text, bulk });
});

test('among hundreds of scenes, a change to one stores no other’s walls again', () => {
  const scenes = keyById(Array.from({ length: 150 }, (_, i) => ({ ...hall, id: `hall-${i}` })));
  const open = (changed) =>
    packOpening({ seq: 0, at: 0, state: { ...state, scenes: { ...scenes, ...changed } } });
  expect(open({ 'hall-7': { ...hall, name: 'Renamed' } }).bulk).toEqual(open({}).bulk);
});

/** Each scene has 20 lights, 10 tokens and some explored ground, all unlike any other scene's. */
function campaignOf(count) {
  const ids = Array.from({ length: count }, (_, i) => `scene-${i}`);
  const times = (length, make) => Array.from({ length }, (_, i) => make(i));
  const lightsOf = (x) =>
    times(20, (y) => makeLight({ ...SOURCE_PRESETS.torch, id: `l${y}`, x, y }));
  const fogOf = (top) => ({ revealed: { top, rows: times(300, (i) => [i, i + 9]) } });
  const tokensOf = (scene) =>
    times(10, (col) => makeToken({ id: `${scene}-${col}`, name: 'Rat', scene, col, row: 0 }));
  return {
    ...BLANK_TABLE,
    scenes: keyById(ids.map((id, i) => ({ ...hall, id, lights: keyById(lightsOf(i)) }))),
    fog: Object.fromEntries(ids.map((id, i) => [id, fogOf(i)])),
    tokens: keyById(ids.flatMap(tokensOf)),
  };
}

test('a chapter stores again only the lights, ground and tokens near what changed', () => {
  const before = campaignOf(150);
  const { bulk: held } = packOpening({ seq: 0, at: 0, state: before });
  const after = structuredClone(before);
  after.scenes['scene-7'].lights.l3.on = false;
  after.fog['scene-7'].revealed.rows.pop();
  after.tokens['scene-7-1'].damage = 1;
  const { text, bulk } = packOpening({ seq: 0, at: 0, state: after });
  expect(unpack(text, bulk).state).toEqual(after);
  const added = [...new Set(bulkNamedIn(text))].filter((hash) => !held.has(hash));
  expect(added).toHaveLength(3);
  expect(text.length / 150).toBeLessThan(500);
  expect(added.map((hash) => bulk.get(hash)).join('').length).toBeLessThan(
    JSON.stringify(after.tokens).length / 3,
  );
});
