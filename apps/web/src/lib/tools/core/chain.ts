import type { Point } from '@darklantern/rules';
import { samePoint } from '$lib/geometry';
import type { ToolContext } from './context';
import type { Pointer } from './pointer';
import { rest, type Feedback, type ToolCommand, type ToolState } from './tool';

/** What a run of clicked points is for. */
export interface Chain {
  /** Where a click would land, given the points so far. */
  snap(pointer: Pointer, context: ToolContext, points: readonly Point[]): Point;
  show(points: readonly Point[], context: ToolContext): Feedback;
  commands(points: readonly Point[], context: ToolContext): readonly ToolCommand[];
}

/** Each click adds a point. Clicking the last again ends the run, and clicking the first closes it. */
export function chaining(chain: Chain, points: readonly Point[]): ToolState {
  const isAt = (index: number, point: Point) => samePoint(points.at(index) ?? point, point);
  return {
    release(pointer, context) {
      const point = chain.snap(pointer, context, points);
      if (isAt(-1, point)) return rest(...chain.commands(points, context));
      if (points.length > 2 && isAt(0, point))
        return rest(...chain.commands([...points, point], context));
      return { next: chaining(chain, [...points, point]) };
    },
    finish: (_, context) => rest(...chain.commands(points, context)),
    back: () => (points.length > 1 ? { next: chaining(chain, points.slice(0, -1)) } : rest()),
    show: (pointer, context) =>
      chain.show([...points, chain.snap(pointer, context, points)], context),
  };
}
