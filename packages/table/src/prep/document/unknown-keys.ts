// A later version of Dark Lantern may store keys that this one does not know. They are never lost.
import {
  deepEqual,
  done,
  fail,
  isRecord,
  NOUNS,
  SceneSchema,
  THING_SCHEMAS,
  type Action,
  type Done,
  type ThingKind,
} from '@darklantern/rules';
import * as v from 'valibot';

/** `target`, given each key of `stored`, at any depth, that is missing from `known`. */
function addMissing(target: unknown, stored: unknown, known: unknown): unknown {
  if (stored === known || !isRecord(target) || !isRecord(stored) || !isRecord(known)) return target;
  const entries = Object.entries(stored).flatMap(([key, value]) => {
    if (!Object.hasOwn(known, key)) return [[key, value] as const];
    const inner = addMissing(target[key], value, known[key]);
    return inner === target[key] ? [] : [[key, inner] as const];
  });
  return entries.length > 0 ? { ...target, ...Object.fromEntries(entries) } : target;
}

/** Checks a stored record, and keeps the keys that the schema does not know. */
export function readKeepingUnknown<T>(
  schema: v.GenericSchema<unknown, T>,
  stored: unknown,
): T | undefined {
  const read = v.safeParse(schema, stored);
  return read.success ? (addMissing(read.output, stored, read.output) as T) : undefined;
}

/** `checked`, given the keys of `stored` that the schema does not know. */
export function withUnknownKeys<T>(schema: v.GenericSchema, checked: T, stored: unknown): T {
  const read = v.safeParse(schema, stored);
  return read.success ? (addMissing(checked, stored, read.output) as T) : checked;
}

export function hasUnknownKeys(schema: v.GenericSchema, stored: unknown): boolean {
  const read = v.safeParse(schema, stored);
  return read.success && !deepEqual(addMissing(read.output, stored, read.output), read.output);
}

export const refuseNewer = (noun: string) =>
  fail(
    `That ${noun} holds something that this version of Dark Lantern cannot read, so it is kept as it is. Reload to get the latest version.`,
  );

function thingsPutBy(action: Action): (readonly [ThingKind, unknown])[] {
  if (action.type === 'appear') return [['tokens', action.token]];
  if (action.type === 'publish') return action.tokens.map((token) => ['tokens', token]);
  if (action.type !== 'edit') return [];
  return action.edits.flatMap((edit) => (edit.op === 'put' ? [[edit.kind, edit.thing]] : []));
}

/** The rules drop the keys that they do not know from whatever enters the log. */
export function checkLogCanHold(action: Action): Done {
  if (action.type === 'publish' && hasUnknownKeys(SceneSchema, action.scene))
    return refuseNewer('scene');
  for (const [kind, thing] of thingsPutBy(action))
    if (hasUnknownKeys(THING_SCHEMAS[kind], thing)) return refuseNewer(NOUNS[kind]);
  return done;
}
