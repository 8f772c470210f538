import {
  keyById,
  makeFloor,
  makeLight,
  makeNote,
  makeToken,
  makeWall,
  unwrap,
  WALL_KINDS,
} from '@darklantern/rules';
import { expect, test } from 'vitest';
import { alignGrid } from './scene/align';
import { lostInUvtt, writeUvtt } from './export';
import { readImage } from './files/image';
import { hollowPng, importJson, sampleUvtt } from './samples';

const { scene: plain, image } = importJson(sampleUvtt());
const portrait = unwrap(readImage(hollowPng(64, 64)));
const images = new Map([image, portrait].map(({ hash, bytes }) => [hash, bytes]));

const rich = unwrap(
  alignGrid(
    {
      scene: {
        ...plain,
        ambientDarkness: 1,
        walls: keyById(
          WALL_KINDS.map((kind, i) =>
            makeWall({ id: kind, kind, x1: 300 * i, y1: 256, x2: 300 * i, y2: 700 }),
          ),
        ),
        lights: keyById([
          makeLight({ id: 'beam', x: 500, y: 500, inner: 1, outer: 5, cone: 60, facing: 10 }),
          makeLight({ id: 'murk', x: 900, y: 900, inner: 1, outer: 2, kind: 'darkness' }),
        ]),
        notes: keyById([makeNote({ id: 'n', x: 9, y: 9, text: 'Ünder the “flagstone”' })]),
        floors: keyById([makeFloor({ id: 'f', col: 1, row: 1, kind: 'water' })]),
      },
      tokens: [makeToken({ id: 'rat', name: 'Rat', picture: portrait.hash })],
    },
    { cellWidth: 73.4, cellHeight: 73.4, offsetX: -28, offsetY: -26 },
  ),
);
const exported = () => JSON.parse(writeUvtt(rich, images));

test('an export imports here unchanged', () => {
  const back = importJson(exported());
  expect(back.scene).toEqual(rich.scene);
  expect(back.tokens).toEqual(rich.tokens);
  expect([back.image, ...back.tokenPictures]).toEqual([image, portrait]);
});

test('a dark scene with no art comes back dark, and without the plan drawn for other tools', () => {
  const scene = { ...plain, art: null, lights: {} };
  const back = importJson(
    JSON.parse(writeUvtt({ scene, tokens: [] }, images, hollowPng(700, 560))),
  );
  expect(back.scene).toEqual(scene);
});

test('the standard part alone keeps walls on the art', () => {
  const { darklantern, ...standard } = exported();
  const { scene } = importJson(standard);
  const { art, walls } = rich.scene;
  expect(scene.art.width).toBeCloseTo(art.width);
  expect(scene.walls.w0.y2).toBe(Math.round(walls.plain.y2 - art.y));
  expect(Object.values(scene.lights)).toMatchObject([{ kind: 'light' }]);
});

test('what another tool changed wins over our copy, with a notice', () => {
  const { scene, notices } = importJson({ ...exported(), lights: [] });
  expect(scene.lights).toEqual({});
  expect(notices.join()).toContain('Another tool has changed');
});

test('a file from a later version is read by its standard part', () => {
  const file = exported();
  file.darklantern.version = 2;
  expect(importJson(file).notices.join()).toContain('from a later Dark Lantern');
});

test('the GM is told what other tools lose, and nothing when they lose nothing', () => {
  expect(lostInUvtt({ scene: plain, tokens: [] })).toEqual([]);
  const lost = lostInUvtt(rich).join('\n');
  for (const thing of ['secret door', 'window', 'portcullis', 'curtain', 'terrain wall', 'cone'])
    expect(lost).toContain(`1 ${thing}`);
  for (const thing of ['1 Darkness source', '1 note', '1 token', 'Ambient Darkness', 'offset'])
    expect(lost).toContain(thing);
});
