import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  inviteLink,
  join,
  log,
  openDemo,
  openTab,
  test,
} from './support';
import {
  cameraOf,
  clickTile,
  colourAt,
  dragTiles,
  expectStanding,
  holdDrag,
  hoverTile,
  map,
  pointsOf,
  takeTool,
  tapTile,
  type ScreenPoint,
} from './support/map';

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

const expectSaid = (page: Page, text: string | RegExp) =>
  expect(page.getByText(text).last()).toBeAttached();

/** The GM only seats the player, and then leaves the machine's time to them. */
async function seatAtTheDemo(gm: Page, player: Page) {
  await openDemo(gm);
  await join(player, await inviteLink(gm), 'Ann');
  await gm.close();
  await button(player, 'Dismiss the hints').press('Enter');
}

test('a player steps, opens a door, looks around, targets and rolls with no mouse', async ({
  visitor,
}) => {
  const ann = await visitor();
  await seatAtTheDemo(await visitor(), ann);

  await press(ann, '?');
  await expect(ann.getByRole('dialog', { name: 'Keys' })).toContainText('Look around');
  await expectAccessible(ann);
  await press(ann, 'Escape', ']');
  await expectSaid(ann, 'Brannoch is selected.');

  await press(ann, 'Numpad7', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await expectSaid(ann, 'Brannoch steps north. Bright. Shut door to the north.');
  await press(ann, 'ArrowUp');
  await expectSaid(ann, 'Shut door to the north. Press O to open it.');
  await press(ann, 'o', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await expectSaid(ann, /Now in sight: .*Goblin/);

  await press(ann, 'l');
  await expect(ann.getByRole('dialog')).toContainText('Goblin 2: 2 tiles north-east, Bright');
  await expectAccessible(ann);
  await press(ann, 'Escape', 'Enter');
  await expect(button(ann, /Longsword/)).toBeFocused();
  await press(ann, 'Tab', 'Enter', 'ArrowRight');
  await expectSaid(ann, 'Aiming at Goblin 2, 2 tiles north-east.');
  await expectAccessible(ann);
  await press(ann, 'Enter');
  await expect(log(ann)).toContainText('Brannoch attacks Goblin 2: Javelin');

  await press(ann, 'Control+z');
  await expect(ann.getByRole('alert').last()).toContainText('Press again to pass over it.');
  await press(ann, 'Control+z');
  await expectStanding(ann, 'Brannoch', [5, 8]);
});

test('a character picked from the sheet is found on the map', async ({ visitor }) => {
  const gm = await visitor();
  await openDemo(gm);
  await openTab(gm, 'Sheet');
  const isOnScreen = async () => {
    const [{ x, y }] = await pointsOf(gm, [[4, 13]]);
    const { width, height } = await map(gm).boundingBox();
    return x > 0 && x < width && y > 0 && y < height;
  };
  while (await isOnScreen()) await map(gm).getByRole('application').press('+');
  await button(gm, 'Ysolde').click();
  await expect.poll(isOnScreen).toBe(true);
});

/** Each finger goes from its first point to its second, as quickly as a flick on any machine. */
async function swipe(page: Page, ...fingers: (readonly ScreenPoint[])[]) {
  const session = await page.context().newCDPSession(page);
  const at = (share: number) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  const start = Date.now() / 1000;
  const events = [
    { type: 'touchStart', touchPoints: at(0) },
    { type: 'touchMove', touchPoints: at(0.5) },
    { type: 'touchMove', touchPoints: at(1) },
    { type: 'touchEnd', touchPoints: [] },
  ];
  for (const [frame, event] of events.entries())
    await session.send('Input.dispatchTouchEvent', { ...event, timestamp: start + frame / 60 });
  await session.detach();
}

test('a player pans, pinches, moves, opens a door, targets and rolls on a phone', async ({
  visitor,
}) => {
  const ann = await visitor({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await seatAtTheDemo(await visitor(), ann);
  await button(ann, 'Fold the dock away').tap();

  const before = await cameraOf(ann);
  await swipe(ann, [
    { x: 200, y: 120 },
    { x: 240, y: 200 },
  ]);
  await expect
    .poll(async () => (await cameraOf(ann)).left)
    .toBeCloseTo(before.left - (40 * 256) / before.tileSize, 0);
  await swipe(
    ann,
    [
      { x: 120, y: 400 },
      { x: 140, y: 400 },
    ],
    [
      { x: 320, y: 400 },
      { x: 300, y: 400 },
    ],
  );
  await expect
    .poll(async () => (await cameraOf(ann)).tileSize)
    .toBeCloseTo(before.tileSize * 0.8, 0);

  await swipe(
    ann,
    await pointsOf(ann, [
      [6, 14],
      [5, 10],
    ]),
  );
  await tapTile(ann, [5, 9.5]);
  await swipe(
    ann,
    await pointsOf(ann, [
      [5, 10],
      [5, 7],
    ]),
  );
  await button(ann, 'Look around').tap();
  await expect(ann.getByRole('dialog')).toContainText('Brannoch stands at column 6, row 8');
  await button(ann, 'Close').tap();
  await expectAccessible(ann);

  await button(ann, /Javelin/).tap();
  await tapTile(ann, [7, 5]);
  await button(ann, 'Roll').tap();
  await expect(log(ann)).toContainText('Brannoch attacks Goblin 2: Javelin');
});

test('the table shares cursors, rulers, templates, sketches and pings', async ({ visitor }) => {
  const [gm, ann] = [await visitor(), await visitor()];
  await openDemo(gm);
  await join(ann, await inviteLink(gm), 'Ann');

  await hoverTile(ann, [4, 16]);
  await expect(map(gm).getByText('Ann', { exact: true }).first()).toBeVisible();

  await holdDrag(ann, [6, 14], [6, 16]);
  await ann.keyboard.press('Space');
  await hoverTile(ann, [7, 16]);
  await expect(map(gm)).toContainText('3 tiles, 15 ft');
  await ann.keyboard.press('Escape');
  await ann.mouse.up();
  await expectStanding(ann, 'Brannoch', [6, 14]);

  await takeTool(gm, 'Template');
  await dragTiles(gm, [5, 14], [5, 16]);
  await expect(map(ann)).toContainText(/2 tiles, 10 ft\s*Brannoch, Corvin, Ysolde/);
  await takeTool(gm, 'Ruler');
  await dragTiles(gm, [7, 14], [12, 14]);
  await expect(map(ann)).toContainText('5 tiles, 25 ft');
  await dragTiles(gm, [4, 4], [10, 4]);
  await expect(map(gm)).toContainText('6 tiles, 30 ft');
  await expect(map(ann)).not.toContainText('tiles,');

  await takeTool(gm, 'Select');
  await takeTool(ann, 'Sketch', 'Broad');
  await ann.getByLabel('Colour').fill('#00ff00');
  await dragTiles(ann, [6, 17], [8, 17]);
  const greenness = async () => {
    const { r, g } = await colourAt(gm, [7, 17]);
    return g - r;
  };
  await expect.poll(greenness).toBeGreaterThan(80);
  await takeTool(ann, 'Sketch', 'Eraser');
  await clickTile(ann, [6.3, 17]);
  await expect.poll(greenness).toBeLessThan(20);
  await ann.keyboard.press('Control+z');
  await expect.poll(greenness).toBeGreaterThan(80);

  await hoverTile(gm, [20, 12]);
  await gm.keyboard.down('Shift');
  await gm.mouse.down();
  await expectSaid(ann, 'points at column 21, row 13.');
  await gm.mouse.up();
  const [[pulled], box] = [await pointsOf(ann, [[20, 12]]), await map(ann).boundingBox()];
  expect(Math.abs(pulled.x - box.x - box.width / 2)).toBeLessThan(5);

  await gm.keyboard.up('Shift');
  await hoverTile(gm, [7, 15]);
  await gm.keyboard.press('p');
  await expectSaid(ann, 'points at column 8, row 16.');
});
