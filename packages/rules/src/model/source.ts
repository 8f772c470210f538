import * as v from 'valibot';
import { between, ColourSchema, flag, IdSchema, text, whole } from '../data/schema';
import { CoordinateSchema, SCENE_LIMITS } from './coordinates';

/** Whole degrees, clockwise from east. */
export const FacingSchema = v.optional(whole(0, 359), 0);

const RadiusSchema = between(0, SCENE_LIMITS.side);

/** Something that sheds light or True Darkness. */
export const SourceSchema = v.object({
  name: v.optional(text(80), 'Light'),
  kind: v.optional(v.picklist(['light', 'darkness']), 'light'),
  /** Strength 2 out to here, in tiles. At 0 there is no strong zone. */
  inner: RadiusSchema,
  /** Strength 1 out to here, in tiles. */
  outer: RadiusSchema,
  colour: v.optional(ColourSchema, '#ffc27a'),
  /** The width of the beam, in degrees; 360 is round. */
  cone: v.optional(whole(1, 360), 360),
  on: flag(true),
  /** Seconds of burning left, or null for a source that never runs out. */
  fuel: v.optional(v.nullable(whole(0, 1e9)), null),
  throughWalls: flag(),
});
export type Source = Readonly<v.InferOutput<typeof SourceSchema>>;

/** A source that stands on the map, as against one that a token carries. */
export const LightSchema = v.object({
  ...SourceSchema.entries,
  id: IdSchema,
  x: CoordinateSchema,
  y: CoordinateSchema,
  facing: FacingSchema,
  /** A token beside it may pick it up. */
  portable: flag(),
  hidden: flag(),
  locked: flag(),
});
export type Light = Readonly<v.InferOutput<typeof LightSchema>>;

/** How far a source carries, in tiles. Its inner radius may be the larger. */
export const sourceReach = ({ inner, outer }: Pick<Source, 'inner' | 'outer'>): number =>
  Math.max(inner, outer);

export const makeSource = (source: v.InferInput<typeof SourceSchema>): Source =>
  v.parse(SourceSchema, source);

export const makeLight = (light: v.InferInput<typeof LightSchema>): Light =>
  v.parse(LightSchema, light);

const minutes = (count: number) => count * 60;
const dark = { kind: 'darkness', colour: '#8b6cf0' } as const;

export const SOURCE_PRESETS = {
  candle: makeSource({ name: 'Candle', inner: 1, outer: 2, fuel: minutes(60) }),
  torch: makeSource({ name: 'Torch', inner: 4, outer: 8, fuel: minutes(60) }),
  lantern: makeSource({ name: 'Lantern', inner: 6, outer: 12, fuel: minutes(360) }),
  brazier: makeSource({ name: 'Brazier', inner: 3, outer: 6, colour: '#ffab5c' }),
  darkCandle: makeSource({ ...dark, name: 'Dark Candle', inner: 0, outer: 2, fuel: minutes(60) }),
  darkLantern: makeSource({
    ...dark,
    name: 'Dark Lantern',
    inner: 3,
    outer: 6,
    fuel: minutes(360),
  }),
  darknessSpell: makeSource({
    ...dark,
    name: 'Darkness spell',
    inner: 3,
    outer: 4,
    fuel: minutes(10),
  }),
  coldFire: makeSource({ ...dark, name: 'Cold fire', inner: 6, outer: 12 }),
  flames: makeSource({ name: 'Flames', inner: 1, outer: 3, colour: '#ff8a3d' }),
} as const satisfies Record<string, Source>;
export type PresetId = keyof typeof SOURCE_PRESETS;
