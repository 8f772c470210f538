import { isRecord } from '@darklantern/rules';
import { controlFrame } from '../protocol/wire';
import type { DocRoom } from './doc-room';
import type { Peer, Message, Room } from './room';

/** Adds cursors, rulers and pings to a room. The relay, not the sender, says whose they are. */
export function withPresence(room: DocRoom, mostBytes: number): Room {
  const shown = new Map<Peer, { tab: number; text: string; frame: Uint8Array }>();
  let tabs = 0;

  function show(peer: Peer, fields: Record<string, unknown> | null): void {
    const text = JSON.stringify(fields);
    // Awareness repeats itself every 15 seconds, but here it lasts as long as its socket.
    if (text === (shown.get(peer)?.text ?? 'null')) return;
    const tab = shown.get(peer)?.tab ?? ++tabs;
    const frame = controlFrame({ kind: 'presence', tab, seat: peer.seat.id, fields });
    if (fields) shown.set(peer, { tab, text, frame });
    else shown.delete(peer);
    for (const other of room.peers) if (other !== peer) other.send(frame);
  }

  return {
    enter(peer) {
      room.enter(peer);
      for (const { frame } of shown.values()) peer.send(frame);
    },
    hear(peer, message: Message) {
      if (message.kind !== 'awareness') room.hear(peer, message);
      else if (message.bytes <= mostBytes)
        show(peer, isRecord(message.fields) ? message.fields : null);
    },
    leave(peer) {
      room.leave(peer);
      show(peer, null);
    },
  };
}
