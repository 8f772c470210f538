import { HashSchema, IdSchema, type Id } from '@darklantern/rules';
import * as encoding from 'lib0/encoding';
import * as v from 'valibot';
import { AssetListSchema } from '../../protocol/assets';
import { VERSION_HEADERS, VERSIONS, WIRE_VERSION } from '../../protocol/versions';
import { parseJson } from '../../protocol/json';
import { BUNDLE_NAME } from '../../protocol/old-rows';
import { grant, REFUSAL_STATUS, refuse, type RefusalCode, type Reply } from '../../protocol/reply';
import {
  ClaimableSeatSchema,
  INVITE_HEADER,
  SeatStandingSchema,
  type SeatAskedFor,
} from '../../protocol/seat-request';
import {
  encodeLogUpload,
  HeadSchema,
  MOST_GZIP_RATIO,
  tablePath,
  type LogUpload,
  type EntryRef,
} from '../../protocol/wire';
import { Downloads, watchSilence } from './downloads';

/** How a client reaches its relay. */
export interface Network {
  readonly origin: string;
  readonly fetch: typeof fetch;
  readonly WebSocket: typeof WebSocket | undefined;
  /** A tab's window, which says when the network comes and goes and when the tab is used. */
  readonly events?: EventTarget;
}

/** How long the relay may be silent, before its answer or in the middle of it. */
const PATIENCE_MS = 15_000;
/** A browser does not say how far an upload has got, so it is given time by its size. */
const SLOW_UPLOAD_BYTES_PER_MS = 20;
/** An answer shorter than this does not hold up anything else on the line. */
const SHORT_ANSWER_BYTES = 4096;
const LEAST_GZIPPED_BYTES = 64 * 1024;

export const UNREACHABLE = refuse(
  'unreachable',
  'The relay cannot be reached. Check the connection.',
);

const RefusalSchema = v.object({
  code: v.picklist(Object.keys(REFUSAL_STATUS) as RefusalCode[]),
  error: v.string(),
});

const RelayAddressesSchema = v.object({
  loopbackOnly: v.boolean(),
  addresses: v.array(v.string()),
  publicUrl: v.nullish(v.string()),
});

interface Call {
  readonly method?: 'PUT' | 'POST';
  readonly body?: string | Uint8Array;
  readonly headers?: Record<string, string>;
  readonly patience?: number;
  /** Takes the answer as it arrives, in place of the whole at the end. */
  onChunk?(chunk: Uint8Array): void;
}

const concat = (chunks: readonly Uint8Array[]): Uint8Array =>
  encoding.encode((encoder) => chunks.forEach((chunk) => encoding.writeUint8Array(encoder, chunk)));

async function readChunks({ body }: Response, onChunk: (chunk: Uint8Array) => void): Promise<void> {
  const reader = body?.getReader();
  for (let next; (next = await reader?.read()) && !next.done;) onChunk(next.value);
}

/** Undefined where a log is better sent as it is. */
async function gzipped(log: Uint8Array): Promise<Uint8Array | undefined> {
  if (log.length < LEAST_GZIPPED_BYTES) return undefined;
  const stream = new Response(log as BodyInit).body?.pipeThrough(new CompressionStream('gzip'));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  return packed.length * MOST_GZIP_RATIO >= log.length ? packed : undefined;
}

/** The relay's HTTP routes for one table, asked with one key. */
export class RelayCalls {
  readonly downloads = new Downloads();
  readonly #calls = new Set<AbortController>();
  /** Halves whenever an upload runs out of time, so that on any line it gets through in the end. */
  #uploadBytesPerMs = SLOW_UPLOAD_BYTES_PER_MS;

  constructor(
    readonly network: Network,
    readonly table: Id,
    readonly key: string,
  ) {}

