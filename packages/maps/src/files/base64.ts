/** Reads bare base64 or a `data:` URL, wrapped or not, in either alphabet. */
export function decodeBase64(written: string): Uint8Array<ArrayBuffer> | null {
  const body = /^\s*data:/i.test(written) ? written.slice(written.indexOf(',') + 1) : written;
  let binary: string;
  try {
    binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return null;
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** A multiple of 3, so that the pieces join with no padding between them. */
const PIECE = 3 * 4096;

export function encodeBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += PIECE)
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE))));
  return pieces.join('');
}
