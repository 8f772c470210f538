import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** From RFC 6455: a whole binary message, and the mark of a length in two bytes. */
const [FINAL_BINARY, LONG] = [0x82, 126];
const MOST_FRAMED_BYTES = 2 ** 16 - 1;

let last: { readonly message: Uint8Array; readonly frame: Buffer } | undefined;

function frameOf(message: Uint8Array): Buffer {
  const { length } = message;
  const header = length < LONG ? [length] : [LONG, length >> 8, length & 0xff];
  const frame = Buffer.allocUnsafe(1 + header.length + length);
  frame.set([FINAL_BINARY, ...header]);
  frame.set(message, 1 + header.length);
  return frame;
}

/**
 * As `socket.send`, but a row that goes to a whole table is framed once, and not for each seat.
 * The order holds because `ws` queues nothing of its own while compression is off.
 */
export function sendOver(socket: WebSocket, stream: Duplex, message: Uint8Array): void {
  if (message.length > MOST_FRAMED_BYTES) return socket.send(message);
  if (socket.readyState !== socket.OPEN) return;
  if (last?.message !== message) last = { message, frame: frameOf(message) };
  stream.write(last.frame);
}
