import { spawnSync } from 'node:child_process';
import { readdir, readFile, rm } from 'node:fs/promises';
import { jsonBytes, sampleUvtt } from '@darklantern/maps/samples';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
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
  openTab,
  Relay,
  test,
} from './support';
import { readCanvas, showFile } from './support/canvas';
import { BUILT_COMMAND } from './support/relay';
import { openJournal } from './support/notebook';

const journal = (page: Page) => page.getByRole('textbox', { name: 'Party journal' });
const snapshots = (page: Page) => page.getByRole('list', { name: 'Snapshots' });

async function showGreenMap(gm: Page) {
  const picture = new PNG({ width: 100, height: 80 });
  picture.data.fill(Buffer.from([0, 255, 0, 255]));
  const map = sampleUvtt({
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 10, y: 8 }, pixels_per_grid: 10 },
    image: PNG.sync.write(picture).toString('base64'),
  });
  await showFile(gm, 'cellar.dd2vtt', Buffer.from(jsonBytes(map)));
}

const expectGreenMap = (gm: Page) =>
  expect(async () => {
    const [r, g, b] = (await readCanvas(gm)).at([3, 3]);
    expect(g).toBeGreaterThan(2 * Math.max(r, b, 30));
  }).toPass({ timeout: 30_000 });

async function openBackups(page: Page) {
  await button(page, 'Settings').click();
  await button(page, 'Backups').click();
}

async function download(page: Page, name: string) {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return downloading;
}

/** Gives every value that the bar shows during a step, or -1 where it has no height to show it in. */
async function barDuring(page: Page, step: () => Promise<unknown>): Promise<number[]> {
  const shown = await page.evaluateHandle(() => {
    const values: number[] = [];
    new MutationObserver(() => {
      const bar = document.querySelector<HTMLProgressElement>('dialog progress[value]');
      if (bar) values.push(bar.offsetHeight > 0 ? bar.value : -1);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['value'] });
    return values;
  });
  await step();
  return shown.jsonValue();
}

async function gmLinkIn(backups: Page): Promise<string> {
  await button(backups, 'Show my link').click();
  return backups.getByRole('textbox', { name: 'GM link' }).inputValue();
}

async function openFile(page: Page, buffer: Buffer) {
  await page.goto('/');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a table file').click();
  await (await chooser).setFiles({ name: 'crypt.darklantern', mimeType: '', buffer });
}

const verify = (path: string, ...flags: string[]) =>
  spawnSync(process.execPath, [BUILT_COMMAND, 'verify', path, ...flags], { encoding: 'utf8' });

test('a table file verifies, and opens on a clean browser and a clean relay', async ({
  visitor,
}) => {
  const gm = await visitor();
  await newTable(gm);
  await showGreenMap(gm);
  await chat(gm, '/roll 2d6+1 # Listen at the door');
  await chat(gm, 'The door creaks.');
  await expect(log(gm)).toContainText('Listen at the door');
  await openBackups(gm);
  await expect(snapshots(gm)).toContainText('On opening the table');
  await expectAccessible(gm);
  const downloading = gm.waitForEvent('download');
  const bar = await barDuring(gm, () => download(gm, 'Export the table'));
  expect(bar).toEqual(bar.toSorted((a, b) => a - b));
  expect(bar[0]).toBeGreaterThan(0);
  expect(bar[0]).toBeLessThan(0.3);
  expect(bar.at(-1)).toBeCloseTo(1);
  const file = await downloading;
  expect(file.suggestedFilename()).toMatch(/^Table of .* \d{4}-\d\d-\d\d\.darklantern$/);
  const publicLog = await download(gm, 'Export the public log');
  const gmLink = new URL(await gmLinkIn(gm));
  const bytes = await readFile(await file.path());

  const checked = verify(await file.path());
  expect([checked.status, checked.stderr]).toEqual([0, '']);
  expect(checked.stdout).toMatch(/1 with dice[^]*OK: every row/);
  expect(JSON.parse(verify(await publicLog.path(), '--json').stdout)).toMatchObject({
    ok: true,
    rolls: 1,
  });
  await gm.close();

  const elsewhere = await Relay.create();
  try {
    const moved = await visitor({ baseURL: elsewhere.url });
    await openFile(moved, bytes.subarray(0, bytes.length - 100));
    await expect(moved.getByRole('alert')).toContainText('That table file is cut off');
    await openFile(moved, bytes);
    await expect(connection(moved)).toContainText('Online');
    await expect(log(moved)).toContainText('Listen at the door');
    await expectGreenMap(moved);

    // A third browser has only the new relay to get the history and the image from.
    const third = await visitor({ baseURL: elsewhere.url });
    await third.goto(gmLink.pathname + gmLink.hash);
    await expect(log(third)).toContainText('The door creaks.');
    await expectGreenMap(third);
    await chat(third, 'Said after the file was saved.');
    await expect(log(moved)).toContainText('Said after the file was saved.');
    await third.close();

    await openFile(moved, bytes);
    await button(moved, 'Open it as it is now').click();
    await expect(log(moved)).toContainText('Said after the file was saved.');
    await openFile(moved, bytes);
    await button(moved, 'Go back to the file').click();
    await expect(log(moved)).toContainText('I have taken the table back');
    await expect(log(moved)).not.toContainText('Said after the file was saved.');
  } finally {
    await elsewhere.destroy();
  }
});

