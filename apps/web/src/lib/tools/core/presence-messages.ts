import { IdSchema, PointSchema, TileSchema } from '@darklantern/rules';
import { TemplateSchema } from '@darklantern/rules/sight';
import * as v from 'valibot';

// What tabs show each other for the moment. It arrives from other browsers unchecked.

export const MOST_CORNERS = 64;

const CornersSchema = v.pipe(
  v.array(TileSchema),
  v.minLength(1),
  v.maxLength(MOST_CORNERS),
  v.readonly(),
);

const SharedGestureSchema = v.variant('kind', [
  v.object({ kind: v.literal('drag'), token: IdSchema, corners: CornersSchema }),
  v.object({ kind: v.literal('ruler'), corners: CornersSchema }),
  v.object({ kind: v.literal('template'), template: TemplateSchema }),
]);
/** A gesture that the table may watch. */
export type SharedGesture = v.InferOutput<typeof SharedGestureSchema>;

export const PointingSchema = v.object({
  scene: IdSchema,
  cursor: v.optional(PointSchema),
  gesture: v.optional(SharedGestureSchema),
});
export type Pointing = v.InferOutput<typeof PointingSchema>;

export const PingSchema = v.object({
  id: IdSchema,
  scene: IdSchema,
  at: PointSchema,
  pull: v.boolean(),
});
export type Ping = v.InferOutput<typeof PingSchema>;
