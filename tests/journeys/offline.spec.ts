import { chromium, type Page } from '@playwright/test';
import { appendFile, cp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join as joinPath } from 'node:path';
import {
  button,
  chat,
  connection,
  expect,
  expectAccessible,
  inviteLink,
  join,
  log,
  newTable,
  openDemo,
  openTab,
  Relay,
  test,
} from './support';
import { castAndShow, crypt, drop } from './support/crypt';
import {
  aim,
  endTurn,
  expectAgreement,
  form,
  newestCards,
  passTurnsUntil,
  turnBar,
} from './support/fight';
import { bringIntoView, clickTile, expectLight, map } from './support/map';
import { BUILT_COMMAND } from './support/relay';

const appIsKept = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** Requests that arrive while the old service worker stops start it again, and the new one waits. */
const delayTakeover = (page: Page) =>
  page.evaluate(async () => {
    const kept = await navigator.serviceWorker.ready;
    kept.addEventListener('updatefound', () =>
      kept.installing?.addEventListener('statechange', async () => {
        for (let sent = 0; sent < 30 && kept.waiting; sent++)
          await fetch('/icon.svg', { method: 'HEAD' }).catch(() => undefined);
      }),
    );
  });

async function status(page: Page) {
  await button(page, 'What is saved').click();
  return page.getByRole('dialog', { name: 'What is saved' });
}

async function expectSavedHere(page: Page) {
  await expect(await status(page)).toContainText(/In this browser\s*Everything is saved/);
  await page.keyboard.press('Escape');
}

test('a GM works with no network, closes the browser, and it all reaches the relay', async ({
  relay,
  visitor,
  launchOptions,
  viewport,
}, info) => {
  const startBrowser = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions,
      viewport,
      baseURL: relay.url,
      reducedMotion: 'reduce',
    });
    const page = context.pages()[0];
    await page.goto('/');
    return page;
  };
  let gm = await startBrowser();
  await appIsKept(gm);
  const devtools = await gm.context().newCDPSession(gm);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await relay.stop();

  await gm.reload();
  await button(gm, 'New table').click();
  await expect(connection(gm)).toContainText('Offline');
  await drop(gm, 'crypt.dd2vtt', crypt());
  await button(gm, 'Keep preparing').click();
  await castAndShow(gm, { Brannoch: [3, 6], Scarecrow: [4, 6] });
  await openTab(gm, 'Fight');
  await gm.getByRole('checkbox', { name: 'Scarecrow' }).check();
  await button(gm, 'Start the fight').click();
  await clickTile(gm, [3, 6]);
  await aim(gm, 'Longsword', 'Scarecrow');
  await form(gm).locator('button.primary').click();
  await chat(gm, '/r 3d6 # by candle');
  await expect(log(gm).locator('article').last()).toContainText(/by candle[^]*Not sent yet/);
  const [rolled] = await newestCards(gm, 1);
  await expect(connection(gm)).toContainText(/Offline\s*· \d+ waiting/);
  await expectSavedHere(gm);
  await gm.context().close();

  gm = await startBrowser();
  await gm.getByRole('link', { name: /^Table of/ }).click();
  await expect(turnBar(gm)).toContainText('Round 1');
  await bringIntoView(gm, [[2, 7]]);
  await expectLight(gm, [2, 7]).toBeGreaterThan(70);
  await relay.start();
  await expect(connection(gm)).toContainText(/Online\s*· saved/);

  const ann = await visitor();
  await join(ann, await inviteLink(gm), 'Ann');
  await expect(log(ann)).toContainText(/by candle[^]*rolled offline/);
  expect(await newestCards(ann, 3)).toContain(rolled.replace('Not sent yet', ''));
  await passTurnsUntil(gm, 'Brannoch');
  await endTurn(ann, gm);
  await expectAgreement(gm, [ann], 5);
  const fetched = await ann.evaluate(() => performance.getEntriesByType('resource'));
  expect(JSON.stringify(fetched)).toMatch(/\/images\/[0-9a-f]{64}/);
  await gm.context().close();
});

