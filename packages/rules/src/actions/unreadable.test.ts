import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEMO_ROLES, Play, type Entry, type Offer } from '../contract';
import { isBranch, valueAt, withValueAt, type Path } from '../data/json';
import { createDice } from '../dice';
import { checkWritten, spawnToken, upNext } from '../mechanics';
import { inOrder, SYSTEM_IDS, type SystemId } from '../model';
import { Scenario } from '../scenario';
import { answersTo, offersFor, tableOffers } from './request';
import type { Action } from './resolve';

type Picker = <T>(things: readonly T[]) => T | undefined;

function picker(seed: number): Picker {
  const dice = createDice(`pick ${seed}`);
  return (things) => (things.length > 0 ? things[dice.roll(things.length) - 1] : undefined);
}

function melee(system: SystemId): Scenario {
  const table = new Scenario(system, { width: 6, height: 6 });
  DEMO_ROLES.forEach((role, i) =>
    table.place(role, { col: i % 3, row: Math.floor(i / 3), owner: i < 3 ? 'ann' : null }, role),
  );
  return table;
}

const numbersIn = (value: unknown, path: Path = []): Path[] => {
  if (typeof value === 'number') return [path];
  if (!isBranch(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => numbersIn(inner, [...path, key]));
};

/** Goes behind the rules' back, as release 1 could. */
function store(table: Scenario, path: Path, value: unknown): void {
  table.state = withValueAt(table.state, path, value);
}

/** Makes a sheet unreadable by one number, and returns where that is. */
function spoil(table: Scenario, id: string): Path {
  const { sheet } = table.token(id);
  const path = numbersIn(sheet).find(
    (at) => !table.view.system.parse(withValueAt(sheet, at, 1e12)).ok,
  );
  if (!path) throw new Error(`No number on ${id}'s sheet has a limit.`);
  store(table, ['tokens', id, 'sheet', ...path], 1e12);
  return path;
}

/** Moves about half of a sheet's numbers as far up or down as they still parse. */
function pushToLimits(table: Scenario, id: string, pick: Picker): void {
  let { sheet } = table.token(id);
  const fits = (path: Path, value: number) =>
    table.view.system.parse(withValueAt(sheet, path, value)).ok;
  for (const path of numbersIn(sheet)) {
    const sign = pick([1, 1, -1, 0, 0, 0]) ?? 0;
    if (sign === 0 || !fits(path, 1)) continue;
    let limit = 1;
    for (let step = 2 ** 20; step >= 1; step /= 2)
      if (fits(path, limit + sign * step)) limit += sign * step;
    sheet = withValueAt(sheet, path, limit);
  }
  store(table, ['tokens', id, 'sheet'], sheet);
}

function takeUp(table: Scenario, offers: readonly Offer[], pick: Picker) {
  const offer = pick(offers.filter(({ blocked }) => blocked === undefined));
  const target = pick(inOrder(table.state.tokens));
  if (!offer || !target) return undefined;
  const tile = { col: target.col, row: target.row };
  return { type: 'act', offer: offer.id, targets: [target.id], tile } as const;
}

/** What carries the fight on: the next turn, or else an answer to the oldest prompt. */
function moveOn(table: Scenario, pick: Picker): Action | undefined {
  const { fight, prompts } = table.state;
  const [prompt] = inOrder(prompts);
  if (prompt) {
    const answer = pick([true, true, false]) && takeUp(table, answersTo(table.view, prompt), pick);
    return answer ? { ...answer, prompt: prompt.id } : { type: 'dismiss', prompt: prompt.id };
  }
  if (fight?.active) return { type: 'end-turn', turn: fight.turn };
  const next = pick(upNext(table.view));
  return next && { type: 'take-turn', token: next.id };
}

function anyAction(table: Scenario, pick: Picker): Action | undefined {
  const { view, state } = table;
  const actor = table.token(pick([state.fight?.active, pick(DEMO_ROLES)]) ?? 'fighter');
  switch (pick(['offer', 'offer', 'offer', 'table', 'hurt', 'on', 'on'] as const)) {
    case 'offer': {
      const request = takeUp(table, offersFor(view, actor), pick);
      return request && { ...request, actor: actor.id };
    }
    case 'table':
      return takeUp(table, tableOffers(view), pick);
    case 'hurt':
      return { type: 'hit-points', token: actor.id, by: pick([-5, -1, 3]) ?? 0, fire: true };
    default:
      return moveOn(table, pick);
  }
}

/** Plays at random, half of it out of a fight and half in one, and now and then overrules. */
function playAtRandom(table: Scenario, pick: Picker, check: () => void): void {
  for (let step = 0; step < 80; step++) {
    if (step === 40) table.attempt('gm', { type: 'start-fight', tokens: [...DEMO_ROLES] });
    const action = anyAction(table, pick);
    const result = action && table.attempt('gm', action);
    check();
    const reversal = result?.ok ? result.value.reversal : undefined;
    if (reversal && pick([true, false, false, false]))
      table.attempt('gm', { type: 'overrule', action: `o${step}`, title: '', reversal });
    check();
  }
}

const seeded = (run: (pick: Picker) => void) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => run(picker(seed))),
    { seed: 12, numRuns: 20, endOnFailure: true },
  );

