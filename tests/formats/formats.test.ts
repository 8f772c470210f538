import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unwrap } from '@darklantern/rules';
import { browserStore, openLocalTables, parseLink } from '@darklantern/table';
import {
  archiveIn,
  auditTableFile,
  goBack,
  listCheckpoints,
  importTable,
  readTableFile,
} from '@darklantern/table/file';
import { RELAY_VERSION } from '@darklantern/table/host';
import { describe, expect, test } from 'vitest';
import { FILE_VERSION } from '../../packages/table/src/backup/format';
import { BROWSER_VERSION } from '../../packages/table/src/client/core/format';
import { withPart } from '../../packages/table/src/backup/test-archive';
import { Club, plugIn } from '../sync/club';
import { dumpBrowser, loadBrowser, type BrowserData } from './browser-data';
import { factsOf, type Expected } from './facts';

const NEWER = /newer version of Dark Lantern/;

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => join(folder, name))
    .map((path) => [path, statSync(path).isFile() && readFileSync(path, 'base64')]);

let browsers = 0;

async function browserWith(data: BrowserData): Promise<string> {
  const name = `sample-${++browsers}`;
  await loadBrowser(name, data);
  return name;
}

const samples = readdirSync(new URL('.', import.meta.url)).filter((name) => /^v\d+$/.test(name));

describe.each(samples)('the samples in %s', (folder) => {
  const pathOf = (name: string) => fileURLToPath(new URL(`${folder}/${name}`, import.meta.url));
  const jsonOf = (name: string) => JSON.parse(readFileSync(pathOf(name), 'utf8'));
  const expected: Expected = jsonOf('expected.json');
  const browser: BrowserData = jsonOf('browser.json');
  const file = new Uint8Array(readFileSync(pathOf('table.darklantern')));
  const { table } = unwrap(parseLink(expected.gmLink));

  async function stoppedSampleRelay(): Promise<Club> {
    const club = await Club.open();
    await club.loseDisk();
    cpSync(pathOf('relay'), club.data, { recursive: true });
    return club;
  }

  async function sitWith(club: Club, link: string) {
    const device = await club.device();
    return club.sit(device, unwrap(await device.tables.join(unwrap(parseLink(link)), '')));
  }

  test('the relay’s data folder opens whole, for the GM and for a player', async () => {
    const club = await stoppedSampleRelay();
    await club.start();
    const gm = await sitWith(club, expected.gmLink);
    expect(await factsOf(gm.client)).toMatchObject(expected.sent);
    const ann = await sitWith(club, expected.playerLink);
    expect(ann.client.snapshot.state).toEqual(gm.client.snapshot.state);
  });

  test('the browser’s data opens whole with no relay, and its unsent work then arrives', async () => {
    const club = await stoppedSampleRelay();
    const device = await club.device(browserStore(await browserWith(browser)));
    device.cable.cut();
    const gm = await club.tab(device, table);
    expect(await factsOf(gm.client)).toMatchObject(expected.withUnsent);

    await club.start();
    await plugIn(gm);
    const elsewhere = await sitWith(club, expected.gmLink);
    expect(await factsOf(elsewhere.client)).toMatchObject(expected.withUnsent);
  });

  test('the browser’s snapshot can be gone back to', async () => {
    const club = await Club.open();
    const device = await club.device(browserStore(await browserWith(browser)));
    const [snapshot] = unwrap(await listCheckpoints(device.tables, table));
    expect(snapshot.name).toBe('Before the train');
    const gm = await club.sit(
      device,
      unwrap(await goBack(device.tables, table, snapshot, 'Back.')),
    );
    const { log, ...facts } = await factsOf(gm.client);
    const earlier = log.filter(({ id }) => expected.sent.log.some((line) => line.id === id));
    expect({ ...facts, log: earlier }).toMatchObject(expected.sent);
    expect(log).toHaveLength(earlier.length + 1);
  });

  test('the table file opens whole on a clean browser and relay', async () => {
    const club = await Club.open();
    const device = await club.device();
    const archive = unwrap(archiveIn(unwrap(await readTableFile(file))));
    const gm = await club.sit(device, unwrap(await importTable(device.tables, archive)));
    expect(await factsOf(gm.client)).toMatchObject(expected.withUnsent);
    const elsewhere = await sitWith(club, expected.gmLink);
    expect(await factsOf(elsewhere.client)).toMatchObject(expected.withUnsent);
  });

  test('its rows verify, as they will until a rule changes with no new RULES_VERSION', async () => {
    expect(auditTableFile(unwrap(await readTableFile(file)))).toMatchObject({
      mismatches: [],
      faults: [],
      rolls: 3,
      skipped: { privateRows: 2, unsentActions: 3, missingRows: [] },
    });
  });

  test('a data folder of a newer format is refused untouched', async () => {
    const club = await stoppedSampleRelay();
    writeFileSync(join(club.data, 'format.json'), JSON.stringify({ format: RELAY_VERSION + 1 }));
    const before = filesIn(club.data);
    await expect(club.start()).rejects.toThrow(NEWER);
    expect(filesIn(club.data)).toEqual(before);
  });

  test.each([
    [
      'format',
      {
        ...browser,
        stores: { entries: { ...browser.stores.entries, format: `${BROWSER_VERSION + 1}` } },
      },
    ],
    ['database version', { ...browser, version: 1000 }],
  ])('browser data of a newer %s is refused untouched', async (_, newer) => {
    const name = await browserWith(newer);
    const tables = await openLocalTables({ relay: 'http://relay.test', store: browserStore(name) });
    expect(tables).toMatchObject({ ok: false, error: expect.stringMatching(NEWER) });
    expect(await dumpBrowser(name)).toEqual(newer);
  });

  test('a table file of a newer format is refused', async () => {
    const newer = withPart(file, 'table.json', (text) =>
      JSON.stringify({ ...JSON.parse(text), format: FILE_VERSION + 1 }),
    );
    expect(await readTableFile(newer)).toMatchObject({ error: expect.stringMatching(NEWER) });
  });
});
