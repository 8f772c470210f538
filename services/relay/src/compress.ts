import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gunzip, gzip } from 'node:zlib';
import { grant, MOST_GZIP_RATIO, refuse, sizeInWords, type Reply } from '@darklantern/table/host';

const LEAST_BYTES = 1024;

/** Best first. Browsers offer Brotli only over https and on localhost. */
const ENCODINGS = {
  br: (text: string) =>
    promisify(brotliCompress)(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (text: string) => promisify(gzip)(text),
};

const accepts = ({ headers }: IncomingMessage, encoding: string): boolean =>
  String(headers['accept-encoding'])
    .split(',')
    .map((offer) => offer.split(';').map((part) => part.trim()))
    .some(([name, weight]) => name === encoding && !/^q=0(\.0*)?$/.test(weight ?? ''));

/**
 * Only for what every seat may read: where a secret lies beside another seat's words, the compressed
 * length tells of it. The work is done off the main thread.
 */
export async function sendCompressed(
  { request, response }: { request: IncomingMessage; response: ServerResponse },
  type: string,
  text: string,
): Promise<Reply<undefined>> {
  const offered = Object.entries(ENCODINGS).find(([name]) => accepts(request, name));
  const [name, compress] = (text.length >= LEAST_BYTES && offered) || [];
  const body = compress ? await compress(text) : text;
  if (name) response.setHeader('content-encoding', name);
  response.setHeader('vary', 'accept-encoding').setHeader('content-type', type).end(body);
  return grant(undefined);
}

/** A request's body as it was before any gzip. */
export async function unpacked(
  { headers }: IncomingMessage,
  body: Buffer,
  most: number,
): Promise<Reply<Buffer>> {
  if (headers['content-encoding'] !== 'gzip') return grant(body);
  const maxOutputLength = Math.min(most, body.length * MOST_GZIP_RATIO);
  try {
    return grant(await promisify(gunzip)(body, { maxOutputLength }));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE')
      return refuse('invalid', 'That is not gzip.');
    return refuse(
      'too-large',
      maxOutputLength === most
        ? `That unpacks to more than the limit of ${sizeInWords(most)}.`
        : `That unpacks to more than ${MOST_GZIP_RATIO} times its size. Send it uncompressed.`,
    );
  }
}
