import * as v from 'valibot';
import type { Play } from '../contract';
import { done, fail, type Done } from '../data/result';
import { IdSchema } from '../data/schema';
import { centreOf, distance, tileAt, tilesOf } from '../geometry';
import { canWalk } from '../geometry/sight';
import {
  inOrder,
  makeLight,
  makeSource,
  SOURCE_PRESETS,
  tokensIn,
  type Light,
  type PresetId,
  type Scene,
  type Source,
  type Token,
} from '../model';
import { checkLimits } from './edit';
import { ownActor, rule } from './rule';

/** What a player may take out of their own pack. */
export const CARRIED_PRESETS = [
  'candle',
  'torch',
  'lantern',
  'darkCandle',
  'darkLantern',
  'darknessSpell',
] as const satisfies PresetId[];

const canTake = (scene: Scene, token: Token, light: Light): boolean =>
  light.portable &&
  distance(token, tileAt(light), 'one') <= 1 &&
  tilesOf(token).some((tile) => canWalk(scene, centreOf(tile), light));

/** The portable sources that a token may pick up or switch: under it or beside it, with no wall between. */
export const lightsInReach = (scene: Scene, token: Token): Light[] =>
  inOrder(scene.lights).filter((light) => canTake(scene, token, light));

const checkFuel = (source: Source, on: boolean): Done =>
  on && source.fuel === 0 ? fail(`The ${source.name} has burned out.`) : done;

function putDown(play: Play, scene: Scene, token: Token, source: Source): void {
  const place = { ...centreOf(token), facing: token.facing };
  const light = makeLight({ ...source, ...place, id: play.newId(), portable: true });
  play.set(['scenes', scene.id, 'lights', light.id], light);
}

const switchLight = rule(
  'switch-light',
  'players',
  { token: IdSchema, on: v.boolean() },
  (play, { token, on }) => {
    const own = ownActor(play, token);
    if (!own.ok) return own;
    const { light, name } = own.value;
    if (!light) return fail(`${name} carries no light.`);
    const fuelled = checkFuel(light, on);
    if (fuelled.ok) play.update(own.value, { light: { ...light, on } });
    return fuelled;
  },
);

const switchPlacedLight = rule(
  'switch-placed-light',
  'players',
  { scene: IdSchema, light: IdSchema, on: v.boolean() },
  (play, { on, ...action }) => {
    const scene = play.state.scenes[action.scene];
    const light = scene?.lights[action.light];
    if (!scene || !light) return fail('That light is no longer there.');
    const isBeside = (token: Token) => token.owner === play.seat.id && canTake(scene, token, light);
    if (!play.byGm && !tokensIn(play.state, scene.id).some(isBeside))
      return fail(
        light.portable
          ? `You need to stand beside that ${light.name}.`
          : `Only the GM can switch that ${light.name}.`,
      );
    const fuelled = checkFuel(light, on);
    if (fuelled.ok && light.on !== on) play.set(['scenes', scene.id, 'lights', light.id, 'on'], on);
    return fuelled;
  },
);

/** Lights a fresh source in place of whatever the token carried; null puts that away. */
const carryLight = rule(
  'carry-light',
  'players',
  { token: IdSchema, preset: v.nullable(v.picklist(CARRIED_PRESETS)) },
  (play, { token, preset }) => {
    const own = ownActor(play, token);
    if (!own.ok) return own;
    play.update(own.value, { light: preset && SOURCE_PRESETS[preset] });
    const scene = play.state.scenes[own.value.scene ?? ''];
    return scene && preset ? checkLimits(play, scene) : done;
  },
);

const dropLight = rule('drop-light', 'players', { token: IdSchema }, (play, action) => {
  const own = ownActor(play, action.token);
  if (!own.ok) return own;
  const token = own.value;
  const scene = play.state.scenes[token.scene ?? ''];
  if (!scene) return fail(`${token.name} is not on a map.`);
  if (!token.light) return fail(`${token.name} carries no light.`);
  putDown(play, scene, token, token.light);
  play.update(token, { light: null });
  return done;
});

/** Whatever the token carried is put down in exchange. */
const pickUpLight = rule(
  'pick-up-light',
  'players',
  { token: IdSchema, light: IdSchema },
  (play, action) => {
    const own = ownActor(play, action.token);
    if (!own.ok) return own;
    const token = own.value;
    const scene = play.state.scenes[token.scene ?? ''];
    const light = scene?.lights[action.light];
    if (!scene || !light) return fail('That light is no longer there.');
    if (!light.portable) return fail(`That ${light.name} is fixed in place.`);
    if (!canTake(scene, token, light))
      return fail(`${token.name} needs to stand beside that ${light.name}.`);
    if (token.light) putDown(play, scene, token, token.light);
    play.remove(['scenes', scene.id, 'lights', light.id]);
    play.update(token, { light: makeSource(light) });
    return done;
  },
);

export const LIGHT_RULES = [
  switchLight,
  switchPlacedLight,
  carryLight,
  dropLight,
  pickUpLight,
] as const;
