import { isRecord } from './json';

const withSortedKeys = (_: string, value: unknown): unknown =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const FNV = { offset: 0xcbf29ce484222325n, prime: 0x100000001b3n };

/** The same for values that are equal as JSON. It tells an accident, and would not tell a forgery. */
export function fingerprintOf(value: unknown): string {
  const text = JSON.stringify(value ?? null, withSortedKeys);
  let hash = FNV.offset;
  for (let i = 0; i < text.length; i++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * FNV.prime);
  return hash.toString(36);
}
