import { fail, ok, type Id, type Result } from '@darklantern/rules';
import { messageOf } from '../protocol/json';
import { hashText, randomKey, seatIdOf } from '../protocol/keys';
import { makeLink, type TableLink } from '../protocol/links';
import { packChapters } from '../protocol/lazy-chapters';
import { browserStore } from '../storage/browser';
import { memoryStore, type Store } from '../storage/store';
import type { Head } from '../protocol/wire';
import { planRestore } from './restoring/archive';
import { foundTable } from './new-table';
import {
  CREATE_KEY,
  isFounder,
  orNothing,
  storePathsOf,
  readCredentials,
  CREDENTIALS,
  type Credentials,
} from './core/context';
import { upgradeBrowserData } from './core/format';
import { openClient } from './open';
import { RelayCalls, type Network } from './core/relay';
import { countUnsent, keepSeat, sendAndClose } from './seats/seat-change';
import { seatClaimsIn } from './seats/seat-claims';
import type { Displaced, LinkPreview, LocalTables } from './core/types';

export interface LocalTablesOptions {
  /** The relay's http origin. */
  readonly relay: string;
  /** IndexedDB where there is one, and otherwise memory. */
  readonly store?: Store;
  /** Node 20 has none of its own: pass the one from `ws`. */
  readonly WebSocket?: unknown;
  readonly fetch?: typeof fetch;
  /** Where `online`, `offline` and signs of use are heard. In a browser it is the window. */
  readonly events?: EventTarget;
}

/** How long making a table waits to hear whether the relay will have it. */
const CREATE_PATIENCE_MS = 2000;

const NO_CREDENTIALS = fail(
  'This browser has no seat at that table. Open an invite link, or your own GM or seat link.',
);

async function guarded<T>(step: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof Error && error.name === 'VersionError')
      return fail(
        'This browser’s tables were stored by a newer version of Dark Lantern. Reload to update.',
      );
    return fail(
      `This browser’s storage could not be used (${messageOf(error)}). Nothing in it has been changed.`,
    );
  }
}

/** What following a link comes to: the seat held already, or what the relay says of its key. */
type LinkTarget =
  /** With `invite`, a restore has lost that seat, and this is what to ask for it back with. */
  | { readonly held: Credentials; readonly invite?: string }
  | { readonly head: Head; readonly relay: RelayCalls; readonly displaced?: Credentials };

