import * as Y from 'yjs';
import { sizeInWords } from '../protocol/limits';
import { endOf } from '../storage/store';
import { StoredDoc } from '../storage/stored-doc';
import { CLOSE, controlFrame, SYNC, syncFrame } from '../protocol/wire';
import type { Peer, HostContext, Message, Room } from './room';
import { sizeOf } from '../storage/update-size';

export interface DocRoomOptions {
  /** Its part of a store key. */
  readonly name: string;
  readonly mostBytes: number;
  /** Holds updates back from the disk until `save`. */
  readonly lazy?: boolean;
  onUpdate?(): void;
}

/** An ordinary CRDT document, which every peer in the room may write. */
export class DocRoom implements Room {
  readonly peers = new Set<Peer>();
  readonly #stored: StoredDoc;
  #savedVector: Uint8Array;
  #isSaved = true;
  #isBroken = false;
  /** What the document has taken that is not yet written or passed on. */
  #fresh: Uint8Array[] = [];
  /** No less than the document's size, and exact until it next changes. */
  #size = 0;
  #isMeasured = false;
  readonly #noteFresh = (update: Uint8Array) => void this.#fresh.push(update);

  /** Throws where what is stored cannot be read. */
  constructor(
    private readonly context: HostContext,
    private readonly options: DocRoomOptions,
  ) {
    const start = `${context.prefix}${options.name}/`;
    const stored = context.disk.range(start, endOf(start));
    this.#stored = new StoredDoc(start, stored);
    for (const [, update] of stored) this.#size += sizeOf(update as Uint8Array).size;
    this.#savedVector = Y.encodeStateVector(this.doc);
    this.doc.on('update', this.#noteFresh);
  }

  get doc(): Y.Doc {
    return this.#stored.doc;
  }

  /** A change by the relay itself. */
  change(edit: (doc: Y.Doc) => void): void {
    edit(this.doc);
    const updates = this.#keepFresh();
    if (updates.length === 0) return;
    for (const update of updates) this.#grow(sizeOf(update).size);
    this.save();
    this.#passOn(updates);
  }

  save(): void {
    if (this.#isSaved || this.#isBroken) return;
    const update = Y.encodeStateAsUpdate(this.doc, this.#savedVector);
    this.context.queue.write(this.#stored.append(update));
    [this.#savedVector, this.#isSaved] = [Y.encodeStateVector(this.doc), true];
  }

  enter(peer: Peer): void {
    this.peers.add(peer);
    peer.send(syncFrame(SYNC.ask, Y.encodeStateVector(this.doc)));
  }

  hear(peer: Peer, message: Message): void {
    if (!this.peers.has(peer) || this.#isBroken) return;
    if (message.kind === 'update') return this.#take(peer, message.update);
    const reply =
      message.kind === 'ask'
        ? syncFrame(SYNC.answer, Y.encodeStateAsUpdate(this.doc, message.vector))
        : message.kind === 'control' &&
          message.control?.kind === 'mark' &&
          controlFrame(message.control);
    if (reply) this.context.queue.afterCommit(() => peer.send(reply));
  }

  leave(peer: Peer): void {
    this.peers.delete(peer);
  }

  isAtMost(most: number): boolean {
    if (this.#size > most && !this.#isMeasured)
      [this.#size, this.#isMeasured] = [sizeOf(Y.encodeStateAsUpdate(this.doc)).size, true];
    return this.#size <= most;
  }

  #grow(size: number): void {
    this.#size += size;
    this.#isMeasured = false;
  }

  /** A browser that was refused sends the same again, along with whatever it deleted to make room. */
  #sizeWith(update: Uint8Array): number {
    const trial = new Y.Doc();
    for (const part of [Y.encodeStateAsUpdate(this.doc), update]) Y.applyUpdate(trial, part);
    return sizeOf(Y.encodeStateAsUpdate(trial)).size;
  }

  #take(peer: Peer, update: Uint8Array): void {
    const { mostBytes } = this.options;
    const { size, onlyDeletes } = sizeOf(update, mostBytes);
    // An update that only deletes is the way back under the limit.
    const fits = this.isAtMost((onlyDeletes ? 2 : 1) * mostBytes - size);
    if (!fits && (size > mostBytes || this.#sizeWith(update) > Math.max(mostBytes, this.#size)))
      return peer.close(CLOSE.tooLarge, `it would outgrow its limit of ${sizeInWords(mostBytes)}`);
    this.#grow(size);
    try {
      if (this.options.lazy && this.peers.size === 1) this.#applyUnheard(update);
      else Y.applyUpdate(this.doc, update);
    } catch (error) {
      this.#isBroken = true;
      return this.context.fault(error);
    }
    const updates = this.#keepFresh();
    this.options.onUpdate?.();
    this.#passOn(updates, peer);
  }

  /** Yjs encodes each change for whoever listens, and this one is neither written nor passed on. */
  #applyUnheard(update: Uint8Array): void {
    this.doc.off('update', this.#noteFresh);
    Y.applyUpdate(this.doc, update);
    this.doc.on('update', this.#noteFresh);
    this.#isSaved = false;
  }

  #keepFresh(): Uint8Array[] {
    const updates = this.#fresh.splice(0);
    for (const update of updates) {
      if (this.options.lazy) this.#isSaved = false;
      else this.context.queue.write(this.#stored.append(update));
    }
    return updates;
  }

  #passOn(updates: readonly Uint8Array[], author?: Peer): void {
    if (this.peers.size === (author ? 1 : 0)) return;
    const frames = updates.map((update) => syncFrame(SYNC.update, update));
    this.context.queue.afterCommit(() => {
      for (const peer of this.peers)
        if (peer !== author) for (const frame of frames) peer.send(frame);
    });
  }
}
