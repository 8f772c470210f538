import {
  check,
  checkSceneLimits,
  deepEqual,
  difference,
  done,
  fail,
  isWithin,
  keyById,
  NOUNS,
  ok,
  THING_SCHEMAS,
  valueAt,
  withValueAt,
  type Board,
  type ById,
  type Done,
  type Edit,
  type GameSystem,
  type Id,
  type Result,
  type ThingKind,
  type Things,
} from '@darklantern/rules';
import { checkWalls } from '@darklantern/rules/sight';
import { headerOf, type Overlay } from './overlay';
import { HEADERS, type Header } from './collections';
import type { Entity } from './store';

interface Changed extends Things {
  settings: Header;
}

/** What a gesture does to one thing, wherever that thing lives. Undefined is absence. */
export type Change<Kind extends keyof Changed = keyof Changed> = {
  [K in Kind]: {
    readonly kind: K;
    readonly id: Id;
    readonly before: Changed[K] | undefined;
    readonly after: Changed[K] | undefined;
  };
}[Kind];

/** A change whose `after` has yet to be checked. */
export interface Draft {
  readonly kind: Change['kind'];
  readonly id: Id;
  readonly before: Entity | undefined;
  readonly after: Entity | undefined;
}

export const SCENE_GONE = fail('That scene has been deleted.');

export function currentOf(
  overlay: Overlay,
  scene: Id,
  { kind, id }: Pick<Draft, 'kind' | 'id'>,
): Entity | undefined {
  if (kind !== 'settings') return overlay.thing(scene, kind, id);
  const whole = overlay.scene(scene);
  return whole && headerOf(whole);
}

function subjectOf(scene: Id, edit: Edit): Pick<Draft, 'kind' | 'id'> {
  if (edit.op === 'settings') return { kind: 'settings', id: scene };
  return { kind: edit.kind, id: edit.op === 'put' ? edit.thing.id : edit.id };
}

/** Folds edits into one draft for each thing that they touch. */
export function draftsOf(overlay: Overlay, scene: Id, edits: readonly Edit[]): Result<Draft[]> {
  const drafts = new Map<string, Draft>();
  for (const edit of edits) {
    const { kind, id } = subjectOf(scene, edit);
    const earlier = drafts.get(`${kind}/${id}`);
    const now = earlier ? earlier.after : currentOf(overlay, scene, { kind, id });
    let after: Entity | undefined;
    if (edit.op === 'put') after = { ...edit.thing, ...(kind === 'tokens' && { scene }) };
    else if (edit.op !== 'remove') {
      if (!now)
        return fail(`That ${kind === 'settings' ? 'scene' : NOUNS[kind]} has been deleted.`);
      after = { ...now, ...edit.fields, id };
    }
    drafts.set(`${kind}/${id}`, { kind, id, before: earlier ? earlier.before : now, after });
  }
  return ok([...drafts.values()]);
}

export function checkThing<Kind extends ThingKind>(
  system: GameSystem,
  kind: Kind,
  input: unknown,
): Result<Things[Kind]> {
  const thing = check(THING_SCHEMAS[kind as ThingKind], input, `That ${NOUNS[kind]}`);
  if (!thing.ok) return thing;
  const sheet = 'sheet' in thing.value ? system.parse(thing.value.sheet) : done;
  return sheet.ok ? ok(thing.value as Things[Kind]) : sheet;
}

/** Leaves out the drafts that change nothing. */
export function checkDrafts(system: GameSystem, drafts: readonly Draft[]): Result<Change[]> {
  const changes: Change[] = [];
  for (const draft of drafts) {
    const { kind, before, after } = draft;
    let read: Result<Entity | undefined> = ok(undefined);
    if (kind === 'settings') read = check(HEADERS.schema, after, 'That scene');
    else if (after) read = checkThing(system, kind, after);
    if (!read.ok) return read;
    if (!deepEqual(before, read.value)) changes.push({ ...draft, after: read.value } as Change);
  }
  return ok(changes);
}

export function changed<Kind extends ThingKind>(
  record: ById<Things[Kind]>,
  kind: Kind,
  changes: readonly Change[],
): ById<Things[Kind]> {
  const ofKind = changes.filter((change) => change.kind === kind);
  if (ofKind.length === 0) return record;
  const copy = { ...record };
  for (const { id, after } of ofKind) {
    if (after) copy[id] = after as Things[Kind];
    else Reflect.deleteProperty(copy, id);
  }
  return copy;
}

/** The board as it would be, as far as its limits are concerned. */
export function boardAfter({ scene, tokens }: Board, changes: readonly Change[]): Board {
  const header = changes.find((change) => change.kind === 'settings')?.after;
  const walls = changed(scene.walls, 'walls', changes);
  const lights = changed(scene.lights, 'lights', changes);
  return {
    scene: { ...scene, ...(header?.id === scene.id && header), walls, lights },
    tokens: Object.values(changed(keyById(tokens), 'tokens', changes)).filter(
      (token) => token.scene === scene.id,
    ),
  };
}

/** Secrets count, so that revealing one is never refused. Walls that were sound are not checked again. */
export function checkBoard({ scene, tokens }: Board, sound?: Board): Done {
  const stray = tokens.find((token) => !isWithin(token, scene));
  if (stray) return fail(`${stray.name} would stand outside the map.`);
  const sources = Object.keys(scene.lights).length + tokens.filter((token) => token.light).length;
  const within = checkSceneLimits({ ...scene, walls: Object.keys(scene.walls).length, sources });
  return within.ok && scene.walls !== sound?.scene.walls ? checkWalls(scene) : within;
}

/** `onto`, given each field in which `to` differs from `from`, unless somebody else has changed it. */
export function carry<T>(from: T, to: T, onto: T): T {
  return difference([], from, to).reduce((result, effect) => {
    if (effect.op !== 'set' && effect.op !== 'remove') return result;
    const untouched = deepEqual(valueAt(onto, effect.path), valueAt(from, effect.path));
    return untouched ? withValueAt(result, effect.path, valueAt(to, effect.path)) : result;
  }, onto);
}

/** Takes back what is left of a change, and nothing that anyone has done since. */
export function reversed({ kind, id, before, after }: Draft, now: Entity | undefined): Draft {
  if (!before) return { kind, id, before: now, after: undefined };
  if (!after) return { kind, id, before: now, after: now ?? before };
  return { kind, id, before: now, after: now && carry(after, before, now) };
}
