import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  apply,
  BLANK_TABLE,
  RULES_VERSION,
  STATE_VERSION,
  unwrap,
  versionOf,
  viewOf,
  withValueAt,
  type Effect,
} from '@darklantern/rules';
import { memoryStore, openLocalTables, parseLink, type Stored } from '@darklantern/table';
import {
  archiveIn,
  auditTableFile,
  importTable,
  readTableFile,
  writeTableFile,
} from '@darklantern/table/file';
import { needsUpgrade, RELAY_VERSION, upgradeTable, type Disk } from '@darklantern/table/host';
import { describe, expect, test } from 'vitest';
import { BROWSER_VERSION } from '../../packages/table/src/client/core/format';
import { openDataFolder } from '../../services/relay/src/disk';
import { act, agree, Club, plugIn, said, say, unplug, type Member } from '../sync/club';
import { until } from '../sync/device';
import { factsOf, type Expected } from './facts';
import { loadRelease1, release1Device, release1Gm, release1Guest } from './release-1';

const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const RELOAD = /newer version of Dark Lantern\. Reload to update: your unsent work is kept/;

const isTurnedAway = ({ client }: Member) => until(client, ({ link }) => link.kind === 'refused');

async function reload(club: Club, { client, store }: Member): Promise<Member> {
  await until(client, ({ saving }) => saving.here === 'saved');
  await client.close();
  return club.sit(await club.device(store), client.table);
}

async function fileOf({ client }: Member): Promise<Uint8Array> {
  const file = unwrap(await writeTableFile(unwrap(await client.archive())));
  return new Uint8Array(await file.arrayBuffer());
}

describe('a table that release 1 left with an unreadable sheet', () => {
  async function open() {
    const club = await Club.open();
    const bytes = readFileSync(pathOf('evenings/rules-1/unreadable-sheet.darklantern'));
    const archive = unwrap(archiveIn(unwrap(await readTableFile(new Uint8Array(bytes)))));
    const device = await club.device();
    return { club, gm: await club.sit(device, unwrap(await importTable(device.tables, archive))) };
  }

  test.each(['online', 'offline'])(
    'is repaired by an upgrade made %s, and verifies',
    async (how) => {
      const { club, gm } = await open();
      const bo = await club.guest(gm, 'Bodil');
      say(gm, 'Ordinary play leaves it as it is.');
      await agree(gm, bo);
      const before = gm.client.snapshot.confirmed;
      expect(versionOf(before)).toBe(1);
      expect(viewOf(before).actor('poacher')?.unreadable).toMatch(/at most 1,?000,?000/);
      const chapters = unwrap(await gm.client.chapters());

      if (how === 'offline') await unplug(gm);
      act(gm, { type: 'upgrade' });
      act(gm, { type: 'roll', expression: '2d6' });
      await plugIn(gm);
      await agree(gm, bo);

      const after = bo.client.snapshot.confirmed;
      expect(versionOf(after)).toBe(2);
      const tries = ['poacher', 'sheet', 'skills', 'digging', 'tries'];
      expect(after.tokens).toEqual(withValueAt(before.tokens, tries, 1_000_000));
      expect(viewOf(after).actor('poacher')?.unreadable).toBeUndefined();

      const file = unwrap(await readTableFile(await fileOf(gm)));
      expect(file.chapters.map(({ opening }) => versionOf(opening.state))).toEqual([
        ...chapters.map(() => 1),
        2,
      ]);
      const earlier = chapters.flatMap(({ rows }) => rows);
      expect(file.chapters.flatMap(({ rows }) => rows).slice(0, earlier.length)).toEqual(earlier);
      expect(auditTableFile(file)).toMatchObject({ ok: true, mismatches: [], faults: [] });
    },
  );

  test('comes back upgraded from the relay’s disk', async () => {
    const { club, gm } = await open();
    act(gm, { type: 'repair', token: 'poacher' });
    await agree(gm);
    await club.stop();
    await club.start();
    const elsewhere = await club.guest(gm, '', 'seat');
    expect(elsewhere.client.snapshot.confirmed).toEqual(gm.client.snapshot.confirmed);
    expect(versionOf(elsewhere.client.snapshot.confirmed)).toBe(2);
  });
});

