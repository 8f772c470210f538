// What a player is told of a monster, under every game system.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { offersFor, readRequest, type Action } from '../actions';
import type { Forecast } from '../contract';
import { withValueAt } from '../data/json';
import { unwrap } from '../data/result';
import { cardFor, forecastFor, healthShown, promptFor, withKnownResistances } from '../mechanics';
import {
  disguise,
  nameFor,
  revealName,
  SYSTEM_IDS,
  versionOf,
  type Card,
  type Outcome,
  type Settings,
  type SystemId,
  type Token,
} from '../model';
import { nameOfCard } from '../overruling';
import { Scenario } from '../scenario';
import { viewOf } from '.';

const ANN = { id: 'ann', role: 'player' } as const;
const GM = { id: 'gm', role: 'gm' } as const;
const HEROES = ['fighter', 'archer', 'mage'];
const HIDDEN = { hitPointsShown: 'hidden', defencesShown: 'hidden' } as const;

/** Fields of the goblin's sheet, for a weak boss and a strong one. */
const NUMBERS: Record<SystemId, Record<string, readonly [unknown, unknown]>> = {
  'open-tabletop': { maxHp: [777, 888], armourClass: [8, 17] },
  stargazer: { level: [77, 88], traits: [[], []], 'stats.dex': [1, 9], 'stats.con': [1, 9] },
  'ultra-bastard': { hitPoints: [777, 888], armour: [0, 7], save: [3, 16] },
  celestial: { 'monster.maxHp': [777, 888], 'monster.armorClass': [9, 3], 'monster.armor': [1, 5] },
  custom: { 'numbers.hp': [777, 888], 'numbers.armour': [0, 7] },
};

function lair(
  system: SystemId,
  settings: Partial<Settings>,
  boss: Partial<Token> = {},
  strength = 0,
) {
  const table = new Scenario(system, { width: 8, height: 8 });
  HEROES.forEach((role, row) => table.place(role, { col: 1, row, owner: 'ann' }, role));
  table.place('boss', {}, 'goblin');
  const sheet = Object.entries(NUMBERS[system]).reduce(
    (stored, [path, values]) => withValueAt(stored, path.split('.'), values[strength]),
    table.token('boss').sheet,
  );
  table.place('boss', { col: 2, row: 1, sheet, ...boss }, 'goblin');
  table.play('gm', { type: 'settings', fields: settings });
  return table;
}

const patch = (table: Scenario, fields: object, id = 'boss') =>
  table.play('gm', {
    type: 'edit',
    scene: 'hall',
    edits: [{ op: 'patch', kind: 'tokens', id, fields }],
  });

const wordsOf = (card: Card | undefined): string =>
  [
    card?.title,
    ...(card?.lines ?? []).map((line) =>
      line.kind === 'text' ? line.text : `${line.label}: ${line.verdict}`,
    ),
  ].join('\n');

const told = (table: Scenario, outcome: Outcome, onlooker: typeof ANN | typeof GM | null = ANN) =>
  wordsOf(cardFor(table.state, onlooker, { rules: 2, action: {}, outcome }));

const hurt = (table: Scenario, token: string, by: number) =>
  table.play('gm', { type: 'hit-points', token, by: -by });

const AIM = { targets: ['boss'], tile: { col: 2, row: 1 } };

/** Every forecast that a hero can get with the boss as its target, as the form shows it. */
function forecasts({
  state,
}: Scenario): Record<string, Pick<Forecast, 'chart'> & { lines: string[] }> {
  const view = viewOf(withKnownResistances(state, ANN));
  const all = view
    .actorsIn('hall')
    .filter(({ owner }) => owner === 'ann')
    .flatMap((hero) =>
      offersFor(view, hero).flatMap((offer) => {
        const input = readRequest(view, hero, offer, { offer: offer.id, ...AIM });
        if (!offer.target || !offer.forecast || !input.ok) return [];
        const { lines, chart } = forecastFor(state, ANN, offer.forecast(input.value));
        return [
          [
            `${hero.id} ${offer.id}`,
            { lines: lines.map(({ label, value }) => `${label}: ${value}`), chart },
          ],
        ];
      }),
    );
  return Object.fromEntries(all);
}

