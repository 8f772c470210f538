import { execFileSync } from 'node:child_process';
import { unwrap } from '@darklantern/rules';
import { parseLink } from '@darklantern/table';
import type { Locator, Page } from '@playwright/test';
import { deviceAt, isSettled, openSettled, until } from '../sync/device';
import { button, chat, connection, expect, expectAccessible, inviteLink } from './support';
import { join, log, newTable, test } from './support';
import { BUILT_COMMAND } from './support/relay';

const box = (page: Page) => page.getByRole('textbox', { name: 'Chat' });
const cards = (page: Page) => log(page).getByRole('article');
const card = (page: Page, text: string | RegExp) => cards(page).filter({ hasText: text }).last();
const facesOn = (page: Page, text: string) =>
  card(page, text)
    .getByRole('img', { name: /^d\d+:/ })
    .evaluateAll((dice) => dice.map((die) => die.ariaLabel));

/** Holds back what the relay sends to a page, as a slow network would. */
async function slowLine(page: Page) {
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (held) held.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  return {
    hold: () => (held = []),
    release() {
      for (const send of held ?? []) send();
      held = undefined;
    },
  };
}

test('a table rolls, whispers and checks its dice', async ({ visitor, relay }) => {
  const [gm, ann, bo] = [await visitor(), await visitor(), await visitor()];
  const line = await slowLine(ann);
  await newTable(gm);
  const link = await inviteLink(gm);
  await join(ann, link, 'Ann');
  await join(bo, link, 'Bo');

  await test.step('a roll is read and charted as it is typed', async () => {
    await box(ann).fill('/r 1000d1000');
    await expect(ann.getByRole('img', { name: /^Odds: .*estimate/ })).toBeVisible();
    await box(ann).fill('/r 4d6kh3 # Strength');
    await expect(box(ann)).toHaveAccessibleDescription(/Four 6-sided dice, keeping the highest 3/);
    await expect(ann.getByRole('img', { name: 'Odds: 3 to 18, average 12.24' })).toBeVisible();
  });

  await test.step('its dice are in the air until the relay answers', async () => {
    line.hold();
    await box(ann).press('Enter');
    await expect(card(gm, 'Strength')).toContainText('Verified');
    await expect(card(ann, 'Strength')).toContainText('Rolling');
    line.release();
    await expect(card(ann, 'Strength')).toContainText('Verified');
  });

  await test.step('the command on its card gives the dice that everyone saw', async () => {
    await card(ann, 'Strength').getByRole('button', { name: 'Verified' }).click();
    const command = await card(ann, 'Strength').getByText('darklantern roll').innerText();
    const args = [BUILT_COMMAND, ...command.split(' ').slice(1), '--json'];
    const { total, dice } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    const faces = dice.map(
      (die: { face: number; kept: boolean }) => `d6: ${die.face}${die.kept ? '' : ', dropped'}`,
    );
    for (const page of [gm, ann]) expect(await facesOn(page, 'Strength')).toEqual(faces);
    await expect(card(gm, 'Strength')).toContainText(`Total ${total}`);
    await expectAccessible(ann);
  });

  await test.step('a mistake is pointed at, and the typed line is kept', async () => {
    await chat(ann, '/r 2d6+*3');
    await expect(ann.getByRole('alert').locator('mark')).toHaveText('*');
    await expect(box(ann)).toHaveValue('/r 2d6+*3');
    await box(ann).press('ArrowUp');
    await expect(box(ann)).toHaveValue('/r 4d6kh3 # Strength');
    await box(ann).press('ArrowDown');
    await expect(box(ann)).toHaveValue('/r 2d6+*3');
  });

  await test.step('private things reach only those named, and text stays text', async () => {
    await chat(ann, '/gmroll d20 # Sneaking');
    await chat(ann, '/w bo The GM is bluffing');
    await chat(ann, '<b>I take</b> [[3d1+1]] damage');
    for (const page of [gm, bo]) {
      await expect(log(page)).toContainText('<b>I take</b> 4 3d1+1 damage');
    }
    await expect(card(gm, 'Sneaking')).toContainText('Private');
    await expect(card(bo, 'bluffing')).toContainText('Private, to Bo');
    await expect(log(bo)).not.toContainText('Sneaking');
    await expect(log(gm)).not.toContainText('bluffing');
  });

  await test.step('a saved roll keeps its audience, and a public one obeys GM only', async () => {
    for (const typed of ['/gmroll 1d20+4 # Stealth', '/r 3#1d20 Listening']) {
      await box(ann).fill(typed);
      await button(ann, 'Save this roll').click();
      await button(ann, 'Save').click();
    }
    await box(ann).clear();
    await button(ann, 'Stealth').click();
    await ann.getByRole('checkbox', { name: 'GM only' }).check();
    await button(ann, 'Listening').click();
    await expect(card(gm, 'Stealth')).toContainText('Private');
    await expect(card(gm, 'Listening')).toContainText('Private');
    expect(await facesOn(gm, 'Listening')).toHaveLength(3);
    await chat(ann, 'All quiet');
    await expect(log(bo)).toContainText('All quiet');
    await expect(log(bo)).not.toContainText(/Stealth|Listening/);
  });

  await test.step('the other likely meaning of a roll is one press away', async () => {
    await box(ann).fill('/sr 6x 4d6k3');
    await button(ann, '6#4d6k3').click();
    await expect(box(ann)).toHaveValue('/sr 6#4d6k3');
    await expect(box(ann)).toHaveAccessibleDescription(/Six rolls.*Only you will see this/);
  });

  await test.step('a roll made with no relay keeps its faces, and says so', async () => {
    await relay.stop();
    await expect(connection(bo)).toContainText('Offline');
    await chat(bo, '/r 5d20 # In the dark');
    await expect(card(bo, 'In the dark')).toContainText('Not sent yet');
    const faces = await facesOn(bo, 'In the dark');
    expect(faces).toHaveLength(5);
    await relay.start();
    await expect(card(gm, 'In the dark')).toContainText('rolled offline');
    expect(await facesOn(gm, 'In the dark')).toEqual(faces);
  });
});