function localTablesIn(store: Store, network: Network): LocalTables {
  const credentialsFor = async (table: Id) => readCredentials(await store.get(CREDENTIALS + table));
  const callsFor = ({ table, key }: Pick<Credentials, 'table' | 'key'>) =>
    new RelayCalls(network, table, key);
  /** A join whose answer was lost is tried again with the same key, and so makes one seat. */
  const joining = new Map<string, string>();

  /** Another tab may have updated the store since this one opened it. */
  const checked = <T>(step: () => Promise<Result<T>>) =>
    guarded(async () => {
      const usable = await upgradeBrowserData(store);
      return usable.ok ? step() : usable;
    });

  const withCredentials = <T>(table: Id, step: (credentials: Credentials) => Promise<Result<T>>) =>
    checked(async () => {
      const credentials = await credentialsFor(table);
      return credentials ? step(credentials) : NO_CREDENTIALS;
    });

  async function follow(link: TableLink): Promise<Result<LinkTarget>> {
    const held = await credentialsFor(link.table);
    if (link.kind === 'none') return held ? ok({ held }) : NO_CREDENTIALS;
    if (held?.key === link.key) return ok({ held });
    if (held && link.kind === 'seat' && isFounder(held))
      return fail(
        'This browser holds the GM’s seat at that table. Open the link in a private window.',
      );
    if (held && (link.kind === 'invite' || (link.kind === 'co-gm' && held.role === 'gm'))) {
      const own = isFounder(held) ? undefined : await callsFor(held).head();
      if (!own || own.ok || own.code !== 'no-seat') return ok({ held });
    }
    const relay = callsFor(link);
    const head = await relay.head();
    if (!head.ok) return fail(head.error);
    if (!held) return ok({ head: head.value, relay });
    const standing = await standingOf(held);
    const mayAskWithIt = head.value.seat === null && head.value.role === held.role;
    if (mayAskWithIt && (standing === 'unknown' || standing === 'asked'))
      return ok({ held, invite: link.key });
    const isLost = standing === 'removed' || standing === 'moved';
    return ok({ head: head.value, relay, displaced: isLost ? undefined : held });
  }

  async function standingOf(held: Credentials) {
    if ((await store.get(storePathsOf(held).removed)) !== undefined) return 'removed';
    const standing = await callsFor(held).seatStanding(held.seat);
    return standing.ok ? standing.value : undefined;
  }

  const describe = async (seat: Credentials): Promise<Displaced> => ({
    link: makeLink(network.origin, seat.table, 'seat', seat.key),
    role: seat.role,
    unsent: (await orNothing(countUnsent(store, seat))) ?? 0,
  });

  /** Whatever cannot be sent stays stored under that seat, and goes when it is taken up again. */
  async function sendWorkOf(seat: Credentials): Promise<void> {
    if ((await describe(seat)).unsent === 0) return;
    const client = await orNothing(openClient(store, network, seat));
    if (client?.ok) await sendAndClose(client.value);
  }

  async function sit(head: Head, relay: RelayCalls, name: string): Promise<Result<Id>> {
    const { table } = relay;
    const key = head.seat === null ? (joining.get(relay.key) ?? randomKey()) : relay.key;
    if (head.seat === null) {
      joining.set(relay.key, key);
      const taken = await relay.takeSeat(name, hashText(key));
      if (!taken.ok) return fail(taken.error);
    }
    const seat = head.seat ?? seatIdOf(hashText(key));
    await keepSeat(store, { table, seat, key }, head, head.seat === null ? relay.key : undefined);
    joining.delete(relay.key);
    return ok(table);
  }

  return {
    async list() {
      const stored = (await orNothing(store.list(CREDENTIALS))) ?? [];
      return stored
        .flatMap(([, stored]) => readCredentials(stored) ?? [])
        .map(({ key, ...known }) => known)
        .sort((a, b) => b.openedAt - a.openedAt);
    },

    create: ({ name, system, gmName }) =>
      checked(async () => {
        const archive = foundTable(name, system, gmName);
        if (!archive.ok) return archive;
        const plan = await planRestore(store, archive.value, 'yield');
        if (!plan.ok) return plan;
        const { credentials, cursor, log, changes } = plan.value;
        const { chapters, bulk } = packChapters(archive.value.chapters);
        const sent = await callsFor(credentials).install(
          {
            restores: 0,
            edition: cursor.edition,
            over: 'none',
            chapters,
            bulk: [...bulk.values()],
          },
          (await store.get(CREATE_KEY))?.toString(),
          CREATE_PATIENCE_MS,
        );
        if (!sent.ok && sent.code === 'create-key') return fail(sent.error);
        const known = JSON.stringify({ ...cursor, restores: sent.ok ? 0 : null });
        await store.write([...log, ...changes, [storePathsOf(credentials).cursor, known]]);
        return ok(credentials.table);
      }),

    peek: (link) =>
      checked<LinkPreview>(async () => {
        const target = await follow(link);
        if (!target.ok) return target;
        if ('held' in target.value) return ok({ name: target.value.held.name, seated: true });
        const { head, displaced } = target.value;
        const displaces = displaced && { displaces: await describe(displaced) };
        return ok({ name: head.name, seated: head.seat !== null, ...displaces });
      }),

    join: (link, name) =>
      checked(async () => {
        const target = await follow(link);
        if (!target.ok) return target;
        if ('held' in target.value) {
          const { held, invite } = target.value;
          if (invite) await store.write([[storePathsOf(held).invite, invite]]);
          return ok(link.table);
        }
        const { head, relay, displaced } = target.value;
        if (displaced) await sendWorkOf(displaced);
        return sit(head, relay, name);
      }),

    claims: seatClaimsIn(store, network, checked),

    open: (table, onProgress) =>
      withCredentials(table, (credentials) => openClient(store, network, credentials, onProgress)),

    async forget(table) {
      const keys = [CREDENTIALS + table, ...(await store.keys(`tables/${table}/`))];
      await store.write(keys.map((key) => [key, null]));
    },

    setCreateKey: (key) => store.write([[CREATE_KEY, key]]),

    restore: (archive, claim = 'replace', onProgress) =>
      checked(async () => {
        const plan = await planRestore(store, archive, claim).catch((error: unknown) =>
          fail(`That backup cannot be read (${messageOf(error)}).`),
        );
        if (!plan.ok) return plan;
        const { storeInSteps } = await import('./restoring/restore-steps');
        const stored = await storeInSteps(store, plan.value, archive, onProgress);
        if (!stored.ok) return stored;
        const tabs = store.openChannel?.(storePathsOf(plan.value.credentials).cursor);
        tabs?.postMessage('replaced');
        tabs?.close();
        return ok(plan.value.credentials.table);
      }),

    withStore: (table, step) => withCredentials(table, (credentials) => step(store, credentials)),

    reach: (table) => withCredentials(table, (credentials) => callsFor(credentials).reach()),
  };
}

export function openLocalTables(options: LocalTablesOptions): Promise<Result<LocalTables>> {
  return guarded(async () => {
    const store = options.store ?? ('indexedDB' in globalThis ? browserStore() : memoryStore());
    const usable = await upgradeBrowserData(store);
    if (!usable.ok) return usable;
    return ok(
      localTablesIn(store, {
        origin: options.relay.replace(/\/+$/, ''),
        fetch: options.fetch ?? ((...call) => fetch(...call)),
        WebSocket: options.WebSocket as typeof WebSocket | undefined,
        events: options.events ?? ('addEventListener' in globalThis ? globalThis : undefined),
      }),
    );
  });
}