describe.each(SYSTEM_IDS)('under %s', (system) => {
  test('hidden defences make no difference to any forecast, and shown ones do', () => {
    const strong = { fireDamage: 'resistant', incorporeal: true } as const;
    expect(forecasts(lair(system, HIDDEN, strong, 1))).toEqual(forecasts(lair(system, HIDDEN)));
    expect(forecasts(lair(system, {}, strong, 1))).not.toEqual(forecasts(lair(system, {})));
  });

  test('a shot at hidden defences still gives its distance, penalty and damage', () => {
    const shots = Object.entries(forecasts(lair(system, HIDDEN))).filter(
      ([id, { lines }]) =>
        id.includes(' attack') && lines.some((line) => line.startsWith('Distance')),
    );
    expect(shots).not.toEqual([]);
    for (const [, { lines }] of shots)
      expect(lines.join('\n')).toMatch(
        /Distance: 1 tile, 5 ft\nRange penalty: [^]*(Damage on a hit|Expected damage): \d/,
      );
  });

  test('no card or prompt gives a hidden number or a real name, whatever is rolled', () => {
    const start = lair(system, HIDDEN, { name: 'Hooded figure', realName: 'Varnak' });
    const { max } = start.view.health(start.token('boss'));
    const secrets = new RegExp(
      `/${max}|Varnak|against (AC|defense) \\d|, against \\d|, as \\d|(saves|Saving throw): .*under \\d`,
    );
    const { state } = start;
    const actions = Object.keys(forecasts(start)).map((key): Action => {
      const [actor, offer = ''] = key.split(' ');
      return {
        type: 'act',
        actor,
        offer,
        ...AIM,
        values: { advantage: 1, choose: offer.length % 2 === 0 },
      };
    });
    let toldToGm = 0;
    fc.assert(
      fc.property(fc.constantFrom(...actions), fc.string(), (action, seed) => {
        start.state = state;
        const outcome = start.attempt('ann', action, seed);
        if (!outcome.ok) return;
        const prompts = Object.values(start.state.prompts).map((one) =>
          promptFor(start.state, ANN, one),
        );
        expect(
          [
            told(start, outcome.value),
            told(start, outcome.value, null),
            ...prompts.map(({ title, text }) => title + text),
          ].join(),
        ).not.toMatch(secrets);
        toldToGm += Number(secrets.test(told(start, outcome.value, GM)));
      }),
      { seed: 1, numRuns: 80 },
    );
    expect(toldToGm).toBeGreaterThan(5);
  });

  test('a GM rolls every check and save in private, for a token in prep too, and nothing changes', () => {
    const table = lair(system, {}, { name: 'Hooded figure', realName: 'Varnak' });
    const hidden = {
      ...table.token('boss'),
      id: 'spy',
      presence: 'hidden',
      scene: 'unpublished',
    } as const;
    const { state } = table;
    for (const token of [table.token('boss'), table.token('fighter'), hidden]) {
      const checks = offersFor(table.view, table.view.asActor(token)).filter(
        ({ isCheck }) => isCheck,
      );
      expect(checks.length).toBeGreaterThan(2);
      for (const { id: offer } of checks) {
        const action = {
          type: 'private-check',
          actor: token.id,
          offer,
          ...(token === hidden && { hidden }),
        } as const;
        const { audience, effects, card } = table.play('gm', action);
        expect({ audience, effects }).toEqual({ audience: ['gm'], effects: [] });
        expect(card?.title).toContain(token.realName ?? token.name);
        expect(card?.lines.some(({ kind }) => kind === 'roll')).toBe(true);
        expect(table.attempt('ann', action)).toMatchObject({ error: 'Only the GM can do that.' });
      }
    }
    expect(table.state).toEqual(state);
  });
});

test('hit points are told as the table says, unless the token says otherwise', () => {
  const table = lair('open-tabletop', {});
  const read = (id = 'boss') => healthShown(table.view, ANN, table.token(id)).text;
  expect([read(), versionOf(table.state)]).toEqual(['777/777', 1]);
  table.play('gm', { type: 'settings', fields: { hitPointsShown: 'words' } });
  expect(versionOf(table.state)).toBe(2);
  const after = [0, 1, 387, 1, 387, 1].map((by) => (hurt(table, 'boss', by), read()));
  expect(after).toEqual(['unhurt', 'hurt', 'hurt', 'bloodied', 'bloodied', 'down']);
  expect(read('fighter')).toMatch(/^\d+\/\d+$/);
  patch(table, { hitPointsShown: 'hidden' });
  expect(healthShown(table.view, ANN, table.token('boss'))).toMatchObject({
    text: '',
    share: null,
  });
  expect(healthShown(table.view, GM, table.token('boss')).text).toBe('0/777');
  patch(table, { hitPointsShown: null });
  expect(table.state.tokens.boss).not.toHaveProperty('hitPointsShown');
});

