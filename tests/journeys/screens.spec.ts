import type { Page } from '@playwright/test';
import {
  button,
  chat,
  connection,
  expect,
  expectAccessible,
  inviteLink,
  join,
  openDemo,
  openTab,
  test,
} from './support';
import { bringIntoView, colourAt, dragTiles, expectLight, expectStanding } from './support/map';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function expectFit(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test('a friend is moving a token within five clicks, on under 500 KB of script', async ({
  visitor,
}) => {
  const [gm, ann] = [await visitor(), await visitor()];
  await gm.goto('/');
  await button(gm, 'Try the demo').click();
  await button(gm, 'Invite').click();
  await expect(gm.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const link = await gm.getByRole('textbox', { name: 'Invite link' }).inputValue();

  const scripts = [];
  ann.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await ann.goto(link);
  await ann.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(ann, 'Join').click();
  await expectLight(ann, [7, 14]).toBeGreaterThan(70);
  await dragTiles(ann, [6, 14], [7, 14]);
  await expectStanding(ann, 'Brannoch', [7, 14]);

  // Not `request().sizes()`, which is negative for a file that is read again from the cache.
  const sizes = new Map(scripts.map((one) => [one.url(), Number(one.headers()['content-length'])]));
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  console.log(`A player's first load is ${bytes} bytes of compressed script.`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(500_000);
  for (const script of scripts) expect(script.headers()['cache-control']).toContain('immutable');

  await button(ann, 'Dismiss the hints').click();
  await ann.reload();
  await expect(connection(ann)).toContainText('Online');
  await expect(ann.getByRole('region', { name: 'Hint' })).toBeHidden();
});

test('the second screen shows what the party sees, and no controls or secrets', async ({
  visitor,
}) => {
  const gm = await visitor();
  await openDemo(gm);
  await button(gm, 'Settings').click();
  await button(gm, 'My seat').click();
  const opening = gm.context().waitForEvent('page');
  await gm.getByRole('link', { name: 'Open the second screen' }).click();
  const screen = await opening;
  await gm.keyboard.press('Escape');
  await expectLight(screen, [7, 14]).toBeGreaterThan(70);
  await bringIntoView(gm, [[5, 7]]);
  expect((await colourAt(gm, [5, 7])).light).toBeGreaterThan(30);
  expect((await colourAt(screen, [5, 9])).light).toBeLessThan(6);

  await chat(gm, '/r 1d20 # for all');
  await expect(screen.getByText('for all')).toBeVisible();
  await chat(gm, '/gmroll 1d20 # behind the screen');
  await chat(gm, '/r 1d20 # and again');
  await expect(screen.getByText('and again')).toBeVisible();
  await expect(screen.getByText('behind the screen')).toHaveCount(0);
  await expect(screen.getByRole('button').or(screen.getByRole('textbox'))).toHaveCount(0);
  await expectAccessible(screen);
});

test('every screen of the GM passes axe', async ({ visitor }) => {
  const gm = await visitor();
  await gm.goto('/t/nonsense');
  await expect(gm.getByRole('alert')).toBeVisible();
  await expectFit(gm);
  await openDemo(gm);
  for (const tab of ['Log', 'Fight', 'Notebook', 'Edit', 'Scenes']) {
    await openTab(gm, tab);
    await expect(gm.getByRole('tabpanel')).not.toBeEmpty();
    await expectFit(gm);
  }
  for (const opener of ['Invite', 'What is saved', 'Settings']) {
    await button(gm, opener).click();
    await expect(gm.getByRole('dialog')).toBeVisible();
    await expectFit(gm);
    for (const page of (await gm.getByRole('navigation').getByRole('button').all()).slice(1)) {
      await page.click();
      await expectFit(gm);
    }
    await gm.keyboard.press('Escape');
  }
  await gm.goto('/');
  await expect(gm.getByRole('link', { name: /The Cold Hearth/ })).toBeVisible();
  await expectFit(gm);
});

for (const system of ['Open Tabletop', 'Stargazer', 'Ultra-Bastard', 'Celestial Dice'])
  test(`a player's screens under ${system} fit a phone and pass axe`, async ({ visitor }) => {
    const [gm, ann] = [await visitor(), await visitor(PHONE)];
    await openDemo(gm, system);
    await join(ann, await inviteLink(gm), 'Ann');
    await openTab(gm, 'Fight');
    await button(gm, 'Start the fight').click();
    await expect(ann.getByRole('region', { name: 'Turn' })).toBeVisible();
    for (const tab of ['Fight', 'Sheet']) {
      await openTab(ann, tab);
      await expect(ann.getByRole('tabpanel')).toContainText(/\d+\/\d+/);
      await expectFit(ann);
      expect(
        await ann.getByRole('tabpanel').evaluate((it) => it.scrollWidth - it.clientWidth),
      ).toBe(0);
    }
  });
