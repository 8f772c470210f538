import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { HashSchema, type Id, type Seat, versionToHold } from '@darklantern/rules';
import type { RelayAddresses } from '@darklantern/table';
import {
  assetTypeOf,
  decodeLogUpload,
  canFollow,
  checkWire,
  RELOAD,
  stateVersionOf,
  VERSION_HEADERS,
  WIRE_VERSION,
  grant,
  hashText,
  SeatAskedForSchema,
  INVITE_HEADER,
  MOST_REMOVED_AT_ONCE,
  KEY_PATTERN,
  NO_SEAT,
  parseJson,
  EntryRefSchema,
  REFUSAL_STATUS,
  refuse,
  seatWithKey,
  sizeInWords,
  tableIdOf,
  toColumns,
  type HostedTable,
  type Limits,
  type Reply,
} from '@darklantern/table/host';
import * as v from 'valibot';
import { sendCompressed, unpacked } from './compress';
import { NO_IMAGE, type Images } from './images';
import type { TableStore } from './storage/contract';
import type { Tables } from './tables';

export interface Api {
  readonly tables: Tables;
  readonly images: Images;
  readonly limits: Limits;
  readonly createKey: string | undefined;
  reach(): RelayAddresses;
}

interface Call extends Api {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly id: Id;
  readonly key: string;
  /** The newest state version that the caller knows. */
  readonly stateVersion: number;
  readonly query: URLSearchParams;
  /** The groups of the route's pattern. */
  readonly parts: readonly string[];
}

/** It gives JSON to send, or undefined where it has answered by itself. */
type Route = (call: Call) => Promise<Reply<unknown>>;

const JOIN_BYTES = 4096;
const HELD_SEAT_BYTES = 1024 * 1024;
const HASH_BYTES_IN_A_LIST = 80;
const NO_ROUTE = refuse('missing', 'The relay has no such route.');
const NEEDS_CREATE_KEY = refuse(
  'create-key',
  'Making a table on this relay needs its create key. Open the link that the relay printed when it started, or ask whoever runs it.',
);

const lengthOf = ({ headers }: IncomingMessage) => Number(headers['content-length'] ?? NaN);
const NO_LENGTH = refuse('invalid', 'An upload must state its length.');

async function readBody(request: IncomingMessage, most: number): Promise<Reply<Buffer>> {
  const length = lengthOf(request);
  if (Number.isNaN(length)) return NO_LENGTH;
  if (length > most)
    return refuse(
      'too-large',
      `That is ${sizeInWords(length)}, and the limit is ${sizeInWords(most)}.`,
    );
  return grant(Buffer.concat(await request.toArray()));
}

const seated =
  (
    route: (
      call: Call & { readonly store: TableStore },
      table: HostedTable,
      seat: Seat,
    ) => Promise<Reply<unknown>>,
  ): Route =>
  (call) =>
    call.tables.use(call.id, (table, store) => {
      const seat = seatWithKey(table.log.state, call.key);
      if (!seat) return NO_SEAT;
      const quota = call.tables.quotaOf(table, seat);
      if (quota.openRequests >= call.limits.requests || !quota.requests.spend())
        return refuse('too-fast', 'This seat is asking too much of the relay. Wait a moment.');
      quota.openRequests++;
      finished(call.response, () => quota.openRequests--);
      return route({ ...call, store }, table, seat);
    });

/** Only a client that is about to follow the log asks whether it `holds` an entry. Any other caller is answered, if it knows the table's game system. */
const head: Route = ({ tables, id, key, query, stateVersion }) => {
  const [chapter, index, digest] = query.get('holds')?.split('.') ?? [];
  const entryRef = { chapter: Number(chapter), index: Number(index), digest };
  const asked = v.is(EntryRefSchema, entryRef) ? entryRef : undefined;
  return tables.use(id, async (table) => {
    const reply = await table.head(key, asked);
    const { state } = table.log;
    const isTooOld = asked
      ? !canFollow(stateVersion, state)
      : stateVersion < versionToHold(['system'], state.system);
    return reply.ok && isTooOld ? RELOAD : reply;
  });
};

const install: Route = async ({ tables, limits, createKey, request, id, key }) => {
  if (tableIdOf(key) !== id) return refuse('no-seat', 'Only its GM can put a table on a relay.');
  const offered = String(request.headers['darklantern-create-key']);
  // Hashes are compared, so that the time taken tells nothing of the key.
  const mayCreate =
    createKey === undefined || hashText(offered) === hashText(encodeURIComponent(createKey));
  if (!mayCreate && !(await tables.has(id))) return NEEDS_CREATE_KEY;
  const sent = await readBody(request, limits.restore);
  const body = sent.ok ? await unpacked(request, sent.value, limits.restore) : sent;
  if (!body.ok) return body;
  const upload = decodeLogUpload(body.value);
  return upload ? tables.install(id, key, upload) : refuse('invalid', 'That is not a table.');
};

