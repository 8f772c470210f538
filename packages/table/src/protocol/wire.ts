import { HashSchema, IdSchema, SYSTEM_IDS, whole, type Id } from '@darklantern/rules';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import * as v from 'valibot';
import { grant, type Reply } from './reply';
import { SeatRequestSchema } from './seat-request';
import { checkWire, stateVersionOf, VERSIONS, WIRE_VERSION } from './versions';
import { parseJson } from './json';

export const PROTOCOL = `darklantern.${WIRE_VERSION}`;

/** What a socket offers as subprotocols, which keeps its seat's key out of URLs. */
export const protocolsFor = (key: string): string[] => [PROTOCOL, key, `state.${VERSIONS.state}`];

export function readProtocols(header = ''): Reply<{ key: string; stateVersion: number }> {
  const [protocol = '', key = '', state] = header.split(/,\s*/);
  const wire = checkWire(Number(/^darklantern\.(\d+)$/.exec(protocol)?.[1]));
  if (!wire.ok) return wire;
  return grant({ key, stateVersion: stateVersionOf(wire.value, state?.replace('state.', '')) });
}

/** The first number of a frame. All are y-websocket's own but `note`, a control message, and `pages`. */
export const MESSAGE = { sync: 0, awareness: 1, note: 100, pages: 102 } as const;

/** The second number of a sync frame. */
export const SYNC = { ask: 0, answer: 1, update: 2 } as const;

export const CLOSE = {
  away: 1001,
  unreadable: 4400,
  refused: 4403,
  /** The chapter has been cut, or the table restored. */
  moved: 4410,
  tooLarge: 4413,
  tooFast: 4429,
  damaged: 4450,
} as const;

/** The longest that the relay leaves a socket with nothing to hear. */
export const BEAT_SECONDS = 5;

export const CountSchema = whole(0, Number.MAX_SAFE_INTEGER);

const ControlSchema = v.variant('kind', [
  v.object({ kind: v.literal('beat') }),
  /** Sent by a client, and sent back once all that came before it is on the relay's disk. */
  v.object({ kind: v.literal('mark'), count: CountSchema }),
  /** These outbox items were answered no later than the row `seq`. */
  v.object({ kind: v.literal('answered'), ids: v.array(IdSchema), seq: CountSchema }),
  v.object({ kind: v.literal('images') }),
  /** To GMs: all who are waiting to be let back in. */
  v.object({ kind: v.literal('seat-requests'), requests: v.array(SeatRequestSchema) }),
  /** The relay has another bundle of this seat's old private rows. */
  v.object({ kind: v.literal('old-rows') }),
  v.object({
    kind: v.literal('presence'),
    tab: CountSchema,
    seat: IdSchema,
    fields: v.nullable(v.record(v.string(), v.unknown())),
  }),
]);
export type ControlMessage = v.InferOutput<typeof ControlSchema>;

export const controlFrame = (message: ControlMessage): Uint8Array =>
  encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, MESSAGE.note);
    encoding.writeVarString(encoder, JSON.stringify(message));
  });

export function readControl(decoder: decoding.Decoder): ControlMessage | undefined {
  const message = v.safeParse(ControlSchema, parseJson(decoding.readVarString(decoder)));
  return message.success ? message.output : undefined;
}

export const syncFrame = (step: number, payload: Uint8Array): Uint8Array =>
  encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, MESSAGE.sync);
    encoding.writeVarUint(encoder, step);
    encoding.writeVarUint8Array(encoder, payload);
  });

/** A mailbox's name in a socket's path. */
export const MAILBOX_ROOM = 'desk';

export const tablePath = (table: Id): string => `/api/tables/${table}`;

/** Names one entry of a log. Two logs that hold the same entry agree up to it. */
export const EntryRefSchema = v.object({
  chapter: CountSchema,
  index: CountSchema,
  digest: HashSchema,
});
export type EntryRef = v.InferOutput<typeof EntryRefSchema>;

/** Where a table stands on a relay, as told to whoever holds one of its keys. */
export const HeadSchema = v.object({
  name: v.string(),
  system: v.picklist(SYSTEM_IDS),
  role: v.picklist(['gm', 'player']),
  /** Null where the key is an invite. */
  seat: v.nullable(IdSchema),
  restores: CountSchema,
  /** Changes when the GM goes back to a backup, which replaces prep and commons as well. */
  edition: IdSchema,
  last: EntryRefSchema,
  /** Whether the log holds the entry that was asked about. */
  holds: v.boolean(),
  /** The relay's own. */
  versions: v.object({ rules: CountSchema, state: CountSchema }),
});
export type Head = v.InferOutput<typeof HeadSchema>;

/** What a GM's browser sends to put a table on a relay. */
export interface LogUpload {
  readonly restores: number;
  readonly edition: string;
  /** The entry that the relay's log must end on, 'any' to replace it regardless, or 'none'. */
  readonly over: string;
  readonly chapters: readonly (readonly string[])[];
  readonly bulk: readonly string[];
}

const LogUploadSchema = v.object({
  restores: CountSchema,
  edition: IdSchema,
  over: v.string(),
  chapters: v.pipe(v.array(v.array(v.string())), v.minLength(1)),
  bulk: v.array(v.string()),
});

/** A log may be sent gzipped. This bounds the memory that a small request can make a relay take. */
export const MOST_GZIP_RATIO = 50;

export const encodeLogUpload = (upload: LogUpload): Uint8Array =>
  encoding.encode((encoder) => encoding.writeAny(encoder, { ...upload } as never));

export function decodeLogUpload(bytes: Uint8Array): LogUpload | undefined {
  try {
    return v.parse(LogUploadSchema, decoding.readAny(decoding.createDecoder(bytes)));
  } catch {
    return undefined;
  }
}
