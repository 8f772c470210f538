import type { Page } from '@playwright/test';
import {
  button,
  chat,
  connection,
  expect,
  inviteLink,
  join,
  log,
  newTable,
  openTab,
  test,
} from './support';
import { castAndShow, crypt, drop } from './support/crypt';
import {
  aim,
  commit,
  endTurn,
  expectAgreement,
  newestCards,
  odds,
  passTurnsUntil,
  settled,
  startFight,
  tracker,
} from './support/fight';
import {
  bringIntoView,
  clickTile,
  colourAt,
  dragTiles,
  expectLight,
  expectStanding,
  map,
  takeTool,
} from './support/map';

const BLACK = 6;
const LIT = 70;

const fit = (page: Page) =>
  bringIntoView(page, [
    [1, 1],
    [22, 1],
    [22, 8],
  ]);

test('a GM and two players play a whole evening', async ({ visitor, relay }) => {
  test.slow();
  const [gm, ann, bo] = [await visitor(), await visitor(), await visitor()];

  await test.step('the GM preps a map from a file', async () => {
    await newTable(gm);
    await drop(gm, 'crypt.dd2vtt', crypt());
    await button(gm, 'Keep preparing').click();
    await takeTool(gm, 'Walls');
    await dragTiles(gm, [4.5, 5.5], [4.5, 8.5]);
    await takeTool(gm, 'Doors');
    await clickTile(gm, [4.5, 8]);
    await takeTool(gm, 'Lights', 'Dark Lantern');
    await clickTile(gm, [16, 7]);
    await castAndShow(gm, { Brannoch: [3, 6], Ysolde: [2, 3], Scarecrow: [11, 4] });
  });

  await test.step('players take seats, and come back to them', async () => {
    await button(gm, 'Invite').click();
    await expect(gm.getByRole('dialog')).toContainText('works only on this machine');
    await gm.keyboard.press('Escape');
    const link = await inviteLink(gm);
    await join(ann, link, 'Ann');
    await join(bo, link, 'Bo');
    await expect(log(gm)).toContainText('Ann plays Brannoch');
    await expect(log(gm)).toContainText('Bo plays Ysolde');
    await ann.goto(link);
    await expect(connection(ann)).toContainText('Online');
    await expectStanding(ann, 'Brannoch', [3, 6]);
  });

  await test.step('a player sees light, shadow and nothing past the door', async () => {
    await fit(ann);
    await expectLight(ann, [2, 7]).toBeGreaterThan(LIT);
    const [bright, dim] = [await colourAt(ann, [2, 7]), await colourAt(ann, [4, 1])];
    expect(bright.r).toBeGreaterThan(bright.b);
    expect(dim.light).toBeLessThan(bright.light - 15);
    expect(dim.light).toBeGreaterThan(BLACK);
    await expectLight(ann, [6, 7]).toBeLessThan(BLACK);
    await expectLight(ann, [21, 3]).toBeLessThan(BLACK);
    await fit(gm);
    await expectLight(gm, [21, 3]).toBeGreaterThan(LIT);
  });

  await test.step('walls stop a player, doors open, and Darkness shows', async () => {
    await dragTiles(ann, [3, 6], [8, 4]);
    await expectStanding(ann, 'Brannoch', [8, 4]);
    await map(ann).getByRole('application').press('ArrowRight');
    await expectStanding(ann, 'Brannoch', [8, 4]);
    await clickTile(ann, [8.5, 4]);
    await dragTiles(ann, [8, 4], [10, 4]);
    await expectStanding(ann, 'Brannoch', [10, 4]);
    await fit(ann);
    await expectLight(ann, [22, 3]).toBeGreaterThan(LIT);
    const [darkness, remembered] = [await colourAt(ann, [17, 8]), await colourAt(ann, [2, 7])];
    expect(darkness.b).toBeGreaterThan(darkness.g * 1.5);
    expect(darkness.light).toBeLessThan(LIT / 2);
    expect(remembered.light).toBeGreaterThan(BLACK);
    expect(remembered.light).toBeLessThan(LIT);
  });

  await test.step('the GM reveals and conceals by hand', async () => {
    await fit(bo);
    await expectLight(bo, [22, 2]).toBeLessThan(BLACK);
    await takeTool(gm, 'Fog', 'Rectangle');
    await dragTiles(gm, [20, 1], [22.4, 3]);
    await expectLight(bo, [22, 2]).toBeGreaterThan(BLACK * 4);
    await takeTool(gm, 'Fog', 'Conceal');
    await dragTiles(gm, [20, 1], [22.4, 3]);
    await expectLight(bo, [22, 2]).toBeLessThan(BLACK);
    await takeTool(gm, 'Select');
  });

  await test.step('everyone sees the same dice, and a bad roll changes nothing', async () => {
    await chat(bo, '/r 2d6+');
    await expect(bo.getByRole('textbox', { name: 'Chat' })).toHaveValue('/r 2d6+');
    await chat(bo, '/r 2d6+1');
    for (const page of [gm, ann, bo])
      await expect(log(page).locator('article').last()).toContainText(/Verified[^]*2d6\+1/);
    expect(await newestCards(ann, 1)).toEqual(await newestCards(gm, 1));
  });

  await test.step('a torch sets the scarecrow alight, and it burns once a turn', async () => {
    await startFight(gm, ['Brannoch', 'Ysolde', 'Scarecrow']);
    await passTurnsUntil(gm, 'Brannoch');
    await aim(ann, 'Torch', 'Scarecrow');
    await expect(odds(ann)).toContainText(/Distance\s*1 tile, 5 ft\s*Range penalty\s*none/);
    await commit(ann);
    while (!(await tracker(ann)).join().includes('burning')) {
      await openTab(ann, 'Sheet');
      const relight = ann.getByRole('tabpanel').getByRole('button', { name: 'Light Torch' });
      await expect(
        ann.getByRole('tabpanel').getByRole('button', { name: /^(Light|Put out) Torch/ }),
      ).toBeVisible();
      if (await relight.isVisible()) await relight.click();
      await aim(ann, 'Torch', 'Scarecrow');
      await commit(ann);
    }
    await endTurn(ann, gm);
    await passTurnsUntil(gm, 'Scarecrow');
    await endTurn(gm, gm);
    for (const page of [gm, ann, bo])
      await expect(log(page).getByText('Scarecrow burns')).toHaveCount(1);
    await expectAgreement(gm, [ann, bo], 3);
  });

  await test.step('the relay dies, play goes on, and everything merges', async () => {
    await settled(gm);
    await relay.stop('SIGKILL');
    for (const page of [gm, ann, bo]) await expect(connection(page)).toContainText('Offline');
    await takeTool(gm, 'Lights', 'Brazier');
    await clickTile(gm, [2, 1]);
    await takeTool(gm, 'Select');
    await dragTiles(bo, [2, 3], [3, 2]);
    await chat(bo, '/r 1d20 # in the dark');
    await expect(log(bo)).toContainText('in the dark');

    await relay.start();
    for (const page of [gm, ann, bo]) {
      await expect(connection(page)).toContainText('Online');
      await expect(log(page).locator('article').last()).toContainText(/in the dark[^]*offline/i);
    }
    await expectLight(bo, [1, 2]).toBeGreaterThan(LIT);
    await clickTile(gm, [3, 2]);
    await expectStanding(gm, 'Ysolde', [3, 2]);
    await expectAgreement(gm, [ann, bo], 4);
  });

  await test.step('a newcomer finds all of it on the restarted relay', async () => {
    const link = await inviteLink(gm);
    await Promise.all([ann.close(), bo.close()]);
    const cy = await visitor();
    await cy.goto(link.slice(0, -3) + 'xyz');
    await expect(cy.getByRole('alert')).toContainText(/link/);
    await join(cy, link, 'Cy');
    await expectAgreement(gm, [cy], 5);
  });
});