test('what came back stale is listed, and unwitnessed rolls wait', async ({ visitor }) => {
  const [gm, ann] = [await visitor(), await visitor()];
  await openDemo(gm);
  await join(ann, await inviteLink(gm), 'Ann');
  await button(gm, 'Settings').click();
  await gm.getByLabel('Witnessed rolls only').check();
  await gm.keyboard.press('Escape');
  await chat(gm, 'No tricks.');
  await expect(log(ann)).toContainText('No tricks.');

  await ann.context().setOffline(true);
  await expect(connection(ann)).toContainText('Offline');
  await chat(ann, '/r 1d20');
  await map(ann).getByRole('application').press('ArrowUp');
  await expect(connection(ann)).toContainText('2 waiting');
  await expect(log(ann).locator('.rolling')).toHaveCount(1);
  await button(gm, 'Pause the table').click();
  await expect(connection(gm)).toContainText('saved');

  await ann.context().setOffline(false);
  await expect(connection(ann)).toContainText(/Online\s*· 1 to review/);
  await expect(log(gm).locator('article').last()).toContainText(/Verified[^]*1d20/);
  await expect(log(gm).locator('article').last()).not.toContainText(/offline/i);
  const dialog = await status(ann);
  await expect(dialog.getByRole('listitem')).toContainText(/Move Brannoch to column[^]*paused/);
  await expectAccessible(ann);
  await button(gm, 'Resume play').click();
  await expect(ann.getByText('The GM has paused the table', { exact: true })).toBeHidden();
  await button(ann, 'Walk there').click();
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
  await expect(gm.getByTestId('announcements')).toContainText('Brannoch moves');
});

test('two tabs share offline work, and a full or wiped store is recovered from', async ({
  visitor,
  relay,
}) => {
  const first = await visitor();
  await newTable(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(connection(second)).toContainText('Online');
  await relay.stop();
  for (const tab of [first, second]) await expect(connection(tab)).toContainText('Offline');
  await chat(first, 'From the first tab');
  await chat(second, 'From the second tab');
  await expect(log(first)).toContainText('From the second tab');
  await expectSavedHere(second);
  await second.close();

  await first.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    addEventListener('space', () => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await chat(first, 'With no room');
  await expect(connection(first)).toContainText('not saved here');
  await expect(first.getByRole('alert')).toContainText('storage is full');
  await first.evaluate(() => dispatchEvent(new Event('space')));
  await expectSavedHere(first);

  const devtools = await first.context().newCDPSession(first);
  await devtools.send('Storage.clearDataForOrigin', { origin: relay.url, storageTypes: 'all' });
  await expect(first.getByRole('alert').last()).toContainText('storage was cleared');
  await expectSavedHere(first);

  const table = first.url();
  await first.goto('about:blank');
  await relay.start();
  await first.goto(table);
  await expect(connection(first)).toContainText(/Online\s*· saved/);
  for (const said of ['From the first tab', 'From the second tab', 'With no room'])
    await expect(log(first).getByText(said)).toHaveCount(1);
});

test('a new version of the app takes over the work that the old one had not sent', async ({
  visitor,
}, info) => {
  const [built, copy] = [dirname(BUILT_COMMAND), info.outputPath('dist')];
  await cp(built, copy, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  await symlink(joinPath(built, '../node_modules'), joinPath(copy, 'node_modules'));
  const relay = await Relay.create([], joinPath(copy, 'darklantern.js'));
  try {
    const gm = await visitor({ baseURL: relay.url, serviceWorkers: 'allow' });
    await newTable(gm);
    await appIsKept(gm);
    await relay.stop();
    await expect(connection(gm)).toContainText('Offline');
    await chat(gm, 'Before the upgrade');
    await expectSavedHere(gm);

    const read = (path: string) => readFile(joinPath(copy, 'web', path), 'utf8');
    const { version } = JSON.parse(await read('_app/version.json'));
    for (const path of ['_app/version.json', 'service-worker.js'])
      await writeFile(joinPath(copy, 'web', path), (await read(path)).replaceAll(version, 'next'));
    await appendFile(joinPath(copy, 'web/icon.svg'), '<!-- next -->');
    await gm.routeWebSocket(/./, (socket) => socket.close());
    await gm.reload();
    await delayTakeover(gm);
    const found = gm.context().waitForEvent('serviceworker');
    await relay.start();
    await gm.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const worker = await found;
    const workerState = () => worker.evaluate<string>('serviceWorker.state');
    await expect.poll(workerState).toMatch(/installed|activated/);

    await relay.stop();
    // Not by a reload: under a debugger, Chromium stops the old worker in the middle of answering it.
    const icon = await gm.evaluate(async () => (await fetch('/icon.svg')).text());
    expect(icon).toContain('<!-- next -->');
    await expect(connection(gm)).toContainText('1 waiting');

    const table = gm.url();
    await gm.goto('about:blank');
    await expect.poll(workerState).toBe('activated');
    await relay.start();
    const upgraded = await gm.context().newPage();
    await upgraded.goto(table);
    // Only the version's name was changed, so this page finds that it is not the relay's.
    await expect(connection(upgraded)).toContainText(/Online\s*· update ready/);
    const ann = await visitor();
    await join(ann, await inviteLink(upgraded), 'Ann');
    await expect(log(ann).getByText('Before the upgrade')).toHaveCount(1);
  } finally {
    await relay.destroy();
    await rm(copy, { recursive: true });
  }
});
