// Wrote the two spoiled sheets in evenings/rules-1. Later releases refuse to spoil one, so it runs
// only in a checkout of release 1 (611d958), with tests/formats as of the commit that added it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startRelay } from '@darklantern/relay';
import { SYSTEMS, unwrap, type Action, type SystemId } from '@darklantern/rules';
import { BARREL, CRYPT, heroesOf } from '../evenings/crypt';
import { Group } from '../evenings/group';

const data = mkdtempSync(join(tmpdir(), 'darklantern-'));
const relay = unwrap(await startRelay({ port: 0, data }));

/** The table and its barrel have empty names, which release 1 allowed. Ann plays every hero. */
async function record(name: string, system: SystemId, actions: readonly Action[]): Promise<void> {
  const group = await Group.gather(relay.url, '', system);
  const tokens = [...heroesOf(SYSTEMS[system], [group.ann.seat]), { ...BARREL, name: '' }];
  await group.play(group.gm.seat, { type: 'publish', scene: CRYPT, tokens, show: true });
  for (const action of actions) await group.play(group.ann.seat, action);
  const { file, state } = await group.leave();
  const write = (ending: string, contents: string | Uint8Array) =>
    writeFileSync(new URL(`../evenings/rules-1/${name}.${ending}`, import.meta.url), contents, {
      flag: 'wx',
    });
  write('darklantern', file);
  write('state.json', `${JSON.stringify(state)}\n`);
}

// The level's hit points pass the limit, and its advances are then written over a blank sheet.
await record('blanked-sheet', 'ultra-bastard', [
  { type: 'sheet', token: 'sellsword', path: ['hitPoints'], value: 100_000 },
  { type: 'act', actor: 'sellsword', offer: 'level:roll' },
]);

// One more try passes the limit. Nothing writes after it, so the rest of the sheet is still there.
await record('unreadable-sheet', 'stargazer', [
  {
    type: 'sheet',
    token: 'poacher',
    path: ['skills', 'digging'],
    value: { name: 'Digging', tries: 1_000_000 },
  },
  { type: 'act', actor: 'poacher', offer: 'skill:digging' },
]);

await relay.close();
rmSync(data, { recursive: true });