describe('release 1’s client', () => {
  test('plays until somebody uses something newer, and its unsent work arrives after a reload', async () => {
    const club = await Club.open();
    const gm = await release1Gm(club, 'open-tabletop');
    const [ann, bo] = [await release1Guest(club, gm, 'Ann'), await club.guest(gm, 'Bo')];
    act(bo, { type: 'roll', expression: '1d20' });
    await agree(gm, ann, bo);
    expect(gm.client.snapshot.link).toEqual({ kind: 'online' });
    await unplug(ann);
    say(ann, 'Said on the train.');
    ann.client.docs.commons.getText('journal').insert(0, 'Written on the train.');

    act(bo, { type: 'upgrade' });
    ann.cable.mend();
    for (const old of [gm, ann]) {
      await isTurnedAway(old);
      expect(old.client.snapshot.link.reason).toMatch(RELOAD);
    }
    expect(gm.client.snapshot.confirmed).not.toHaveProperty('version');
    say(gm, 'Said after being told.');
    const { prep, rules } = await loadRelease1();
    const editor = prep.openWorkshop(gm.client);
    unwrap(editor.addScene(rules.makeScene({ id: 'tower', name: 'Tower', width: 4, height: 4 })));
    editor.close();

    const reloaded = [await reload(club, gm), await reload(club, ann)];
    await agree(bo, ...reloaded);
    expect(said(bo)).toEqual(['Said after being told.', 'Said on the train.']);
    const facts = await factsOf((await club.guest(reloaded[0], '', 'seat')).client);
    expect(facts).toMatchObject({ journal: 'Written on the train.', scenes: [{ name: 'Tower' }] });
  });

  test('is served at another table of the same relay', async () => {
    const club = await Club.open();
    const newer = await club.gm();
    act(newer, { type: 'upgrade' });
    await agree(newer);
    const old = await release1Gm(club, 'celestial');
    say(old, 'Still here.');
    await agree(old);
    expect(said(old)).toEqual(['Still here.']);
  });

  test('has its HTTP routes answered at an upgraded table, and no socket', async () => {
    const club = await Club.open();
    const gm = await club.gm();
    act(gm, { type: 'upgrade' });
    await agree(gm);
    const key = gm.client.link('seat', '')?.split('=')[1] ?? '';
    const headers = { authorization: `Bearer ${key}`, 'darklantern-format': '1' };
    const path = `/api/tables/${gm.client.table}`;
    for (const route of ['', '/log/0/0', '/log/0/1', '/images', '/reach'])
      expect((await fetch(club.url + path + route, { headers })).status).toBe(200);

    const { cable } = await release1Device(club);
    const url = `${club.url.replace('http', 'ws')}${path}/rooms/0/prep`;
    const socket = new (cable.WebSocket as typeof WebSocket)(url, ['darklantern.1', key]);
    const closed = await new Promise<CloseEvent>((settle) => (socket.onclose = settle));
    expect(closed.reason).toMatch(RELOAD);
    expect(cable.received).toEqual([]);
  });

  test('refuses today’s table file as newer', async () => {
    const file = await fileOf(await (await Club.open()).gm());
    expect(await (await loadRelease1()).file.readTableFile(file)).toMatchObject({
      error: expect.stringContaining('newer version'),
    });
  });
});

