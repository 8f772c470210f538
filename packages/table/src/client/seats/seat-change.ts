import type { Store } from '../../storage/store';
import type { Head } from '../../protocol/wire';
import { credentialsChanges, readLogCursor, storePathsOf, type Credentials } from '../core/context';
import { idsIn } from '../log/lost-rows';
import { Mailbox } from '../mailbox/mailbox';
import { storedEntries } from '../log/packed-chapters';
import { loadDoc, unsentUnder } from '../core/synced-doc';
import type { Snapshot, TableClient } from '../core/types';

/** How long a seat that is being given up may take to send its work. */
const SEND_PATIENCE_MS = 20_000;

/** Makes it this browser's seat at its table. `invite` is the one that it was taken with. */
export function keepSeat(
  store: Store,
  held: Pick<Credentials, 'table' | 'seat' | 'key'>,
  { role, name, system }: Head,
  invite: string | undefined,
): Promise<void> {
  const changes = credentialsChanges({ ...held, role, name, system, openedAt: Date.now() });
  if (invite) changes.push([storePathsOf(held).invite, invite]);
  return store.write(changes);
}

/** The changes of a seat that are stored here, and that the relay has not confirmed. */
export async function countUnsent(store: Store, credentials: Credentials): Promise<number> {
  const paths = storePathsOf(credentials);
  const cursor = readLogCursor(await store.get(paths.cursor));
  if (!cursor) return 0;
  const mailbox = new Mailbox(credentials.seat, (await loadDoc(store, paths.mailbox)).doc);
  mailbox.readInbox();
  for (const id of idsIn(await storedEntries({ store, paths }, cursor))) mailbox.noteAnswered(id);
  const docs = (['commons', 'prep'] as const).map((name) => paths.doc(cursor.edition, name));
  const tallies = await Promise.all(docs.map((prefix) => store.list(unsentUnder(prefix))));
  const edits = tallies.flat().reduce((sum, [, count]) => sum + Number(count), 0);
  const marks = await Promise.all(
    [paths.unsentImages, paths.unsentPages].map((at) => store.keys(at)),
  );
  return mailbox.pending.length + edits + marks.flat().length;
}

const isOver = ({ link, saving }: Snapshot) =>
  link.kind === 'online' ? saving.waiting === 0 : link.kind !== 'connecting';

/** Closes a client once it has sent all that it can. */
export async function sendAndClose(client: TableClient): Promise<void> {
  await new Promise<void>((settle) => {
    const timer = setTimeout(settle, SEND_PATIENCE_MS);
    client.subscribe((snapshot) => {
      if (!isOver(snapshot)) return;
      clearTimeout(timer);
      settle();
    });
  });
  await client.close();
}
