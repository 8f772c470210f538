import * as v from 'valibot';
import { faultInWords } from './fault';
import { fail, ok, type Failure, type Result } from './result';

export type Id = string;

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** Ids are keys of plain objects, so a name that every object inherits is not one. */
export const isKey = (key: string): boolean => !(key in Object.prototype);

export const IdSchema = v.pipe(
  v.string(),
  v.regex(/^[\w.:-]{1,96}$/, 'is not an id'),
  v.check(isKey, 'is not an id'),
);

export const HashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'is not a SHA-256 hash'));

export const ColourSchema = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, 'is not a colour'));

export const text = (most: number) =>
  v.pipe(v.string('must be text'), v.maxLength(most, `may have at most ${most} characters`));

export const between = (least: number, most: number) =>
  v.pipe(
    v.number('must be a number'),
    v.minValue(least, `must be at least ${least}`),
    v.maxValue(most, `must be at most ${most}`),
  );

export const whole = (least: number, most: number) =>
  v.pipe(between(least, most), v.integer('must be a whole number'));

export const flag = (initially = false) => v.optional(v.boolean(), initially);

const MOST_NESTING = 24;

function isJson(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object' || depth > MOST_NESTING) return false;
  return Object.entries(value).every(([key, inner]) => isKey(key) && isJson(inner, depth + 1));
}

export const JsonSchema = v.custom<Json>(isJson, 'is not plain data');

const NOT_VALID = ' is not valid: ';

/** Turns unchecked input into a value, or a sentence that names the first bad field. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  subject: string,
): Result<v.InferOutput<Schema>> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return ok(result.output);
  const [issue] = result.issues;
  const failure = fail(`${subject}${NOT_VALID}${faultInWords(issue)}.`);
  if (issue.type !== 'min_value' && issue.type !== 'max_value') return failure;
  const path = issue.path?.map(({ key }) => String(key)) ?? [];
  return { ...failure, limit: { path, value: Number(issue.requirement) } };
}

/** What `check` found wrong, as a clause to put in another sentence: "level must be at most 10". */
export function causeOf({ error }: Failure): string {
  const at = error.indexOf(NOT_VALID);
  return error.slice(at < 0 ? 0 : at + NOT_VALID.length).replace(/\.$/, '');
}
