import type { Id, Point } from '@darklantern/rules';
import { apart, joining, lengthOf, nearestTo, pointAlong, pointKeptOn } from '$lib/geometry';
import type { Overlay, Tone } from '$lib/stage/core/overlays';
import { isPublished, type Stroke, type ToolContext } from '../core/context';
import type { Pointer } from '../core/pointer';
import { refuse, rest, type Tool, type ToolState } from '../core/tool';

export type Pen = Omit<Stroke, 'points'>;

const MOST_POINTS = 1000;
/** In CSS pixels. */
const SPACING = 3;
const ERASER = 10;

function strokeOverlay(points: readonly Point[], pen: Pen, context: ToolContext): Overlay {
  const [first] = points;
  const tone = pen.colour as Tone;
  if (first && points.length === 1)
    return { kind: 'circle', at: first, radius: pen.width / 2, filled: true, tone };
  const dashed = pen.shownByDarkness && !context.vision;
  return { kind: 'polyline', points, tone, weight: Math.max(1, pen.width / context.pixel), dashed };
}

export function penTool(pen: Pen): Tool {
  function drawing(points: readonly Point[]): ToolState {
    return {
      move(pointer, context) {
        const at = pointKeptOn(context.board.scene, pointer.at);
        if (apart(points.at(-1) ?? at, at) < SPACING * context.pixel) return {};
        const longer = [...points, at];
        return {
          next: drawing(
            longer.length > MOST_POINTS ? longer.filter((_, i) => i % 2 === 0) : longer,
          ),
        };
      },
      release: () => rest({ kind: 'sketch', stroke: { ...pen, points } }),
      show: (_, context) => ({ overlays: [strokeOverlay(points, pen, context)] }),
    };
  }
  return {
    press: ({ at }, context) =>
      isPublished(context)
        ? { next: drawing([pointKeptOn(context.board.scene, at)]) }
        : rest(refuse('Sketches are shared with the table. Show this scene to the players first.')),
  };
}

/** A player erases only their own. The sweep is sampled, so that a quick stroke skips nothing. */
function touched(context: ToolContext, from: Point, to: Point): Id[] {
  const [sweep, reach] = [joining(from, to), ERASER * context.pixel];
  const samples = Array.from({ length: Math.ceil(lengthOf(sweep) / reach) + 1 }, (_, i) =>
    pointAlong(sweep, Math.min(lengthOf(sweep), i * reach)),
  );
  const isTouched = ({ points, width }: Stroke) =>
    points.some((point, i) => {
      const piece = joining(points[i - 1] ?? point, point);
      return samples.some((sample) => apart(nearestTo(piece, sample), sample) <= width / 2 + reach);
    });
  return context.sketches
    .filter(
      (sketch) =>
        (context.seat.role === 'gm' || sketch.seat === context.seat.id) && isTouched(sketch),
    )
    .map(({ id }) => id);
}

const eraserAt = ({ at }: Pointer, context: ToolContext): Overlay => ({
  kind: 'circle',
  at,
  radius: ERASER * context.pixel,
  tone: 'plain',
});

function erasing(ids: readonly Id[], last: Point): ToolState {
  return {
    move: ({ at }, context) => ({
      next: erasing([...new Set([...ids, ...touched(context, last, at)])], at),
    }),
    release: () => (ids.length > 0 ? rest({ kind: 'erase', ids }) : rest()),
    show: (pointer, context) => ({
      overlays: [
        ...context.sketches
          .filter(({ id }) => ids.includes(id))
          .map((sketch) => strokeOverlay(sketch.points, { ...sketch, colour: 'danger' }, context)),
        eraserAt(pointer, context),
      ],
    }),
  };
}

export const eraserTool: Tool = {
  press: ({ at }, context) => ({ next: erasing(touched(context, at, at), at) }),
  show: (pointer, context) => ({ overlays: [eraserAt(pointer, context)] }),
};