  abort(): void {
    for (const call of this.#calls) call.abort();
  }

  head(entryRef?: EntryRef) {
    const query = entryRef ? `?holds=${entryRef.chapter}.${entryRef.index}.${entryRef.digest}` : '';
    return this.#json(HeadSchema, query, { patience: 8000 });
  }

  async install(upload: LogUpload, createKey: string | undefined, patience?: number) {
    const log = encodeLogUpload(upload);
    const sending = this.downloads.begin('upload', log.length);
    const packed = await gzipped(log).catch(() => undefined);
    const headers = {
      ...(createKey && { 'darklantern-create-key': encodeURIComponent(createKey) }),
      ...(packed && { 'content-encoding': 'gzip' }),
    };
    const call = { method: 'PUT', body: packed ?? log, headers, patience } as const;
    return this.#bytes('', call).finally(sending.end);
  }

  takeSeat(name: string, keyHash: string) {
    return this.#json(IdSchema, '/seats', {
      method: 'POST',
      body: JSON.stringify({ name, keyHash }),
    });
  }

  seatStanding(seat: Id) {
    return this.#json(SeatStandingSchema, `/seat?of=${seat}`);
  }

  seatsToClaim() {
    return this.#json(v.array(ClaimableSeatSchema), '/seats');
  }

  withdrawSeatRequest() {
    return this.#json(SeatStandingSchema, '/seat-requests/withdraw', { method: 'POST' });
  }

  askForSeat(invite: string, held: SeatAskedFor) {
    return this.#json(SeatStandingSchema, '/seat-requests', {
      method: 'POST',
      body: JSON.stringify(held),
      headers: { [INVITE_HEADER]: invite },
    });
  }

  answerSeatRequest(seat: Id, admit: boolean) {
    const path = `/seat-requests/${seat}/${admit ? 'admit' : 'decline'}`;
    return this.#json(v.array(v.string()), path, { method: 'POST' });
  }

  /** The first line is the number of entries, and each of the others is one. */
  chapterLines(restores: number, chapter: number, from: number, onLine: (line: string) => void) {
    const decoder = new TextDecoder();
    let unfinished = '';
    return this.#bytes(`/log/${restores}/${chapter}/lines?from=${from}`, {
      onChunk(chunk) {
        const lines = decoder.decode(chunk, { stream: true }).split('\n');
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? '';
        for (const line of lines) onLine(line);
      },
    });
  }

  /** A relay may pass over the wish for columns. */
  piece(hash: string, inColumns = false) {
    return this.#bytes(`/bulk/${hash}${inColumns ? '?columns' : ''}`);
  }

  /** The names of this seat's bundles of old private rows. */
  bundles() {
    return this.#json(v.array(v.pipe(v.string(), v.regex(BUNDLE_NAME))), '/old-rows');
  }

  bundle(name: string) {
    return this.#bytes(`/old-rows/${name}`);
  }

  postBundle(body: string) {
    return this.#bytes('/old-rows', { method: 'POST', body });
  }

  assets() {
    return this.#json(AssetListSchema, '/assets');
  }

  /** Gives those that the relay keeps, because it knows of a use for them. */
  removeAssets(hashes: readonly string[]) {
    const call = { method: 'POST', body: JSON.stringify(hashes) } as const;
    return this.#json(v.array(HashSchema), '/assets/remove', call);
  }

  time() {
    return this.#json(v.number(), '/time');
  }

  missingPictures() {
    return this.#json(v.array(HashSchema), '/images/missing');
  }

  image(hash: string) {
    return this.#bytes(`/images/${hash}`);
  }

  putImage(hash: string, body: Uint8Array) {
    return this.#bytes(`/images/${hash}`, { method: 'PUT', body });
  }

  reach() {
    return this.#json(RelayAddressesSchema, '/reach');
  }

  async #json<T>(
    schema: v.GenericSchema<unknown, T>,
    path: string,
    call?: Call,
  ): Promise<Reply<T>> {
    const bytes = await this.#bytes(path, call);
    if (!bytes.ok) return bytes;
    const value = v.safeParse(schema, parseJson(new TextDecoder().decode(bytes.value)));
    return value.success ? grant(value.output) : UNREACHABLE;
  }

  async #bytes(path: string, call: Call = {}): Promise<Reply<Uint8Array>> {
    const { method, body, headers, patience = PATIENCE_MS } = call;
    const { origin, fetch } = this.network;
    const controller = new AbortController();
    const chunks: Uint8Array[] = [];
    let received = 0;
    let sendingMs = (body?.length ?? 0) / this.#uploadBytesPerMs;
    const stopWatching = watchSilence(
      () => received + this.downloads.arrivals,
      () => Math.round((patience + sendingMs) / 1000),
      () => {
        if (sendingMs > patience) this.#uploadBytesPerMs /= 2;
        controller.abort();
      },
    );
    this.#calls.add(controller);
    try {
      const response = await fetch(origin + tablePath(this.table) + path, {
        method,
        body: body as BodyInit | undefined,
        headers: {
          ...headers,
          authorization: `Bearer ${this.key}`,
          [VERSION_HEADERS.wire]: String(WIRE_VERSION),
          [VERSION_HEADERS.state]: String(VERSIONS.state),
        },
        signal: controller.signal,
      });
      [received, sendingMs] = [1, 0];
      if (response.ok) {
        await readChunks(response, (chunk) => {
          received += chunk.length;
          if (received > SHORT_ANSWER_BYTES) this.downloads.arrivals++;
          if (call.onChunk) call.onChunk(chunk);
          else chunks.push(chunk);
        });
        return grant(concat(chunks));
      }
      // Only the relay's own words count: a proxy's 404 does not mean that the table is lost.
      const refusal = v.safeParse(RefusalSchema, parseJson(await response.text()));
      if (refusal.success) return refuse(refusal.output.code, refusal.output.error);
      return response.status === REFUSAL_STATUS['too-large']
        ? refuse('too-large', 'A proxy in front of the relay refuses an upload of this size.')
        : UNREACHABLE;
    } catch {
      return UNREACHABLE;
    } finally {
      stopWatching();
      this.#calls.delete(controller);
    }
  }
}
