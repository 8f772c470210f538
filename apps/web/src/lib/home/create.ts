import { fail, SYSTEMS, type Id, type Result, type SystemId } from '@darklantern/rules';
import type { LocalTables } from '@darklantern/table';
import { openPrepEditor } from '@darklantern/table/prep';
import { notFetched } from '$lib/loading/wording';

/** Makes a table that opens on the demo dungeon. */
export async function createDemo(tables: LocalTables, system: SystemId): Promise<Result<Id>> {
  const demo = await import('$lib/demo/dungeon').catch(() => undefined);
  if (!demo) return fail(notFetched('The demo'));
  const { scene, tokens } = demo.demoDungeon(SYSTEMS[system]);
  const made = await tables.create({ name: scene.name, system, gmName: 'GM' });
  const client = made.ok ? await tables.open(made.value) : made;
  if (!client.ok) return client;
  const prep = openPrepEditor(client.value);
  const added = prep.addScene(scene, tokens);
  const shown = added.ok ? prep.show(added.value) : added;
  prep.close();
  await client.value.close();
  return shown.ok ? made : shown;
}

export function createTable(tables: LocalTables, system: SystemId): Promise<Result<Id>> {
  const day = new Date().toLocaleDateString('en', { day: 'numeric', month: 'long' });
  return tables.create({ name: `Table of ${day}`, system, gmName: 'GM' });
}