test('on a phone, a roll is built in the tray and saved', async ({ visitor }) => {
  const gm = await visitor({
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  await newTable(gm);
  await button(gm, 'Dice tray').tap();
  for (const name of ['Add a d20', 'Add a d4', 'Add a d8', 'Take the last die back', 'One more']) {
    await button(gm, name).tap();
  }
  await gm.getByRole('combobox', { name: 'Mode' }).selectOption('Advantage');
  await expectAccessible(gm);
  await button(gm, 'Save this roll').tap();
  await gm.getByRole('textbox', { name: 'Call it' }).fill('Blessed blow');
  await button(gm, 'Save').tap();
  await button(gm, 'Roll 1d20adv+1d4+1').tap();
  await expect(card(gm, '1d20adv+1d4+1')).toContainText('Verified');
  expect(await facesOn(gm, '1d20adv+1d4+1')).toHaveLength(3);

  await gm.reload();
  await button(gm, 'Dice tray').tap();
  await button(gm, 'Blessed blow').tap();
  await expect(card(gm, 'Blessed blow')).toContainText('1d20adv+1d4+1');
  await button(gm, 'Change or remove saved rolls').tap();
  await button(gm, 'Forget Blessed blow').tap();
  await expect(gm.getByRole('list', { name: 'Saved rolls' })).toBeHidden();
});

test('a long log is read back through its chapters, and keeps the reader’s place', async ({
  visitor,
  relay,
}) => {
  const gm = await visitor();
  await newTable(gm);
  const device = await deviceAt(relay.url);
  const link = unwrap(parseLink(await inviteLink(gm)));
  const ann = await openSettled(device, unwrap(await device.tables.join(link, 'Ann')));
  await until(ann, ({ confirmed }) => confirmed.seats[ann.seat]);
  // Enough to fill a chapter, and so much of the next that the first is not fetched unasked.
  for (let i = 1; i <= 1150; i++) unwrap(ann.act({ type: 'say', text: `Line ${i}.` }));
  await expect(card(gm, 'Line 1150.')).toBeInViewport();
  await expect(cards(gm)).toHaveCount(100);

  const scrollBackTo = (target: Locator) =>
    expect(async () => {
      await log(gm).evaluate((list) => list.scrollTo(0, 0));
      await expect(target).toBeAttached({ timeout: 100 });
    }).toPass({ intervals: [0], timeout: 60_000 });

  await gm.reload();
  await expect(card(gm, 'Line 1150.')).toBeInViewport();
  const earlier = button(gm, 'Show what came before');
  await scrollBackTo(earlier);
  await earlier.scrollIntoViewIfNeeded();
  const reading = card(gm, await cards(gm).first().locator('p').innerText());
  await earlier.click();
  await expect(earlier).toBeHidden();
  await expect(reading).toBeInViewport();

  await scrollBackTo(
    cards(gm)
      .filter({ hasText: /Line 8\d\d\./ })
      .first(),
  );
  await expect(cards(gm)).toHaveCount(100);

  unwrap(ann.act({ type: 'roll', expression: 'd6 # Meanwhile' }));
  await until(ann, isSettled);
  await button(gm, 'Latest').click();
  await expect(card(gm, 'Meanwhile')).toBeInViewport();
  await ann.close();
});
