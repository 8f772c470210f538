import { done, fail, ok, type Done, type Result } from '@darklantern/rules';
import { assetTypeOf, faultOfAsset, type AssetList } from '../../protocol/assets';
import { messageOf } from '../../protocol/json';
import { hashBytes } from '../../protocol/keys';
import { LIMITS } from '../../protocol/limits';
import { grant, refuse, type Refusal, type Reply } from '../../protocol/reply';
import { readAssets, type AssetSource } from './archived-assets';
import { Backoff } from '../core/backoff';
import { orNothing, type ClientContext } from '../core/context';
import { exchangeRemovals, removalChange } from './removed-images';
import type { Assets } from '../core/types';

/** An image in prep may be on its way from another GM, so a GM asks this many times. */
const GM_TRIES = 9;

export interface ImageWatcher {
  isShown(hash: string): boolean;
  used(): Set<string>;
  isOnline(): boolean;
  onChange(): void;
}

/** A seat's images and sounds: a cache of the relay's, and a queue of those that it lacks. */
export class ImageCache implements Assets {
  problem: string | undefined;
  /** The bytes are held until sent, where they were added in this tab. */
  readonly #unsent = new Map<string, Uint8Array | undefined>();
  readonly #fetching = new Map<string, Promise<Reply<Uint8Array>>>();
  #work: Promise<unknown> = Promise.resolve();
  readonly #pictures = { portraits: new Set<string>(), pages: new Set<string>() };
  /** Those that were asked for and did not come, each with the wait until it is asked for again. */
  readonly #missing = new Map<string, { refusal: Refusal; readonly backoff: Backoff }>();
  /** Those that a GM has removed, and that this browser still holds. */
  #removed = new Set<string>();
  readonly #uploads: Backoff;
  #isInDoubt = false;
  #isClosed = false;

  constructor(
    private readonly context: ClientContext,
    private readonly watcher: ImageWatcher,
  ) {
    this.#uploads = new Backoff(context.relay.network.events);
  }

  get unsent(): number {
    return this.#unsent.size || Number(this.#isInDoubt && this.watcher.isOnline());
  }

