import { HashSchema, IdSchema, type Id } from '@darklantern/rules';
import * as v from 'valibot';
import { VERSION_HEADERS, VERSIONS, WIRE_VERSION } from '../protocol/versions';
import { parseJson } from '../protocol/json';
import { grant, REFUSAL_STATUS, refuse, type RefusalCode, type Reply } from '../protocol/reply';
import { INVITE_HEADER, SeatStandingSchema, type HeldSeat } from '../protocol/seat-request';
import {
  encodeLogUpload,
  HeadSchema,
  tablePath,
  type LogUpload,
  type EntryRef,
} from '../protocol/wire';

/** How a client reaches its relay. */
export interface Network {
  readonly origin: string;
  readonly fetch: typeof fetch;
  readonly WebSocket: typeof WebSocket | undefined;
}

/** How long the relay may take to begin an answer, besides the time that an upload may take. */
const PATIENCE_MS = 15_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 20;

const UNREACHABLE = refuse('unreachable', 'The relay cannot be reached. Check the connection.');

const RefusalSchema = v.object({
  code: v.picklist(Object.keys(REFUSAL_STATUS) as RefusalCode[]),
  error: v.string(),
});

const RelayAddressesSchema = v.object({
  loopbackOnly: v.boolean(),
  addresses: v.array(v.string()),
});

interface Call {
  readonly method?: 'PUT' | 'POST';
  readonly body?: string | Uint8Array;
  readonly headers?: Record<string, string>;
  readonly patience?: number;
}

/** The relay's HTTP routes for one table, asked with one key. */
export class RelayCalls {
  readonly #calls = new Set<AbortController>();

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

  install(upload: LogUpload, createKey: string | undefined, patience?: number) {
    return this.#bytes('', {
      method: 'PUT',
      body: encodeLogUpload(upload),
      headers: createKey ? { 'darklantern-create-key': encodeURIComponent(createKey) } : {},
      patience,
    });
  }

  takeSeat(name: string, keyHash: string) {
    return this.#json(IdSchema, '/seats', {
      method: 'POST',
      body: JSON.stringify({ name, keyHash }),
    });
  }

  seatStanding() {
    return this.#json(SeatStandingSchema, '/seat');
  }

  askForSeat(invite: string, held: HeldSeat) {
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

  chapter(restores: number, chapter: number, from = 0) {
    return this.#json(v.array(v.string()), `/log/${restores}/${chapter}?from=${from}`);
  }

  piece(hash: string) {
    return this.#bytes(`/bulk/${hash}`);
  }

  images() {
    return this.#json(v.array(HashSchema), '/images');
  }

  missingPortraits() {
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
    const allowed = patience + (body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS;
    let timer = setTimeout(() => controller.abort(), allowed);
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
      clearTimeout(timer);
      const length = Number(response.headers.get('content-length') ?? 2 ** 24);
      timer = setTimeout(() => controller.abort(), patience + length / SLOWEST_UPLOAD_BYTES_PER_MS);
      if (response.ok) return grant(new Uint8Array(await response.arrayBuffer()));
      // Only the relay's own words count: a proxy's 404 does not mean that the table is lost.
      const refusal = v.safeParse(RefusalSchema, parseJson(await response.text()));
      if (refusal.success) return refuse(refusal.output.code, refusal.output.error);
      return response.status === REFUSAL_STATUS['too-large']
        ? refuse('too-large', 'A proxy in front of the relay refuses an upload of this size.')
        : UNREACHABLE;
    } catch {
      return UNREACHABLE;
    } finally {
      clearTimeout(timer);
      this.#calls.delete(controller);
    }
  }
}
