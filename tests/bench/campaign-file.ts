// Exporting and verifying each run in a process of their own, whose peak memory is theirs alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { unwrap } from '@darklantern/rules';
import { parseLink } from '@darklantern/table';
import { writeTableFile } from '@darklantern/table/file';
import { openSettled } from '../sync/device';
import { quietDevice } from '../sync/party';

const PROBE = `process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(JSON.stringify({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 }));
});`;

/** Undefined where the program fails, which it says why on standard error. */
export async function costOf(
  args: string[],
): Promise<{ cpuMs: number; peakMb: number } | undefined> {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const child = spawn(process.execPath, ['--import', probe, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  return status === 0 ? JSON.parse(output.join('').trim().split('\n').at(-1) ?? '') : undefined;
}

/** Takes a seat in an empty browser, through the relay at an address. */
export async function sitAt(relay: string, link: string) {
  const device = await quietDevice(relay);
  return openSettled(device, unwrap(await device.tables.join(unwrap(parseLink(link)), '')));
}

/** A GM's browser fetches the whole log into a store that is in memory, and writes the file. */
export async function exportTable(link: string, path: string): Promise<void> {
  const client = await sitAt(new URL(link).origin, link);
  const file = await writeTableFile(unwrap(await client.archive('used')));
  await client.close();
  if (file.ok) return pipeline(file.value.stream(), createWriteStream(path));
  console.error(file.error);
  process.exitCode = 1;
}
