import { describe, expect, test } from 'vitest';
import { answersTo, offersFor, readRequest, resolve, tableOffers } from '../actions';
import { DEMO_ROLES } from '../contract';
import { createDice } from '../dice';
import { upNext } from '../mechanics';
import { inOrder } from '../model';
import { Scenario } from '../scenario';
import { SYSTEMS } from '.';

/** The same value with every record's keys the other way round. */
const mirrored = (value) =>
  Array.isArray(value)
    ? value.map(mirrored)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, inner]) => [key, mirrored(inner)]),
        )
      : value;

function melee(id) {
  const table = new Scenario(id, { width: 8, height: 8 });
  DEMO_ROLES.forEach((role, i) =>
    table.place(role, { col: i % 3, row: Math.floor(i / 3), owner: i < 3 ? 'ann' : null }, role),
  );
  table.place('blank', { col: 3, side: 'party', owner: 'bo' });
  table.place('barrel', { col: 3, row: 1, kind: 'object' });
  return table;
}

/** Something that the table offers now, with targets and choices picked at random. */
function anyRequest({ view, state }, pick) {
  const [prompt] = inOrder(state.prompts);
  const actor = view.actor(
    prompt
      ? prompt.actor
      : pick([state.fight?.active, state.fight?.active, null, pick(Object.keys(state.tokens))]),
  );
  const offers = prompt
    ? answersTo(view, prompt)
    : actor
      ? offersFor(view, actor)
      : tableOffers(view);
  expect(new Set(offers.map(({ id }) => id)).size).toBe(offers.length);
  const open = offers.filter(({ blocked }) => blocked === undefined);
  if (prompt) expect(open, `an answer to "${prompt.title}"`).not.toEqual([]);
  const offer = pick(open);
  if (!offer) return undefined;
  const target = pick(inOrder(state.tokens));
  const values = Object.fromEntries(
    (offer.fields ?? []).flatMap((field) =>
      field.kind === 'choice' && field.choices.length > 0
        ? [[field.id, pick(field.choices).value]]
        : [],
    ),
  );
  const request = {
    offer: offer.id,
    targets: [target.id],
    tile: { col: target.col, row: target.row },
    values,
  };
  const input = readRequest(view, actor, offer, request);
  if (input.ok)
    expect(JSON.stringify(offer.forecast?.(input.value).lines ?? [])).not.toMatch(/NaN|undefined/);
  return {
    type: 'act',
    ...(prompt ? { prompt: prompt.id } : actor && { actor: actor.id }),
    ...request,
  };
}

describe.each(Object.entries(SYSTEMS))('%s', (id, system) => {
  test('reads null as blank, reads its own sheets back, and refuses junk', () => {
    expect(system.id).toBe(id);
    expect(system.parse(null).ok && system.parseBook(null).ok).toBe(true);
    expect(system.parse('junk').ok || system.parseBook('junk').ok).toBe(false);
    for (const { token } of system.readyMade)
      expect(system.parse(JSON.parse(JSON.stringify(token.sheet)))).toEqual({
        ok: true,
        value: token.sheet,
      });
  });

  test('casts every part in the demo, with nothing on a sheet to warn of', () => {
    const table = melee(id);
    for (const role of DEMO_ROLES) {
      expect(table.view.isStanding(table.token(role))).toBe(true);
      const entries = system
        .describe(table.token(role), table.view)
        .flatMap((section) => section.entries);
      expect(entries.filter(({ kind }) => kind === 'warning')).toEqual([]);
    }
  });

  test("offers the table's fire", () => {
    const table = melee(id);
    table.place('alight', { col: 6, burning: true }, 'fighter');
    const ids = system.offers(table.token('alight'), table.view).map((offer) => offer.id);
    expect(ids).toEqual(expect.arrayContaining(['flask', 'drop-and-roll']));
  });

  test.each([1, 2, 3])(
    'plays random fight %i alike on every peer, and keeps its sheets valid',
    (seed) => {
      const dice = createDice(`fight ${seed}`);
      const pick = (things) =>
        things.length > 0 ? things[dice.roll(things.length) - 1] : undefined;
      const table = melee(id);
      table.play('gm', { type: 'start-fight', tokens: [...DEMO_ROLES] });
      let played = 0;
      for (let step = 0; step < 200; step++) {
        const { state } = table;
        const next = pick(upNext(table.view));
        const moveOn = state.fight?.active
          ? { type: 'end-turn', turn: state.fight.turn }
          : next && { type: 'take-turn', token: next.id };
        const action = (dice.roll(4) === 1 && moveOn) || anyRequest(table, pick);
        if (!action) continue;
        const attempt = { id: `s${step}`, seat: 'gm', seed: `${seed}/${step}`, action };
        const result = resolve(state, attempt);
        expect(resolve(mirrored(state), attempt)).toEqual(result);
        expect(JSON.stringify(result)).not.toMatch(/could not work that out|NaN|undefined/);
        if (table.attempt('gm', action, attempt.seed).ok) played++;
        for (const token of inOrder(table.state.tokens))
          expect(system.parse(token.sheet)).toMatchObject({ ok: true });
        expect(system.parseBook(table.state.book)).toMatchObject({ ok: true });
      }
      expect(played).toBeGreaterThan(40);
    },
  );
});
