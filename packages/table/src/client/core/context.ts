import { IdSchema, SYSTEM_IDS, type Id } from '@darklantern/rules';
import * as v from 'valibot';
import { parseJson } from '../../protocol/json';
import { tableIdOf } from '../../protocol/keys';
import type { WriteQueue } from '../../storage/queue';
import type { Change, Store } from '../../storage/store';
import { CountSchema } from '../../protocol/wire';
import { versionStamp } from './format';
import type { RelayCalls } from './relay';

const CredentialsSchema = v.object({
  table: IdSchema,
  seat: IdSchema,
  role: v.picklist(['gm', 'player']),
  key: v.string(),
  name: v.string(),
  system: v.picklist(SYSTEM_IDS),
  openedAt: v.number(),
});

/** What lets a browser into its seat. It holds one set for each table. */
export type Credentials = Readonly<v.InferOutput<typeof CredentialsSchema>>;

const LogCursorSchema = v.object({
  /** Names one stored copy of the log. A log that forks is stored afresh, never mended. */
  copy: IdSchema,
  chapter: CountSchema,
  /** Null until a relay has had the table. */
  restores: v.nullable(CountSchema),
  edition: IdSchema,
  /** This copy came from a backup, and is still to replace the relay's. */
  replaces: v.boolean(),
});

/** Where in which log a browser is. */
export type LogCursor = Readonly<v.InferOutput<typeof LogCursorSchema>>;

export const CREATE_KEY = 'create-key';
export const CREDENTIALS = 'tickets/';

/** The store keys, and prefixes of keys, of one seat. No other seat in the browser reads them. */
export function storePathsOf({ table, seat }: { table: Id; seat: Id }) {
  const home = `tables/${table}/${seat}/`;
  return {
    home,
    cursor: `${home}bookmark`,
    aside: `${home}aside`,
    /** The cursors of replaced editions, one for each document that is still to be merged. */
    unmerged: `${home}unmerged/`,
    /** The invite that this seat was taken with, to ask for it back if a restore loses it. */
    invite: `${home}invite`,
    removed: `${home}removed`,
    checkpoints: `${home}checkpoints/`,
    /** Copies of prep, commons and the mailbox, shared by the checkpoints that name them. */
    kept: `${home}kept/`,
    bulk: `${home}bulk/`,
    mailbox: `${home}desk/`,
    oldRows: `${home}old-rows/`,
    /** They belong to no edition: going back to a backup changes them as a GM would. */
    pages: `${home}pages/`,
    unsentPages: `${home}unsent-pages/`,
    images: `${home}images/`,
    unsentImages: `${home}unsent-images/`,
    removedImages: `${home}removed-images/`,
    /** Each asset's size and type, so that listing them does not read them all. */
    imageFacts: `${home}image-facts/`,
    logs: `${home}log/`,
    log: (copy: string) => `${home}log/${copy}/`,
    /** Entries of chapters whose download is not finished. */
    arriving: `${home}arriving/`,
    /** Marks the chapters that are stored to their end. */
    whole: (copy: string) => `${home}whole/${copy}/`,
    doc: (edition: string, name: 'prep' | 'commons') => `${home}papers/${edition}/${name}/`,
  };
}

export const credentialsChanges = (credentials: Credentials): Change[] => [
  versionStamp(),
  [CREDENTIALS + credentials.table, JSON.stringify(credentials)],
];

/** Checked and not parsed, so that a key from a later release is still there when it is written back. */
function read<T>(schema: v.GenericSchema<T>, stored: unknown): T | undefined {
  const record = parseJson(stored);
  return v.is(schema, record) ? record : undefined;
}

export const readCredentials = (stored: unknown): Credentials | undefined =>
  read(CredentialsSchema, stored);
export const readLogCursor = (stored: unknown): LogCursor | undefined =>
  read(LogCursorSchema, stored);

export const isFounder = ({ table, key }: Credentials): boolean => tableIdOf(key) === table;

/** What the parts of one client share. */
export interface ClientContext {
  readonly credentials: Credentials;
  readonly paths: ReturnType<typeof storePathsOf>;
  readonly store: Store;
  readonly queue: WriteQueue;
  readonly relay: RelayCalls;
}

/** For reads that the relay can make good, where a store that fails is as good as empty. */
export const orNothing = <T>(reading: Promise<T>): Promise<T | undefined> =>
  reading.catch(() => undefined);
