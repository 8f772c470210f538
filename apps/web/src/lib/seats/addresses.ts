import type { Id } from '@darklantern/rules';
import { localTables } from '$lib/browser/tables';

export const isLoopback = (origin: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);

/** Where the relay can be reached on its own network; nowhere, if it listens on loopback alone. */
export async function lanOrigins(table: Id): Promise<readonly string[]> {
  const tables = await localTables();
  const reach = tables.ok ? await tables.value.reach(table) : tables;
  return reach.ok ? reach.value.addresses : [];
}