test('the GM goes back to a snapshot and returns, and a player follows', async ({ visitor }) => {
  const [gm, ann] = [await visitor(), await visitor()];
  await newTable(gm);
  await chat(gm, 'All is quiet.');
  await expect(log(gm)).toContainText('All is quiet.');
  await openBackups(gm);
  await gm.getByRole('textbox', { name: 'Name of the snapshot' }).fill('Before the ambush');
  await button(gm, 'Take a snapshot').click();
  await expect(snapshots(gm)).toContainText('Before the ambush');
  await button(gm, 'Close').click();

  await join(ann, await inviteLink(gm), 'Ann');
  await chat(ann, 'I pull the lever.');
  await expect(log(gm)).toContainText('I pull the lever.');

  await openBackups(gm);
  await button(gm, /^Go back to Before the ambush/).click();
  await button(gm, 'Go back').click();
  for (const page of [gm, ann]) {
    await expect(log(page)).toContainText('I have taken the table back');
    await expect(log(page)).toContainText('All is quiet.');
    await expect(log(page)).not.toContainText(/lever|ambush/);
  }
  await chat(ann, 'I leave it alone.');
  await expect(log(gm)).toContainText('I leave it alone.');

  await gm.getByRole('link', { name: 'All my tables' }).click();
  await button(gm, /^Snapshots of/).click();
  await button(gm, /^Go back to Just before going back/).click();
  await button(gm, 'Go back').click();
  for (const page of [gm, ann]) {
    await expect(log(page)).toContainText('I pull the lever.');
    await expect(log(page)).not.toContainText('I leave it alone.');
  }
});

test('a lost relay comes back from the GM’s browser, and a lost browser from the GM link', async ({
  visitor,
  relay,
}) => {
  const [gm, ann] = [await visitor(), await visitor()];
  await newTable(gm);
  await join(ann, await inviteLink(gm), 'Ann');
  await showGreenMap(gm);
  await chat(ann, 'Before the disk died.');
  await expect(log(gm)).toContainText('Before the disk died.');
  await openJournal(gm);
  await journal(gm).fill('We found the cellar.');
  await openBackups(gm);
  const gmLink = await gmLinkIn(gm);
  await button(gm, 'Close').click();

  await relay.stop('SIGKILL');
  for (const page of [gm, ann]) await expect(connection(page)).toContainText('Offline');
  await rm(relay.data, { recursive: true });
  await relay.start();
  await chat(ann, 'After the disk died.');
  await openTab(gm, 'Log');
  await expect(log(gm)).toContainText('After the disk died.');
  await expect(connection(gm)).toContainText(/Online.*saved/i);
  await expect
    .poll(() => readdir(relay.data, { recursive: true }))
    .toContainEqual(expect.stringMatching(/^images.*[0-9a-f]{64}$/));
  await Promise.all([gm.context().close(), ann.context().close()]);

  const fresh = await visitor();
  await fresh.goto(gmLink);
  await expect(log(fresh)).toContainText(/Before the disk died[^]*After the disk died/);
  await expect(button(fresh, 'Invite')).toBeVisible();
  await expectGreenMap(fresh);
  await openJournal(fresh);
  await expect(journal(fresh)).toHaveText('We found the cellar.');
});

test('a player whom a restore forgot is let back in, and is asked before taking another seat', async ({
  visitor,
  relay,
}) => {
  const [gm, ann] = [await visitor(), await visitor()];
  await newTable(gm);
  const [invite, table] = [await inviteLink(gm), gm.url()];
  await gm.goto('/');
  await join(ann, invite, 'Ann');
  await relay.stop('SIGKILL');
  await rm(relay.data, { recursive: true });
  await relay.start();
  await expect(connection(ann)).toContainText('not served');
  await gm.goto(table);

  await expect(ann.getByRole('region', { name: 'Your seat' })).toContainText('has been asked');
  await expectAccessible(gm);
  await button(gm, 'Let them back in').click();
  await chat(ann, 'Back again.');
  await expect(log(gm)).toContainText('Back again.');

  await openBackups(gm);
  await ann.goto(await gmLinkIn(gm));
  await button(ann, 'Keep my seat').click();
  await expect(connection(ann)).toContainText('Online');
  await expect(button(ann, 'Invite')).toBeHidden();
});
