// The built command, with a PATH that holds only stand-ins. They print what the real programs do, and open no socket.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwrap } from '@darklantern/rules';
import { parseCreateKey } from '@darklantern/table';
import { expect, onTestFinished, test } from 'vitest';
import { BUILT_COMMAND } from '../journeys/support/relay';
import { Club } from './club';
import { deviceAt } from './device';

const STAYS = 'setInterval(() => {}, 1000);';

/** Each run has an address of its own. Like the real one, it is slow to heed SIGTERM. */
const CLOUDFLARED = `
  console.error('2026-01-01T00:00:00Z INF Terms of Use (https://www.cloudflare.com/website-terms/)');
  console.error('2026-01-01T00:00:00Z INF |  https://run-' + process.pid + '.trycloudflare.com   |');
  process.on('SIGTERM', () => {});
  ${STAYS}`;

const CLOUDFLARED_OFFLINE = `
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exitCode = 1;`;

const TAILSCALE = `
  console.log('Funnel is not enabled on your tailnet.\\nTo enable, visit:\\n\\n  https://login.tailscale.com/f/funnel?node=n1');
  console.log('Available on the internet:\\n\\nhttps://den.tail1234.ts.net/\\n|-- proxy http://127.0.0.1:1\\n\\nPress Ctrl+C to exit.');
  ${STAYS}`;

function serve(standIns: Record<string, string>, ...flags: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'darklantern-'));
  const runsFile = join(folder, 'runs');
  writeFileSync(runsFile, '');
  const note = `require('fs').appendFileSync(${JSON.stringify(runsFile)}, JSON.stringify({ pid: process.pid, args: process.argv.slice(2) }) + '\\n');`;
  for (const [name, script] of Object.entries(standIns))
    writeFileSync(join(folder, name), `#!${process.execPath}\n${note}${script}`, { mode: 0o755 });
  const args = [BUILT_COMMAND, 'serve', '--port', '0', '--data', join(folder, 'data'), ...flags];
  const child = spawn(process.execPath, args, { env: { PATH: folder } });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  });
  const output = { printed: '', errors: '' };
  child.stdout.on('data', (chunk) => (output.printed += chunk));
  child.stderr.on('data', (chunk) => (output.errors += chunk));
  async function untilPrinted(pattern: RegExp): Promise<string> {
    while (!pattern.test(output.printed)) await once(child.stdout, 'data');
    return pattern.exec(output.printed)?.[0] ?? '';
  }
  const runs = (): { pid: number; args: string[] }[] =>
    readFileSync(runsFile, 'utf8')
      .split('\n')
      .flatMap((line) => (line ? JSON.parse(line) : []));
  return { child, closed, output, untilPrinted, runs };
}

/** An orphan that has ended keeps its id until it is reaped, which a container may never do. */
function isRunning(pid: number): boolean {
  try {
    return !/^State:\s+[ZX]/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

// Elsewhere the command also looks where installers put the real programs.
const onLinux = test.runIf(process.platform === 'linux');

onLinux('--share opens a tunnel, tells the app, restarts it and stops it on exit', async () => {
  const { child, closed, untilPrinted, runs } = serve({ cloudflared: CLOUDFLARED }, '--share');
  const url = await untilPrinted(/http:\/\/127\.0\.0\.1:\d+/);
  const createLink = await untilPrinted(/https:\/\/run-\S+#create=\w{32}/);
  const [first] = runs();
  expect(first.args).toEqual(['tunnel', '--no-autoupdate', '--url', url]);

  const { tables } = await deviceAt(url);
  const create = () => tables.create({ name: 'Crypt', system: 'open-tabletop', gmName: 'Mara' });
  expect(await create()).toMatchObject({ error: expect.stringContaining('create key') });
  await tables.setCreateKey(parseCreateKey(createLink) ?? '');
  const table = unwrap(await create());
  const publicUrl = async () => unwrap(await tables.reach(table)).publicUrl;
  expect(await publicUrl()).toBe(`https://run-${first.pid}.trycloudflare.com`);

  process.kill(first.pid, 'SIGKILL');
  await untilPrinted(/The tunnel has stopped[^]*That is a new address/);
  const [, second] = runs();
  expect(await publicUrl()).toBe(`https://run-${second.pid}.trycloudflare.com`);

  child.kill('SIGHUP');
  expect(await closed).toEqual([0, null]);
  expect(() => process.kill(second.pid, 0)).toThrow('ESRCH');
  expect(runs()).toHaveLength(2);
});

onLinux('the tunnel ends with a relay that is killed outright', async () => {
  const { child, untilPrinted, runs } = serve({ cloudflared: CLOUDFLARED }, '--share');
  await untilPrinted(/Friends can reach it/);
  const [{ pid }] = runs();
  onTestFinished(() => void (isRunning(pid) && process.kill(pid, 'SIGKILL')));
  expect(isRunning(pid)).toBe(true);
  child.kill('SIGKILL');
  await expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);
});

onLinux('a program that opens no tunnel says why, and the other is tried', async () => {
  const standIns = { cloudflared: CLOUDFLARED_OFFLINE, tailscale: TAILSCALE };
  const { output, untilPrinted, runs } = serve(standIns, '--share');
  expect(await untilPrinted(/(?<=Friends can reach it at )\S+(?=\n)/)).toBe(
    'https://den.tail1234.ts.net',
  );
  expect(output.printed).toContain('cloudflared: failed to request quick Tunnel');
  expect(output.printed).toContain('tailscale: https://login.tailscale.com/f/funnel?node=n1');
  expect(runs()[1].args).toEqual(['funnel', await untilPrinted(/(?<=127\.0\.0\.1:)\d+/)]);
});

onLinux.each([
  [['--share'], 'found no cloudflared or tailscale'],
  [['--share', '--public-url', 'https://den.test'], 'cannot be used with'],
  [['--public-url', 'den.test'], 'An address starts with http'],
  [['--public-url', 'https://den.test/lantern'], 'cannot live under a path'],
])('%j is refused by name', async (flags, words) => {
  const { closed, output } = serve({}, ...flags);
  expect(await closed).toEqual([1, null]);
  expect(output.errors).toContain(words);
});

test('every seat is told the public address, and only a GM the relay’s own', async () => {
  const publicAddress: { url: string | null } = { url: null };
  const club = await Club.open({ publicAddress });
  const device = await club.device();
  await device.tables.setCreateKey(parseCreateKey(club.relay?.createLinks[0] ?? '') ?? '');
  const gm = await club.gm(device.store);
  const ann = await club.guest(gm, 'Ann');
  expect(unwrap(await gm.tables.reach(gm.client.table)).publicUrl).toBeNull();
  publicAddress.url = 'https://den.test';
  expect(unwrap(await ann.tables.reach(gm.client.table))).toMatchObject({
    publicUrl: 'https://den.test',
    addresses: [],
  });
});
