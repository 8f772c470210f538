import { fail, ok, type Result } from '@darklantern/rules';
import { MAP_LIMITS } from './limits';
import { formatNumber } from './wording';

/** JSON opens with an ASCII character, so UTF-16 shows by a zero byte even without its mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes).replace(/^ï»¿/, '');
  }
}

/** The index of the quote that closes the string opened at `start`, or -1. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return end;
  }
  return -1;
}

const MOST_MENDS = 100_000;

/**
 * Mends what hand-editing and lax writers leave in JSON: comments, a last comma and a code fence go,
 * and NaN or Infinity becomes text, to be refused by name if the field matters. Lines keep their numbers.
 */
export function repairJson(text: string): string {
  const loose = /"|\/\/.*|\/\*[^]*?(?:\*\/|$)|```\w*|,(?=\s*[}\]])|(-?Infinity|NaN)/g;
  const pieces: string[] = [];
  let kept = 0;
  for (let match; pieces.length < MOST_MENDS && (match = loose.exec(text));) {
    const [found, notNumber] = match;
    if (found === '"') loose.lastIndex = endOfString(text, match.index) + 1 || text.length;
    else {
      const mended = notNumber ? `"${notNumber}"` : found.replace(/[^\n]+/g, '');
      pieces.push(text.slice(kept, match.index) + mended);
      kept = loose.lastIndex;
    }
  }
  return pieces.join('') + text.slice(kept);
}

function lineAt(text: string, offset: number): string {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1))
    line++;
  return formatNumber(line);
}

const CUT_OFF = fail(
  'This file is cut off: its JSON stops before the end. Download or export it again.',
);

/** Space, and the padding or end-of-file marks that some programs leave. */
const isBlank = (code: number) => code <= 0x20 || code === 0xfeff;

/** Finds each top-level value and holds it to the limits, without building anything. */
function findDocuments(text: string): Result<[start: number, end: number][]> {
  const spans: [number, number][] = [];
  let [depth, start, values] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '{' || char === '[') {
      if (depth++ === 0) start = at;
      values++;
    } else if (depth === 0) {
      if (!isBlank(text.charCodeAt(at)))
        return fail(`This file is damaged: line ${lineAt(text, at)} has text outside its JSON.`);
    } else if (char === '}' || char === ']') {
      if (--depth === 0) spans.push([start, at + 1]);
    } else if (char === ',') values++;
    else if (char === '"') {
      at = endOfString(text, at);
      if (at === -1) return CUT_OFF;
    }
    if (depth > MAP_LIMITS.nesting)
      return fail(`This file is nested too deeply: the limit is ${MAP_LIMITS.nesting} levels.`);
    if (values > MAP_LIMITS.values)
      return fail(
        `This file holds too many values: the limit is ${formatNumber(MAP_LIMITS.values)}.`,
      );
  }
  return depth > 0 ? CUT_OFF : ok(spans);
}

/** Parses one JSON document, or several in a row as a Foundry .db holds them. */
export function parseDocuments(text: string): Result<unknown[]> {
  const spans = findDocuments(text);
  if (!spans.ok) return spans;
  const documents: unknown[] = [];
  for (const [start, end] of spans.value) {
    try {
      documents.push(JSON.parse(text.slice(start, end)));
    } catch (error) {
      // Only some engines say where.
      const offset = /position (\d+)/.exec(String(error))?.[1];
      const where = offset ? ` on line ${lineAt(text, start + Number(offset))}` : '';
      return fail(`This file is damaged: its JSON has a syntax error${where}.`);
    }
  }
  return ok(documents);
}
