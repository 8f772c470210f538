import { offersFor, readRequest } from '../../actions';
import type { TableView } from '../../contract';
import { unwrap } from '../../data/result';
import type { Id, JsonObject } from '../../data/schema';
import { Scenario } from '../../scenario';
import { openTabletop } from '.';

export const sheetOf = (fields: JsonObject) => unwrap(openTabletop.parse(fields));

/** A hero, and a foe beside it with 100 hit points and AC 10. Nobody has a bonus but the hero's +2 to hit. */
export function duel(hero = {}, foe = {}, book: JsonObject = {}, scene = {}): Scenario {
  const table = new Scenario('open-tabletop', scene);
  table.place('hero', { side: 'party', owner: 'ann', sheet: sheetOf({ maxHp: 10, ...hero }) });
  table.place('foe', { col: 1, sheet: sheetOf({ maxHp: 100, ...foe }) });
  for (const [key, value] of Object.entries(book))
    table.play('gm', { type: 'book', path: [key], value });
  return table;
}

export const AT_FOE = { targets: ['foe'] };
export const SWING = { offer: 'attack:sword', ...AT_FOE };

export const armed = (sword: JsonObject) => ({ weapons: { sword: { damage: '1d8', ...sword } } });

export function offerOf(view: TableView, token: Id, id: string) {
  const actor = view.actor(token);
  return actor && offersFor(view, actor).find((one) => one.id === id);
}

export const healthOf = (table: Scenario, id: Id) => table.view.health(table.token(id));

export const hurt = (table: Scenario, token: Id, by: number, fields = {}) =>
  table.play('gm', { type: 'hit-points', token, by, ...fields });

export const rest = (table: Scenario, offer: string) => table.play('gm', { type: 'act', offer });

/** Its lines by their labels, and its chart's odds. */
export function forecast({ view }: Scenario, request: typeof SWING, token = 'hero') {
  const [actor, offer] = [view.actor(token), offerOf(view, token, request.offer)];
  const told = actor && offer?.forecast?.(unwrap(readRequest(view, actor, offer, request)));
  if (!told) throw new Error(`${request.offer} has no forecast.`);
  return {
    ...Object.fromEntries(told.lines.map(({ label, value }) => [label, value])),
    odds: told.chart?.odds,
  };
}
