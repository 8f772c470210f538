import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { KB } from './limits';

/**
 * A browser hears nothing of a frame until all of it has come, so on a slow line a large one looks
 * like a cut. A socket that offers this subprotocol is sent such a frame in fragments.
 */
export const FRAGMENTS_PROTOCOL = 'fragments';

/** The first number of a fragment's frame, as those of `MESSAGE` are of others. */
export const FRAGMENT_MESSAGE = 101;

const FRAGMENT_BYTES = 8 * KB;
/** So that a frame of many megabytes, which only a fast line could carry, is not cut so finely. */
const MOST_FRAGMENTS = 4096;

export function fragmentsOf(frame: Uint8Array): Uint8Array[] {
  const size = Math.max(FRAGMENT_BYTES, Math.ceil(frame.length / MOST_FRAGMENTS));
  if (frame.length <= size) return [frame];
  return Array.from({ length: Math.ceil(frame.length / size) }, (_, i) =>
    encoding.encode((encoder) => {
      for (const number of [FRAGMENT_MESSAGE, frame.length, i * size])
        encoding.writeVarUint(encoder, number);
      encoding.writeVarUint8Array(encoder, frame.subarray(i * size, (i + 1) * size));
    }),
  );
}

/** Reads what follows `FRAGMENT_MESSAGE`. A frame's fragments come in order, with nothing between. */
export const readFragment = (decoder: decoding.Decoder) => ({
  total: decoding.readVarUint(decoder),
  offset: decoding.readVarUint(decoder),
  bytes: decoding.readVarUint8Array(decoder),
});
