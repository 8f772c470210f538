// Plays an evening under each game system, through the real client and relay, and keeps its log.
// Run it once for each new RULES_VERSION: npx tsx tests/formats/record-evenings.ts [system...]
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startRelay } from '@darklantern/relay';
import { RULES_VERSION, SYSTEM_IDS, unwrap } from '@darklantern/rules';
import { playEvening } from './evenings/evening';
import { Group } from './evenings/group';

const folder = fileURLToPath(new URL(`evenings/rules-${RULES_VERSION}/`, import.meta.url));
const named = process.argv.slice(2);
const systems = SYSTEM_IDS.filter((id) => named.length === 0 || named.includes(id)).filter(
  (id) => !existsSync(`${folder}${id}.darklantern`),
);
if (systems.length === 0) {
  console.error(`${folder} has nothing left to record. An evening is never written again.`);
  process.exit(1);
}
mkdirSync(folder, { recursive: true });

const data = mkdtempSync(join(tmpdir(), 'darklantern-'));
const limits = { chapterRows: 250, actionsPerSecond: 1000, workMsPerSecond: 1000 };
const relay = unwrap(await startRelay({ port: 0, data, limits }));
try {
  for (const system of systems) {
    const group = await Group.gather(relay.url, 'The Crypt', system);
    const missing = await playEvening(group, system);
    const { file, state } = await group.leave();
    if (missing.length > 0) {
      console.error(`Not kept: the ${system} evening had no ${missing.join(', ')}. Run it again.`);
      process.exitCode = 1;
      continue;
    }
    writeFileSync(`${folder}${system}.state.json`, `${JSON.stringify(state)}\n`);
    writeFileSync(`${folder}${system}.darklantern`, file);
    console.log(`Wrote ${folder}${system}.darklantern`);
  }
} finally {
  await relay.close();
  rmSync(data, { recursive: true });
}