  async load(): Promise<void> {
    for (const hash of await this.#hashesUnder(this.context.paths.unsentImages))
      if (!this.#unsent.has(hash)) this.#unsent.set(hash, undefined);
  }

  async put(bytes: Uint8Array): Promise<Result<string>> {
    const { store, paths, credentials, relay } = this.context;
    const fault = faultOfAsset(bytes, bytes.length, credentials.role, LIMITS);
    if (fault) return fail(fault);
    // IndexedDB would store the whole of a buffer that the image is only a part of.
    const own = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
    const hash = await hashBytes(own);
    try {
      await store.write([
        [paths.images + hash, own],
        [paths.unsentImages + hash, ''],
        removalChange(this.context, hash),
      ]);
    } catch (error) {
      if ((await relay.putImage(hash, own)).ok) return ok(hash);
      return fail(`This browser has no room to keep that file (${messageOf(error)}).`);
    }
    this.#unsent.set(hash, own);
    this.#missing.get(hash)?.backoff.reset();
    this.watcher.onChange();
    this.#schedule(() => this.#upload());
    return ok(hash);
  }

  async get(hash: string): Promise<Result<Blob>> {
    const isGm = this.context.credentials.role === 'gm';
    // Whatever asks for it may have been brought back by an undo.
    if (this.#removed.delete(hash)) this.#exchange();
    for (;;) {
      const bytes = await this.#ask(hash);
      if (bytes.ok)
        return ok(new Blob([bytes.value as BlobPart], { type: assetTypeOf(bytes.value) }));
      const backoff = this.#missing.get(hash)?.backoff;
      const isComing = this.watcher.isShown(hash) || (isGm && (backoff?.waits ?? 0) < GM_TRIES);
      if (!isComing || this.#isClosed) return fail(bytes.error);
      await backoff?.wait();
    }
  }

  /** What is here, and what the relay has where it is in reach. */
  async reachable(): Promise<AssetSource> {
    const listed = await this.atRelay();
    const hashes = new Set([
      ...(await this.#hashesUnder(this.context.paths.images)),
      ...this.#unsent.keys(),
      ...Object.keys(listed?.held ?? {}),
    ]);
    const read = async (hash: string) => {
      const bytes = await this.#find(hash);
      return bytes.ok ? bytes.value : undefined;
    };
    return { hashes: [...hashes], read };
  }

  async all(only: ReadonlySet<string>): Promise<Map<string, Uint8Array>> {
    return readAssets(await this.reachable(), only);
  }

  used(): Set<string> {
    return this.watcher.used();
  }

  async atRelay(): Promise<AssetList | undefined> {
    const listed = this.watcher.isOnline() ? await this.context.relay.assets() : undefined;
    return listed?.ok ? listed.value : undefined;
  }

  async remove(hashes: readonly string[]): Promise<Done> {
    const { context } = this;
    if (context.credentials.role !== 'gm') return fail('Only the GM can do that.');
    const used = this.used();
    const unused = hashes.filter((hash) => !used.has(hash));
    const removal = { at: Date.now(), isAtRelay: false };
    try {
      await context.store.write(
        unused.flatMap((hash) => [
          removalChange(context, hash, removal),
          [context.paths.unsentImages + hash, null],
        ]),
      );
    } catch (error) {
      return fail(`This browser could not record that (${messageOf(error)}).`);
    }
    for (const hash of unused) this.#unsent.delete(hash);
    this.problem = undefined;
    this.watcher.onChange();
    this.#exchange();
    await this.#work;
    return done;
  }

  /** A relay that is met again may have lost images, so a GM's are not saved until it has listed them. */
  doubt(): void {
    this.#isInDoubt = this.context.credentials.role === 'gm';
    this.reconcile();
  }

  /** A picture that comes into use may be one that the relay has since lost, or that a GM has removed. */
  notePictures(use: 'portraits' | 'pages', hashes: Iterable<string>): void {
    const isNew = [...hashes].some((hash) => !this.#pictures[use].has(hash));
    this.#pictures[use] = new Set(hashes);
    if (isNew) this.reconcile();
  }

  /** Sends what the relay lacks. A GM also fetches all that it has, so as to restore alone. */
  reconcile(): void {
    for (const { backoff } of this.#missing.values()) backoff.reset();
    this.#exchange();
  }

  #exchange(): void {
    this.#schedule(async () => {
      const { credentials, relay, paths } = this.context;
      await this.load();
      if (credentials.role !== 'gm') return this.#uploadWithPictures();
      const listed = await relay.assets();
      if (!listed.ok) return this.#tryLater();
      const ours = new Set(await this.#hashesUnder(paths.images));
      const removed = await exchangeRemovals(this.context, listed.value, {
        held: new Set([...ours].filter((hash) => !this.#unsent.has(hash))),
        used: () => this.used(),
      });
      if (!removed.ok) return this.#tryLater();
      this.#removed = removed.value;
      const theirs = new Set(
        Object.keys(listed.value.held).filter((one) => !this.#removed.has(one)),
      );
      for (const hash of ours)
        // One whose bytes are at hand has been added again since the removals were read.
        if (this.#removed.has(hash) && !this.#unsent.get(hash)) this.#unsent.delete(hash);
        else if (!theirs.has(hash)) this.#unsent.set(hash, this.#unsent.get(hash));
        else if (this.#unsent.has(hash)) this.#markSent(hash);
      this.#isInDoubt = false;
      this.watcher.onChange();
      await this.#upload();
      for (const hash of theirs) if (!ours.has(hash) && !this.#isClosed) await this.#find(hash);
    });
  }

  rewrite(): void {
    const { queue, paths } = this.context;
    for (const [hash, bytes] of this.#unsent)
      if (bytes)
        queue.write([
          [paths.images + hash, bytes],
          [paths.unsentImages + hash, ''],
        ]);
    this.reconcile();
  }

  close(): void {
    this.#isClosed = true;
    this.#uploads.close();
    for (const { backoff } of this.#missing.values()) backoff.close();
  }

  #schedule(step: () => Promise<void>): void {
    this.#work = this.#work.then(() => (this.watcher.isOnline() ? step() : undefined));
  }

  #tryLater(): void {
    if (!this.#uploads.isWaiting) void this.#uploads.wait().then(() => this.#exchange());
  }

  #markSent(hash: string): void {
    this.#unsent.delete(hash);
    this.context.queue.write([[this.context.paths.unsentImages + hash, null]]);
  }

  /** Any player who holds a portrait or a page's picture may send it, since its own player may be away. */
  async #uploadWithPictures(): Promise<void> {
    const { relay, paths } = this.context;
    await this.#upload();
    const { portraits, pages } = this.#pictures;
    const held = (await this.#hashesUnder(paths.images)).filter(
      (one) => portraits.has(one) || pages.has(one),
    );
    const missing = held.length > 0 ? await relay.missingPictures() : grant([]);
    if (!missing.ok) return missing.code === 'missing' ? undefined : this.#tryLater();
    for (const hash of held.filter((one) => missing.value.includes(one))) {
      const bytes = await this.#local(hash);
      const sent = bytes && (await relay.putImage(hash, bytes));
      if (sent && !sent.ok && sent.code === 'unreachable') return this.#tryLater();
    }
  }

  async #upload(): Promise<void> {
    this.problem = undefined;
    for (const hash of [...this.#unsent.keys()]) {
      const bytes = await this.#local(hash);
      const sent = bytes && (await this.context.relay.putImage(hash, bytes));
      if (this.#isClosed) return;
      if (sent?.ok) this.#uploads.reset();
      if (!sent || sent.ok) this.#markSent(hash);
      else if (sent.code === 'unreachable' || sent.code === 'too-fast') return this.#tryLater();
      else this.problem = `An image or a sound has not reached the relay. ${sent.error}`;
      this.watcher.onChange();
    }
  }

  async #hashesUnder(prefix: string): Promise<string[]> {
    const keys = await orNothing(this.context.store.keys(prefix));
    return (keys ?? []).map((key) => key.slice(prefix.length));
  }

  async #local(hash: string): Promise<Uint8Array | undefined> {
    const { store, paths } = this.context;
    const bytes = this.#unsent.get(hash) ?? (await orNothing(store.get(paths.images + hash)));
    return typeof bytes === 'string' ? undefined : bytes;
  }

  /** However many ask for a missing image, and however often, the relay is asked once a wait. */
  async #ask(hash: string): Promise<Reply<Uint8Array>> {
    const missed = this.#missing.get(hash);
    const isDue = !missed || (!missed.backoff.isWaiting && this.watcher.isOnline());
    const local = isDue ? undefined : await this.#local(hash);
    const bytes = isDue ? await this.#find(hash) : local ? grant(local) : missed.refusal;
    const backoff = this.#missing.get(hash)?.backoff;
    if (bytes.ok) {
      backoff?.close();
      this.#missing.delete(hash);
    } else if (!this.#isClosed) {
      const next = backoff ?? new Backoff(this.context.relay.network.events);
      this.#missing.set(hash, { refusal: bytes, backoff: next });
      void next.wait();
    }
    return bytes;
  }

  async #find(hash: string): Promise<Reply<Uint8Array>> {
    const local = await this.#local(hash);
    if (local) return grant(local);
    const fetching = this.#fetching.get(hash) ?? this.#fetch(hash);
    this.#fetching.set(hash, fetching);
    return fetching.finally(() => this.#fetching.delete(hash));
  }

  async #fetch(hash: string): Promise<Reply<Uint8Array>> {
    const { relay, store, paths } = this.context;
    const bytes = await relay.image(hash);
    if (!bytes.ok) return bytes;
    if ((await hashBytes(bytes.value)) !== hash)
      return refuse('damaged', 'That image arrived damaged.');
    await orNothing(store.write([[paths.images + hash, bytes.value]]));
    return bytes;
  }
}