const JoinSchema = v.object({ name: v.string(), keyHash: HashSchema });

const join: Route = async ({ tables, request, id, key }) => {
  const body = await readBody(request, JOIN_BYTES);
  if (!body.ok) return body;
  const asked = parseJson(body.value.toString());
  if (!v.is(JoinSchema, asked)) return refuse('invalid', 'That is not a request for a seat.');
  return tables.use(id, (table) => table.seat(key, asked.name, asked.keyHash));
};

const seatStanding: Route = ({ tables, id, key, query }) =>
  tables.use(id, (table) => grant(table.seatRequests.standingOf(key, query.get('of'))));

const seatsToClaim: Route = ({ tables, id, key }) =>
  tables.use(id, (table) => table.seatRequests.claimable(key));

const withdrawSeatRequest: Route = ({ tables, id, key }) =>
  tables.use(id, (table) => grant(table.seatRequests.withdraw(key)));

const askForSeat: Route = async ({ tables, request, id, key }) => {
  const invite = String(request.headers[INVITE_HEADER]);
  const invited = await tables.use(id, (table) => table.seatRequests.checkInvite(invite));
  const body = invited.ok ? await readBody(request, HELD_SEAT_BYTES) : invited;
  if (!body.ok) return body;
  const held = v.safeParse(SeatAskedForSchema, parseJson(body.value.toString()));
  if (!held.success) return refuse('invalid', 'That is not a request for a seat.');
  return tables.use(id, (table) => table.seatRequests.ask(key, invite, held.output));
};

const answerSeatRequest = seated(async ({ parts: [asker = '', answer] }, table, seat) =>
  seat.role === 'gm' ? table.answerSeatRequest(seat.id, asker, answer === 'admit') : NO_ROUTE,
);

async function entriesAskedFor({ parts: [restores, number], query }: Call, table: HostedTable) {
  const { log } = table;
  if (Number(restores) !== log.meta.restores)
    return refuse('conflict', 'The table has been restored.');
  const from = Number(query.get('from')) || 0;
  const entries = await table.fetchSaved(() => log.fetchChapter(Number(number), from));
  const isMissing = entries.ok && entries.value.length === 0 && from === 0;
  return isMissing ? refuse('missing', 'The relay does not have that part of the log.') : entries;
}

/** Their number, and then an entry a line, so that an answer which is cut off is of use. */
const chapterLines = seated(async (call, table) => {
  const entries = await entriesAskedFor(call, table);
  if (!entries.ok) return entries;
  const lines = [entries.value.length, ...entries.value, ''].join('\n');
  return sendCompressed(call, 'text/plain; charset=utf-8', lines);
});

/** Columns cost the relay time, which must not be missed by the table's sockets. */
const SPARE_WORK_MS = 5000;

const piece = seated(async (call, table, seat) => {
  const text = await table.log.fetchPiece(call.parts[0] ?? '');
  if (text === undefined) return refuse('missing', 'The relay does not have that part of a scene.');
  const { work } = call.tables.quotaOf(table, seat);
  return call.query.has('columns') && work.left > SPARE_WORK_MS
    ? sendCompressed(
        call,
        'text/plain; charset=utf-8',
        work.time(() => toColumns(text)),
      )
    : sendCompressed(call, 'application/json', text);
});

const listBundles = seated((_, table, seat) => {
  const { names } = table.oldRowsOf(seat);
  return table.whenSaved(() => names);
});

const getBundle = seated(async ({ parts: [name = ''], response }, table, seat) => {
  const text = await table.oldRowsOf(seat).fetch(name);
  if (text === undefined) return refuse('missing', 'The relay does not have those private rows.');
  response.setHeader('content-type', 'text/plain; charset=utf-8').end(text);
  return grant(undefined);
});

const postBundle = seated(async ({ tables, limits, request, id }, _, seat) => {
  // Release 1 let one row be larger than a player's whole mailbox.
  const body = await readBody(request, 4 * limits.desk.player);
  // The table may have been closed while that arrived.
  return body.ok ? tables.use(id, (table) => table.takeOldRows(seat, body.value.toString())) : body;
});

const listImages = seated(async ({ store }, _, seat) =>
  seat.role === 'gm' ? grant(await store.assets.list()) : NO_ROUTE,
);

const listAssets = seated(async ({ images, id, store }, _, seat) =>
  seat.role === 'gm' ? grant(await images.describe({ id, store })) : NO_ROUTE,
);

/** Answers with those that it keeps, since they are in use. */
const removeAssets = seated(async ({ images, tables, id, request }, _, seat) => {
  if (seat.role !== 'gm') return NO_ROUTE;
  const body = await readBody(request, MOST_REMOVED_AT_ONCE * HASH_BYTES_IN_A_LIST);
  if (!body.ok) return body;
  const hashes = parseJson(body.value.toString());
  if (!v.is(v.array(HashSchema), hashes)) return refuse('invalid', 'That is not a list of hashes.');
  // The table may have been closed while that arrived.
  return tables.use(id, async (table, store) => {
    const used = table.usedAssets();
    const unused = hashes.filter((hash) => !used.has(hash));
    await images.remove({ id, store }, unused);
    table.announceImage();
    return grant(hashes.filter((hash) => used.has(hash)));
  });
});

