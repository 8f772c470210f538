import { UNITS } from '@darklantern/rules';
import { expect, test } from 'vitest';
import { Camera } from './camera';

function cameraOf(width = 800, height = 600) {
  const camera = new Camera();
  camera.resize({ width, height });
  return camera;
}

test('zooming keeps what is under the pointer there, at the limits too', () => {
  const camera = cameraOf();
  const pointer = { sx: 130, sy: 470 };
  const under = camera.toMap(pointer);
  for (const factor of [1.5, 0.2, 1e9, 1e-9]) {
    camera.zoomAt(pointer, factor);
    expect(camera.toScreen(under).sx).toBeCloseTo(130);
    expect(camera.toScreen(under).sy).toBeCloseTo(470);
  }
  expect(camera.tileSize).toBe(0.5);
});

test('panning slides the map with the hand', () => {
  const camera = cameraOf();
  camera.centreOn({ x: 0, y: 0 }, 64);
  camera.panBy(30, -10);
  expect(camera.toScreen({ x: 0, y: 0 })).toEqual({ sx: 430, sy: 290 });
});

test('a fit asked for before the screen has a size is made once it has', () => {
  const camera = new Camera();
  camera.fit({ width: 20, height: 10 }, { left: 52 });
  camera.resize({ width: 740, height: 600 });
  expect(camera.toScreen({ x: 0, y: 0 })).toEqual({ sx: 76, sy: 140 });
  expect(camera.toScreen({ x: 20 * UNITS, y: 10 * UNITS })).toEqual({ sx: 716, sy: 460 });
});

test('the largest scene fits on a phone', () => {
  const camera = cameraOf(390, 600);
  camera.fit({ width: 500, height: 500 });
  expect(camera.box.left).toBeLessThan(0);
  expect(camera.box.right).toBeGreaterThan(500 * UNITS);
});

test('a pinch of no width leaves the camera as it was', () => {
  const camera = cameraOf();
  const { box } = camera;
  camera.zoomAt({ sx: 10, sy: 10 }, 0 / 0);
  expect(camera.box).toEqual(box);
});

test('resizing keeps the middle, and tells those who listen until they stop', () => {
  const camera = cameraOf();
  camera.centreOn({ x: 512, y: 256 }, 64);
  const widths: number[] = [];
  const stop = camera.subscribe(({ size }) => widths.push(size.width));
  camera.resize({ width: 400, height: 300 });
  stop();
  camera.resize({ width: 200, height: 300 });
  expect(camera.centre).toEqual({ x: 512, y: 256 });
  expect(widths).toEqual([800, 400]);
});