describe('release 1’s data', () => {
  const expected: Expected = JSON.parse(readFileSync(pathOf('v1/expected.json'), 'utf8'));
  const link = unwrap(parseLink(expected.gmLink));

  test('on a relay is upgraded after a crash between the folder and its table', async () => {
    const club = await Club.open();
    await club.loseDisk();
    cpSync(pathOf('v1/relay'), club.data, { recursive: true });
    async function withDisk(step: (disk: Disk) => Promise<void> | void) {
      const disk = unwrap(openDataFolder(club.data));
      await step(disk);
      await disk.close();
    }

    await withDisk(async (disk) => {
      const write = () => Promise.reject(new Error('The power is cut.'));
      await expect(upgradeTable({ ...disk, write }, link.table)).rejects.toThrow('power');
      expect(needsUpgrade(disk, link.table)).toBe(true);
    });
    const stamp = JSON.parse(readFileSync(join(club.data, 'format.json'), 'utf8'));
    expect(stamp).toEqual({ format: RELAY_VERSION });

    await club.start();
    const device = await club.device();
    const gm = await club.sit(device, unwrap(await device.tables.join(link, '')));
    expect(await factsOf(gm.client)).toMatchObject(expected.sent);
    expect(versionOf(gm.client.snapshot.confirmed)).toBe(1);
    await club.stop();
    await withDisk((disk) => expect(needsUpgrade(disk, link.table)).toBe(false));
  });

  test('in a browser is untouched by an upgrade that cannot be written, and upgraded by the next', async () => {
    const values = new Map<string, Stored>([['format', '1']]);
    const [relay, store] = ['http://127.0.0.1', memoryStore(values)];
    const write = () => Promise.reject(new Error('The disk is full.'));
    expect(await openLocalTables({ relay, store: { ...store, write } })).toMatchObject({
      error: expect.stringContaining('The disk is full'),
    });
    expect(values.get('format')).toBe('1');
    unwrap(await openLocalTables({ relay, store }));
    expect(values.get('format')).toBe(String(BROWSER_VERSION));
  });
});

describe('a later release', () => {
  const UNKNOWN = { op: 'travel', token: 'hero' } as unknown as Effect;
  const UPGRADE: Effect = { op: 'set', path: ['version'], value: STATE_VERSION + 1 };

  /** A device whose relay's answers are rewritten on the way. */
  async function hearing(club: Club, of: Member, rewrite: (text: string) => string) {
    const fetch: typeof globalThis.fetch = async (...call) => {
      const response = await of.cable.fetch(...call);
      return new Response(rewrite(await response.text()), { status: response.status });
    };
    const { store, cable } = of;
    const options = { relay: club.url, store, WebSocket: cable.WebSocket, fetch };
    return club.tab(
      { store, cable, tables: unwrap(await openLocalTables(options)) },
      of.client.table,
    );
  }

  test('has an effect that `apply` refuses to skip', () => {
    expect(() => apply(BLANK_TABLE, [UNKNOWN])).toThrow(/“travel” is an effect from a newer/);
  });

  test.each([UNKNOWN, UPGRADE])(
    'stops a client at the effect $op, with its work kept',
    async (effect) => {
      const club = await Club.open({ limits: { chapterRows: 4 } });
      const gm = await club.gm();
      const ann = await club.guest(gm, 'Ann');
      await unplug(ann);
      say(ann, 'Unsent.');
      await ann.client.close();
      for (const text of ['One.', 'Two.', 'Three.']) say(gm, text);
      await agree(gm);

      ann.cable.mend();
      const stopped = await hearing(club, ann, (text) =>
        text.replace('"effects":[]', `"effects":[${JSON.stringify(effect)}]`),
      );
      await isTurnedAway(stopped);
      expect(stopped.client.snapshot.link.reason).toMatch(/newer version.*unsent work is kept/);
      expect(said(stopped)).toEqual(['Unsent.']);
      await agree(gm, await reload(club, stopped));
      expect(said(gm)).toEqual(['One.', 'Two.', 'Three.', 'Unsent.']);
    },
  );

  test('on the relay is named in the handshake, and play goes on', async () => {
    const club = await Club.open();
    const gm = await club.gm();
    const rules = (version: number) => `"versions":{"rules":${version}`;
    const tab = await hearing(club, gm, (text) =>
      text.replace(rules(RULES_VERSION), rules(RULES_VERSION + 1)),
    );
    say(tab, 'Still playing.');
    await agree(tab, gm);
    expect(tab.client.snapshot.link).toEqual({
      kind: 'online',
      reason: expect.stringMatching(RELOAD),
    });
    expect(said(gm)).toEqual(['Still playing.']);
  });
});