/** Of those that the seat knows of, so that it tells a player of no secret image. */
const missingPictures = seated(async ({ store }, table, seat) => {
  const held = new Set(await store.assets.list());
  return grant([...table.picturesOf(seat)].filter((hash) => !held.has(hash)));
});

/** A player gets one answer for a secret image and for a missing one. */
const getImage = seated(async ({ store, parts: [hash = ''], response }, table, seat) => {
  if (!table.mayFetch(seat, hash)) return NO_IMAGE;
  const file = await store.assets.read(hash);
  if (!file) return NO_IMAGE;
  try {
    const type = assetTypeOf(file.start) ?? 'application/octet-stream';
    if (type.startsWith('audio/') && !table.mayFetch(seat, hash, true)) return NO_IMAGE;
    response.writeHead(200, { 'content-type': type, 'content-length': file.bytes });
    await pipeline(file.chunks(), response);
    return grant(undefined);
  } finally {
    await file.close();
  }
});

const putImage = seated(async ({ images, id, store, parts: [hash = ''], request }, table, seat) => {
  const length = lengthOf(request);
  if (Number.isNaN(length)) return NO_LENGTH;
  const written = await images.write({ id, store }, seat, hash, request, length);
  if (written.ok) table.announceImage(hash);
  return written;
});

/** A player is told the public address alone, for their own link. */
const reach = seated(async (call, _, seat) => {
  const all = call.reach();
  if (seat.role === 'gm') return grant(all);
  return all.publicUrl === undefined ? NO_ROUTE : grant({ ...all, addresses: [] });
});

const ROUTES: readonly [RegExp, Route][] = [
  [/^GET $/, head],
  [/^PUT $/, install],
  [/^POST \/seats$/, join],
  [/^GET \/seats$/, seatsToClaim],
  [/^GET \/seat$/, seatStanding],
  [/^POST \/seat-requests$/, askForSeat],
  [/^POST \/seat-requests\/withdraw$/, withdrawSeatRequest],
  [/^POST \/seat-requests\/(s[0-9a-f]{11})\/(admit|decline)$/, answerSeatRequest],
  [/^GET \/log\/(\d{1,9})\/(\d{1,6})$/, seated(entriesAskedFor)],
  [/^GET \/log\/(\d{1,9})\/(\d{1,6})\/lines$/, chapterLines],
  [/^GET \/bulk\/([0-9a-f]{64})$/, piece],
  [/^GET \/old-rows$/, listBundles],
  [/^POST \/old-rows$/, postBundle],
  [/^GET \/old-rows\/([0-9a-f-]{66})$/, getBundle],
  [/^GET \/time$/, seated(async () => grant(Date.now()))],
  [/^GET \/assets$/, listAssets],
  [/^POST \/assets\/remove$/, removeAssets],
  [/^GET \/images$/, listImages],
  [/^GET \/images\/missing$/, missingPictures],
  [/^GET \/images\/([0-9a-f]{64})$/, getImage],
  [/^PUT \/images\/([0-9a-f]{64})$/, putImage],
  [/^GET \/reach$/, reach],
];

export function sendReply(response: ServerResponse, reply: Reply<unknown>): void {
  if (response.headersSent) return;
  response.setHeader('content-type', 'application/json');
  if (!reply.ok)
    response.statusCode = reply.code === 'unreachable' ? 503 : REFUSAL_STATUS[reply.code];
  response.end(JSON.stringify(reply.ok ? reply.value : { code: reply.code, error: reply.error }));
}

export async function answerApi(
  api: Api,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<Reply<unknown>> {
  const [path = '', search] = (request.url ?? '').split('?');
  const [, id = '', rest = ''] = /^\/api\/tables\/([^/]+)(.*)$/.exec(path) ?? [];
  if (!KEY_PATTERN.test(id)) return NO_ROUTE;
  const wire = checkWire(Number(request.headers[VERSION_HEADERS.wire] ?? WIRE_VERSION));
  if (!wire.ok) return wire;
  const stateVersion = stateVersionOf(wire.value, request.headers[VERSION_HEADERS.state]);
  const key = request.headers.authorization?.replace(/^Bearer /, '') ?? '';
  if (!KEY_PATTERN.test(key)) return NO_SEAT;
  for (const [pattern, route] of ROUTES) {
    const parts = pattern.exec(`${request.method} ${rest}`)?.slice(1);
    if (parts)
      return route({
        ...api,
        request,
        response,
        id,
        key,
        stateVersion,
        parts,
        query: new URLSearchParams(search),
      });
  }
  return NO_ROUTE;
}
