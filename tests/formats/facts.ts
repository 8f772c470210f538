import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '@darklantern/rules';
import type { LogEntry, TableClient } from '@darklantern/table';
import { openSketches } from '@darklantern/table/commons';
import { openPrepEditor } from '@darklantern/table/prep';

function lineOf(entry: LogEntry) {
  if (!('row' in entry)) return { id: entry.id, action: entry.action };
  const { seat, action, offline, outcome } = entry.row;
  const faces = outcome.dice.map(({ face }) => face);
  return { id: entry.id, seat, type: action.type, offline, faces, card: outcome.card };
}

/** What a GM finds at a table, in terms that should outlast any change of format. */
export async function factsOf(client: TableClient) {
  while (client.snapshot.hasEarlier) unwrap(await client.loadEarlier());
  const { state, log } = client.snapshot;
  const [editor, sketches] = [openPrepEditor(client), openSketches(client)];
  const boards = editor.scenes.flatMap(({ id, status }) => {
    const board = editor.board(id);
    return board ? { ...board, status, sketches: sketches.list(id).length } : [];
  });
  editor.close();
  sketches.close();

  const notebook = await client.notebook();
  // Being online does not wait for the pages.
  while (client.snapshot.link.kind === 'online' && !notebook.isCaughtUp) await sleep(10);
  const pages = notebook.pages
    .slice(1)
    .map(({ id, title, access }) => ({ title, access, content: notebook.content(id) }));

  const images = [];
  for (const { scene } of boards) {
    const image = scene.art && unwrap(await client.images.get(scene.art.hash));
    const bytes = image && new Uint8Array(await image.arrayBuffer());
    if (bytes) images.push(createHash('sha256').update(bytes).digest('hex'));
  }
  return {
    name: state.settings.name,
    seats: Object.values(state.seats)
      .map(({ name, role }) => `${name}, ${role}`)
      .sort(),
    invite: client.link('invite', ''),
    log: log.map(lineOf).sort((a, b) => (a.id < b.id ? -1 : 1)),
    scenes: boards.map(({ scene, tokens, status, sketches }) => ({
      name: scene.name,
      status,
      sketches,
      walls: Object.keys(scene.walls).length,
      secretDoors: Object.values(scene.walls).filter(({ kind }) => kind === 'secret').length,
      notes: Object.values(scene.notes).map(({ title }) => title),
      tokens: tokens.map((one) => `${one.name}, ${one.presence}, at ${one.col},${one.row}`).sort(),
    })),
    images,
    // Release 1 has only the journal.
    ...(pages.length > 0 && { pages }),
    journal: client.docs.commons.getText('journal').toString(),
  };
}

/** The contents of a version's `expected.json`. */
export interface Expected {
  readonly gmLink: string;
  readonly playerLink: string;
  /** The table as the relay has it. */
  readonly sent: Awaited<ReturnType<typeof factsOf>>;
  /** The same with the GM's offline work, as the browser and the table file have it. */
  readonly withUnsent: Awaited<ReturnType<typeof factsOf>>;
}