test('a card follows the settings as they are now, and a token that has gone keeps its exception', () => {
  const table = lair('open-tabletop', {}, { name: 'Ogre (770/777)' });
  const [first, hero] = [hurt(table, 'boss', 7), hurt(table, 'fighter', 1)];
  table.play('gm', { type: 'settings', fields: { hitPointsShown: 'words' } });
  expect(told(table, first)).toContain('Ogre (770/777) takes 7 damage (hurt).');
  patch(table, { hitPointsShown: 'hidden', name: 'Ogre' });
  const second = hurt(table, 'boss', 7);
  const edits = ['boss', 'fighter'].map((id) => ({ op: 'remove', kind: 'tokens', id }) as const);
  table.play('gm', { type: 'edit', scene: 'hall', edits });
  expect(told(table, second)).toContain('Ogre takes 7 damage.');
  expect(told(table, hero)).toMatch(/fighter takes 1 damage \(\d+\/\d+\)/);
});

test('a ruling does not quote the hit points of a card that has no title', () => {
  const { card } = hurt(lair('open-tabletop', HIDDEN), 'boss', 7);
  expect(card && nameOfCard({ ...card, title: '' })).toBe('boss takes 7 damage.');
});

test('an object has words of its own', () => {
  const table = lair('open-tabletop', { hitPointsShown: 'words' });
  table.place('crate', { kind: 'object', col: 5 });
  expect(told(table, hurt(table, 'crate', 6))).toContain('crate takes 6 damage (badly damaged).');
});

test('a converted monster’s rolled hit points and defense are left off a player’s card', () => {
  const table = lair('celestial', HIDDEN);
  const made = table.play('gm', { type: 'act', offer: 'convert', tile: { col: 3, row: 1 } });
  expect(told(table, made, GM)).toMatch(/hit points[^]*Defense \d/);
  expect(told(table, made)).toBe('Monster appears');
});

test('a name for players covers earlier cards too, until it is revealed', () => {
  const table = lair('open-tabletop', {}, { name: 'Cultist 2' });
  table.place('other', { name: 'Cultist 1' });
  const [earlier, other] = [hurt(table, 'boss', 1), hurt(table, 'other', 1)];
  patch(
    table,
    disguise(
      table.token('boss'),
      'Hooded figure',
      ['boss', 'other'].map((id) => table.token(id)),
    ),
  );
  expect([ANN, null, GM].map((one) => nameFor(one, table.token('boss')))).toEqual([
    'Hooded figure 2',
    'Hooded figure 2',
    'Cultist 2',
  ]);
  expect(told(table, earlier)).toBe(
    "Hooded figure 2's hit points\nHooded figure 2 takes 1 damage (776/777).",
  );
  expect(told(table, other)).toContain('Cultist 1 takes');
  const revealed = patch(table, { ...revealName(table.token('boss')), realName: null });
  expect(told(table, revealed)).toContain('Hooded figure 2 is revealed as Cultist 2.');
  expect(told(table, earlier)).toContain('Cultist 2 takes');
});

test('a token that alone goes by a name for players keeps its number from them', () => {
  const lone = { name: 'Prisoner 24' };
  expect(disguise(lone, 'Stranger', [lone])).toEqual({ name: 'Stranger', realName: 'Prisoner 24' });
});

test('only a check that needs no answer can be private', () => {
  const table = lair('celestial', {});
  const check = { type: 'private-check', actor: 'fighter' } as const;
  expect(table.attempt('gm', { ...check, offer: 'unarmed' })).toMatchObject({
    error: 'Only a check or a save can be rolled in private.',
  });
  expect(
    table.attempt('gm', { ...check, offer: 'check:str', values: { advantage: 1, choose: true } }),
  ).toMatchObject({
    error: 'A roll that waits for an answer cannot be made in private.',
  });
  expect(
    unwrap(table.attempt('gm', { ...check, offer: 'check:str', values: { advantage: 1 } })).dice
      .length,
  ).toBeGreaterThanOrEqual(3);
});
