// Says what a schema found wrong in words that a person would use.
import type { BaseIssue, IssuePathItem } from 'valibot';
import { isRecord } from './json';

type Issue = BaseIssue<unknown>;

/** The keys that do not read as words when they are only split. */
const KEY_WORDS = new Map([
  ['alr', 'Alertness'],
  ['cha', 'Charisma'],
  ['col', 'column'],
  ['con', 'Constitution'],
  ['criticalOn', '“critical on” number'],
  ['dex', 'Dexterity'],
  ['gm', 'GM'],
  ['hp', 'hit points'],
  ['inner', 'strong radius'],
  ['int', 'Intelligence'],
  ['learned', 'learned rank'],
  ['max', 'maximum'],
  ['maxHp', 'maximum hit points'],
  ['min', 'minimum'],
  ['outer', 'weak radius'],
  ['str', 'Strength'],
  ['tell', 'telegraph'],
  ['toHit', '“to hit” bonus'],
  ['typedOver', 'modifiers'],
  ['upTo', '“up to” number'],
  ['wis', 'Wisdom'],
  ['x', 'x value'],
  ['xp', 'experience'],
  ['y', 'y value'],
]);

/** These only group fields whose own names say enough. */
const UNSPOKEN_KEYS = new Set<unknown>(['scores', 'stats']);

const wordsFor = (key: string): string =>
  KEY_WORDS.get(key) ??
  key
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .replace(/[_.-]+/g, ' ')
    .toLowerCase();

const singular = (words: string | undefined): string =>
  words?.endsWith('s') ? words.replace(/ies$/, 'ys').slice(0, -1) : 'entry';

/** A list's entry goes by its number. A record's goes by its name, since its key is only an id. */
function entryName({ key, input, value }: IssuePathItem, holder?: string): string | undefined {
  const noun = singular(holder);
  if (typeof key === 'number') return `${noun} ${key + 1}`;
  if (noun === 'entry' || !isRecord(input) || !Object.values(input).every(isRecord)) return;
  const name = isRecord(value) ? value.name : undefined;
  return typeof name === 'string' && name.trim()
    ? `the ${noun} “${name.slice(0, 40)}”`
    : `one ${noun}`;
}

/** The field, and as much of what holds it as finds it: "the damage of the weapon “Sling”". */
function fieldName(path: readonly IssuePathItem[]): string {
  const parts: string[] = [];
  let holder: string | undefined;
  for (const item of path) {
    if (item.origin === 'key' && item.value !== undefined)
      return holder ? `a key in the ${holder}` : 'one of its keys';
    if (UNSPOKEN_KEYS.has(item.key) && item !== path.at(-1)) continue;
    const entry = entryName(item, holder);
    if (entry && holder?.endsWith('s')) parts.pop();
    holder = entry ? undefined : wordsFor(String(item.key));
    parts.push(entry ?? `the ${holder}`);
  }
  if (parts.length === 1 && holder) return holder;
  return parts.slice(-3).reverse().join(' of ') || 'it';
}

const KINDS = new Map([
  ['array', 'must be a list'],
  ['boolean', 'must be true or false'],
  ['integer', 'must be a whole number'],
  ['literal', 'is not one of those allowed'],
  ['non_empty', 'must not be empty'],
  ['number', 'must be a number'],
  ['picklist', 'is not one of those allowed'],
  ['string', 'must be text'],
  ['variant', 'is not one of those allowed'],
]);

/** Stands in for valibot's own wording, where a schema gives none. */
function complaint({ type, input, requirement }: Issue): string {
  if (input === undefined) return 'is missing';
  const limit = typeof requirement === 'number' ? requirement : 0;
  const [one, many] =
    typeof input === 'string' ? ['character', 'characters'] : ['entry', 'entries'];
  const amount = `${limit} ${limit === 1 ? one : many}`;
  if (type === 'min_value') return `must be at least ${limit}`;
  if (type === 'max_value') return `must be at most ${limit}`;
  if (type === 'min_length') return `must have at least ${amount}`;
  if (type === 'max_length') return `may have at most ${amount}`;
  if (type === 'length') return `must have ${amount}`;
  return KINDS.get(type) ?? 'is not of the right form';
}

/** A clause such as "the name of the seat must not be empty". */
export function faultInWords(issue: Issue): string {
  const isStock = issue.message.startsWith('Invalid ');
  return `${fieldName(issue.path ?? [])} ${isStock ? complaint(issue) : issue.message}`;
}
