import * as v from 'valibot';
import type { RawLight } from '../scene/raw';
import { colourOf, Flag, group, maybe, Numeric, readEach, Text, type Place } from '../files/fields';
import { about, countOf } from '../files/wording';

/** The span of a scene's darkness, from 0 to 1, in which a light burns. */
export const DarknessRange = maybe(group({ min: maybe(Numeric), max: maybe(Numeric) }));

export const isActive = (range: v.InferOutput<typeof DarknessRange>, darkness: number): boolean =>
  darkness >= (range?.min ?? 0) && darkness <= (range?.max ?? 1);

const config = {
  bright: maybe(Numeric),
  dim: maybe(Numeric),
  angle: maybe(Numeric),
  luminosity: maybe(Numeric),
  negative: maybe(Flag),
  darkness: DarknessRange,
  color: v.optional(v.unknown()),
};

const LightSchema = v.pipe(
  group({
    ...config,
    config: maybe(group(config)),
    x: Numeric,
    y: Numeric,
    name: maybe(Text),
    rotation: maybe(Numeric),
    hidden: maybe(Flag),
    walls: maybe(Flag),
    /** Before version 9: "l" for a light that walls stop, "u" for one that they do not. */
    t: maybe(Text),
    tintColor: v.optional(v.unknown()),
  }),
  v.transform(({ config, ...light }) => ({ ...light, ...config })),
);
type FoundryLight = v.InferOutput<typeof LightSchema>;

/** Before version 12 a negative luminosity or radius only darkened the picture. */
const onlyTints = ({ negative, luminosity = 0, dim = 0, bright = 0 }: FoundryLight) =>
  !negative && Math.min(luminosity, dim, bright) < 0;

export function readFoundryLights(
  entries: readonly unknown[] | undefined,
  toTiles: (pixels: Place) => Place,
  scene: { readonly distance: number; readonly darkness: number },
): { readonly lights: RawLight[]; readonly notices: string[] } {
  const { read, notices } = readEach(LightSchema, entries, 'light');
  const lights = read.map((light): RawLight => {
    const { bright = 0, dim = 0, angle = 0, rotation = 0 } = light;
    const dark = light.negative === true || onlyTints(light);
    return {
      ...toTiles(light),
      name: light.name ?? (dark ? 'Darkness' : 'Light'),
      kind: dark ? 'darkness' : 'light',
      inner: Math.abs(bright) / scene.distance,
      outer: Math.max(Math.abs(bright), Math.abs(dim)) / scene.distance,
      colour: colourOf(light.color ?? light.tintColor),
      cone: angle > 0 && angle < 360 ? Math.max(1, Math.round(angle)) : 360,
      // Foundry measures clockwise from south.
      facing: ((Math.round(rotation + 90) % 360) + 360) % 360,
      on: !onlyTints(light) && !light.hidden && isActive(light.darkness, scene.darkness),
      throughWalls: light.walls === false || light.t === 'u',
    };
  });
  const tinting = countOf(read, onlyTints);
  return {
    lights,
    notices: [
      ...notices,
      ...about(
        tinting,
        'light',
        (them) =>
          `Imported ${them} of negative luminosity as Darkness, switched off: before Foundry 12 that only tinted the map, often as smoke.`,
      ),
      ...about(
        countOf(lights, ({ on }) => !on) - tinting,
        'light',
        (them) => `Switched off ${them} that Foundry hides, or saves for another time of day.`,
      ),
    ],
  };
}
