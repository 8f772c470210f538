import {
  between,
  check,
  ColourSchema,
  done,
  fail,
  flag,
  IdSchema,
  PointSchema,
  text,
  UNITS,
  type Done,
  type Id,
  type Point,
} from '@darklantern/rules';
import * as v from 'valibot';
import { Listeners } from '../client/core/listeners';
import type { TableClient, Unsubscribe } from '../client/core/types';

export const SKETCH_LIMITS = { points: 2000, perScene: 2000, letters: 80 } as const;

const SketchSchema = v.object({
  id: IdSchema,
  scene: IdSchema,
  seat: IdSchema,
  colour: ColourSchema,
  width: between(1, 4 * UNITS),
  points: v.pipe(
    v.array(PointSchema),
    v.minLength(1, 'must not be empty'),
    v.maxLength(SKETCH_LIMITS.points, `may number at most ${SKETCH_LIMITS.points}`),
  ),
  shownByDarkness: flag(),
  filled: v.optional(v.boolean()),
  text: v.optional(v.pipe(text(SKETCH_LIMITS.letters), v.trim(), v.nonEmpty('must not be empty'))),
});

/** A line, a shape or a label. Every seat receives every sketch, so none is secret. */
export interface Sketch {
  readonly id: Id;
  readonly scene: Id;
  readonly seat: Id;
  readonly colour: string;
  /** In map units, as are the points. */
  readonly width: number;
  readonly points: readonly Point[];
  readonly shownByDarkness: boolean;
  /** Its line is closed, and washed with its colour inside. */
  readonly filled?: boolean;
  /** It is a label, centred on its first point. */
  readonly text?: string;
}

/** The height of a label's letters, in map units. It goes with the width of the pen. */
export const letterSize = ({ width }: Pick<Sketch, 'width'>): number => 48 + 4 * width;

export interface Sketches {
  /** The same list until one of the table's sketches changes. */
  list(scene: Id): readonly Sketch[];
  add(sketch: Sketch): Done;
  remove(ids: readonly Id[]): void;
  subscribe(listener: () => void): Unsubscribe;
  close(): void;
}

export function openSketches(client: Pick<TableClient, 'docs'>): Sketches {
  const { commons } = client.docs;
  const stored = commons.getMap<unknown>('sketches');
  const sound = new Map<Id, Sketch>();
  const lists = new Map<Id, readonly Sketch[]>();
  const listeners = new Listeners<[]>();

  /** Any seat can write anything here, so what is not a sketch is passed over. */
  function read(keys: Iterable<string>): void {
    for (const key of keys) {
      const sketch = v.safeParse(SketchSchema, stored.get(key));
      if (sketch.success && sketch.output.id === key) sound.set(key, sketch.output);
      else sound.delete(key);
    }
    lists.clear();
    listeners.tell();
  }

  function list(scene: Id): readonly Sketch[] {
    const sketches =
      lists.get(scene) ??
      [...sound.values()]
        .filter((sketch) => sketch.scene === scene)
        .sort((a, b) => (a.id < b.id ? -1 : 1))
        .slice(0, SKETCH_LIMITS.perScene);
    lists.set(scene, sketches);
    return sketches;
  }

  const observer = (event: { keysChanged: Set<string> }) => read(event.keysChanged);
  read(stored.keys());
  stored.observe(observer);

  return {
    list,
    add(input) {
      const points = input.points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
      const sketch = check(SketchSchema, { ...input, points }, 'That sketch');
      if (!sketch.ok) return sketch;
      if (!sound.has(input.id) && list(input.scene).length >= SKETCH_LIMITS.perScene)
        return fail(`A scene may have at most ${SKETCH_LIMITS.perScene} sketches.`);
      stored.set(input.id, sketch.value);
      return done;
    },
    remove: (ids) => commons.transact(() => ids.forEach((id) => stored.delete(id))),
    subscribe: (listener) => listeners.add(listener),
    close: () => stored.unobserve(observer),
  };
}