const warning = (text: RegExp): Entry => ({
  kind: 'warning',
  text: expect.stringMatching(text),
  unreadable: true,
});

const refusal = (error: RegExp) => ({ ok: false, error: expect.stringMatching(error) });

describe.each(SYSTEM_IDS)('%s', (system) => {
  test('no action stores a sheet or a book that cannot be read', () =>
    seeded((pick) => {
      const table = melee(system);
      for (const role of DEMO_ROLES) pushToLimits(table, role, pick);
      playAtRandom(table, pick, () => {
        expect(table.view.actorsIn('hall').flatMap((actor) => actor.unreadable ?? [])).toEqual([]);
        expect(table.view.unreadableBook).toBeUndefined();
      });
    }));

  test('no action writes over a sheet or a book that cannot be read', () =>
    seeded((pick) => {
      const table = melee(system);
      spoil(table, 'fighter');
      store(table, ['tokens', 'goblin', 'sheet'], 'junk');
      if (pick([true, false])) store(table, ['book'], 'junk');
      const { tokens, book } = table.state;
      playAtRandom(table, pick, () => {
        expect(table.state.tokens.fighter?.sheet).toBe(tokens.fighter?.sheet);
        expect(table.state.tokens.goblin?.sheet).toBe('junk');
        if (book === 'junk') expect(table.state.book).toBe('junk');
      });
    }));

  test('a fight goes round with sheets and a book that cannot be read', () =>
    seeded((pick) => {
      const table = melee(system);
      for (const role of DEMO_ROLES)
        if (role === 'fighter' || pick([true, false])) spoil(table, role);
      if (pick([true, false])) store(table, ['book'], 'junk');
      table.play('gm', { type: 'start-fight', tokens: [...DEMO_ROLES] });
      for (let step = 0; step < 200 && table.state.fight?.round !== 4; step++) {
        const action = moveOn(table, pick);
        if (action) table.attempt('gm', action);
      }
      expect(table.state.fight?.round).toBe(4);
      table.play('gm', { type: 'end-fight' });
    }));

  test('shows one warning in place of an unreadable sheet, and offers nothing', () => {
    const table = melee(system);
    spoil(table, 'fighter');
    const [fighter, { view }] = [table.token('fighter'), table];
    expect(view.system.describe(fighter, view).flatMap(({ entries }) => entries)).toEqual([
      warning(/^fighter's sheet cannot be read: [^.]+ must be at most \d+\. Nothing has been lost/),
    ]);
    expect(offersFor(view, fighter)).toEqual([]);
    expect(view.system.builder?.(fighter, view)).toEqual([]);
    expect(table.act('fighter', { offer: 'flask' })).toEqual(refusal(/sheet cannot be read/));
  });

  test('lets the GM edit the token, but not replace its sheet', () => {
    const table = melee(system);
    spoil(table, 'fighter');
    const patch = (fields: object) =>
      table.attempt('gm', {
        type: 'edit',
        scene: 'hall',
        edits: [{ op: 'patch', kind: 'tokens', id: 'fighter', fields }],
      });
    expect(patch({ col: 5 }).ok).toBe(true);
    expect(patch({ sheet: null })).toEqual(refusal(/not written over/));
    expect(patch({ sheet: table.token('fighter').sheet })).toEqual(refusal(/not written over/));
    const reversal = [{ op: 'set', path: ['tokens', 'fighter', 'sheet'], value: null }] as const;
    expect(table.attempt('gm', { type: 'overrule', action: 'a', title: '', reversal })).toEqual(
      refusal(/not written over/),
    );
  });

  test('counts its damage whole, and gives it all back once the GM corrects the number', () => {
    const table = melee(system);
    const { sheet } = table.token('fighter');
    const path = spoil(table, 'fighter');
    const { card } = table.play('ann', { type: 'hit-points', token: 'fighter', by: -50 });
    expect(card?.lines).toMatchObject([{ text: 'fighter takes 50 damage.' }]);

    const edit = { type: 'sheet', token: 'fighter', path } as const;
    const value = Number(valueAt(sheet, path));
    expect(table.attempt('ann', { ...edit, value })).toEqual(refusal(/cannot be read/));
    expect(table.attempt('gm', { ...edit, path: ['notes'], value: '' })).toEqual(
      refusal(/^fighter's sheet cannot take that: .* must be at most/),
    );
    table.play('gm', { ...edit, value });
    expect(table.state.tokens.fighter).toMatchObject({ sheet, damage: 50 });
  });

  test('shows one warning in place of an unreadable book, and refuses to edit it', () => {
    const table = melee(system);
    store(table, ['book'], 'junk');
    expect(table.view.system.describeBook(table.view).flatMap(({ entries }) => entries)).toEqual([
      warning(/^The rule book cannot be read: .*Nothing has been lost/),
    ]);
    expect(table.attempt('gm', { type: 'book', path: ['any'], value: 1 })).toEqual(
      refusal(/cannot be read/),
    );
  });
});

test('levelling up an Ultra-Bastard hero with 100000 hit points keeps the sheet and its weapons', () => {
  for (let seed = 0; seed < 20; seed++) {
    const table = melee('ultra-bastard');
    table.play('gm', { type: 'sheet', token: 'fighter', path: ['hitPoints'], value: 100_000 });
    const weapons = valueAt(table.token('fighter').sheet, ['weapons']);
    const offer = offersFor(table.view, table.token('fighter')).find(
      ({ label }) => label === 'Level up: roll three',
    );
    const result = table.act('fighter', { offer: offer?.id ?? '' }, `seed ${seed}`);
    if (!result.ok)
      expect(result.error).toMatch(/fighter's sheet unreadable: hit points must be at most/);
    expect(table.state.tokens.fighter?.sheet).toMatchObject({ hitPoints: 100_000, weapons });
  }
});

test('a rule that writes a number past its limit is refused, by name and cause', () => {
  const { state, view } = melee('open-tabletop');
  const seat = inOrder(state.seats).find(({ role }) => role === 'gm');
  if (!seat) throw new Error('There is no GM.');
  const play = new Play(state, view.system, { id: 'a', seat, seed: 'a', offline: false });
  spawnToken(play, { name: 'Wolf', sheet: { maxHp: 1e12 } });
  expect(checkWritten(play)).toEqual(
    refusal(
      /^That would leave Wolf's sheet unreadable: maximum hit points must be at most \d+\. Nothing has/,
    ),
  );
});
