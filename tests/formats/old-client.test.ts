import {
  keyById,
  makeLight,
  makeToken,
  SOURCE_PRESETS,
  unwrap,
  type Action,
  type Id,
  type SystemId,
} from '@darklantern/rules';
import { openSketches } from '@darklantern/table/commons';
import { auditTableFile, readTableFile } from '@darklantern/table/file';
import { expect, test } from 'vitest';
import { packOpening } from '../../packages/table/src/protocol/chapter';
import {
  act,
  agree,
  Club,
  hall,
  plugIn,
  publish,
  rowOf,
  said,
  say,
  step,
  unplug,
  type Member,
} from '../sync/club';
import { until } from '../sync/device';
import { loadRelease1, RELEASE_1_SYSTEMS, release1Gm, release1Guest } from './release-1';

const old = await loadRelease1();
const stateOf = ({ client }: Member) => client.snapshot.state;

/** Mara and Ann run release 1, and Bo runs today's client. Mara prepares the hall and shows it. */
async function mixedTable(system: SystemId) {
  const club = await Club.open({ limits: { chapterRows: 12 } });
  const gm = await release1Gm(club, system);
  const ann = await release1Guest(club, gm, 'Ann');
  const bo = await club.guest(gm, 'Bo');
  const cast = (role: string, name: string, col: number, owner: Id | null) => {
    const model = old.rules.SYSTEMS[system].readyMade.find((one) => one.role === role);
    return makeToken({ ...model?.token, id: role, name, col, row: 2, owner });
  };
  const editor = old.prep.openWorkshop(gm.client);
  const tokens = [
    cast('fighter', 'Fighter', 2, ann.client.seat),
    cast('scarecrow', 'Scarecrow', 3, null),
    cast('archer', 'Archer', 8, bo.client.seat),
  ];
  const scene = unwrap(editor.addScene(hall(), tokens));
  unwrap(editor.show(scene));
  editor.close();
  await agree(gm, ann, bo);
  const [fighter = '', scarecrow = '', archer = ''] = tokens.map(
    ({ name }) => Object.values(stateOf(gm).tokens).find((one) => one.name === name)?.id,
  );
  return { club, gm, ann, bo, scene, fighter, scarecrow, archer };
}

/** By release 1's rules: an answer to a prompt, or else what comes next in the open turn. */
function nextInFight(member: Member, hasAttacked: boolean): { token?: Id; action: Action } {
  const { answersTo, inOrder, offersFor, resolve, upNext, viewOf } = old.rules;
  const state = stateOf(member);
  const view = viewOf(state);
  const firstLegal = (actions: Action[]) =>
    actions.find(
      (action) => resolve(state, { id: 'trial', seat: member.client.seat, action, seed: '' }).ok,
    );
  const aimed = (offers: readonly { id: string }[], side?: string) =>
    offers.flatMap(({ id: offer }) =>
      inOrder(state.tokens)
        .filter((target) => target.side !== side)
        .map(({ id }) => ({ type: 'act' as const, offer, targets: [id] })),
    );

  const [prompt] = inOrder(state.prompts);
  if (prompt) {
    const answer = firstLegal(
      aimed(answersTo(view, prompt)).map((one) => ({ ...one, prompt: prompt.id })),
    );
    return answer
      ? { token: prompt.actor ?? undefined, action: answer }
      : { action: { type: 'dismiss', prompt: prompt.id } };
  }
  const actor = view.actor(state.fight?.active);
  if (!actor) {
    const token = upNext(view)[0]?.id;
    return {
      token,
      action: token ? { type: 'take-turn', token } : { type: 'say', text: 'It is over.' },
    };
  }
  const attacks = hasAttacked
    ? []
    : offersFor(view, actor).filter(({ id }) => id.startsWith('attack'));
  const attack = firstLegal(aimed(attacks, actor.side).map((one) => ({ ...one, actor: actor.id })));
  return { token: actor.id, action: attack ?? { type: 'end-turn', turn: state.fight?.turn ?? 0 } };
}

/** Each action is sent by whoever plays its token. Gives the attacks that were made. */
async function fightOn(gm: Member, players: Member[], actions: number): Promise<Id[]> {
  const attacks = new Map<number | undefined, Id>();
  for (let count = 0; count < actions; count++) {
    const { fight, tokens } = stateOf(gm);
    const { token = '', action } = nextInFight(gm, attacks.has(fight?.turn));
    const member = players.find(({ client }) => client.seat === tokens[token]?.owner) ?? gm;
    const id = act(member, action);
    if (action.type === 'act' && action.actor) attacks.set(fight?.turn, id);
    await agree(member, gm, ...players);
  }
  return [...attacks.values()];
}

test('the release 1 client is a build of its own', () => {
  expect(old.rules.RULES_VERSION).toBe(1);
  expect(old.rules.makeToken).not.toBe(makeToken);
});

test.each(RELEASE_1_SYSTEMS)(
  'release 1 plays a fight of %s beside today’s client, through a cut',
  async (system) => {
    const { gm, ann, bo, fighter, scarecrow, archer } = await mixedTable(system);
    act(gm, { type: 'start-fight', tokens: [fighter, scarecrow, archer] });
    await agree(gm, ann, bo);
    const attacks = await fightOn(gm, [ann, bo], 10);

    await Promise.all([unplug(gm), unplug(ann)]);
    const offline = [
      act(ann, { type: 'roll', expression: '3d6' }),
      act(gm, { type: 'condition', token: scarecrow, name: 'dazed', on: true }),
    ];
    step(ann, fighter, 2, 3);
    say(ann, 'Said in the tunnel.');
    step(bo, archer, 8, 3);
    say(bo, 'Where did they go?');
    await agree(bo);
    await plugIn(ann);
    await plugIn(gm);
    await agree(gm, ann, bo);
    expect(stateOf(bo).tokens).toMatchObject({
      [fighter]: { col: 2, row: 3 },
      [archer]: { col: 8, row: 3 },
    });
    attacks.push(...(await fightOn(gm, [ann, bo], 6)));

    expect(attacks).not.toEqual([]);
    for (const member of [gm, ann, bo]) {
      const { client } = member;
      while (client.snapshot.hasEarlier) unwrap(await client.loadEarlier());
      expect(stateOf(member)).toEqual(stateOf(bo));
      expect(client.snapshot.returned).toEqual([]);
      expect(client.snapshot.log.filter(({ standing }) => standing === 'mismatch')).toEqual([]);
      expect(said(member)).toEqual(
        expect.arrayContaining(['Said in the tunnel.', 'Where did they go?']),
      );
      for (const id of offline) expect(rowOf(member, id)).toMatchObject({ offline: true });
      for (const id of attacks) expect(rowOf(member, id)).toMatchObject({ offline: false });
    }

    const backup = unwrap(await old.file.writeTableFile(unwrap(await gm.client.archive())));
    const file = unwrap(await readTableFile(new Uint8Array(await backup.arrayBuffer())));
    expect(file.state).toEqual(stateOf(bo));
    expect(auditTableFile(file)).toMatchObject({ mismatches: [], faults: [] });
  },
);

test('release 1 joins and exports a table whose lights, ground and tokens are in pieces', async () => {
  const club = await Club.open({ limits: { chapterRows: 4 } });
  const gm = await release1Gm(club, 'open-tabletop');
  const ann = await release1Guest(club, gm, 'Ann');
  const lights = Array.from({ length: 20 }, (_, i) =>
    makeLight({ ...SOURCE_PRESETS.torch, id: `light-${i}`, x: 128 + 256 * i, y: 128 }),
  );
  const tokens = Array.from({ length: 400 }, (_, i) =>
    makeToken({ id: `rat-${i}`, name: 'Rat', col: i % 20, row: Math.floor(i / 20) }),
  );
  const hero = makeToken({ id: 'hero', name: 'Hero', col: 30, row: 1, owner: ann.client.seat });
  publish(gm, hall({ width: 40, height: 90, lights: keyById(lights) }), [...tokens, hero]);
  for (let row = 0; row < 4; row++) say(gm, 'On we go.');
  await agree(gm, ann);
  const bo = await release1Guest(club, gm, 'Bo');
  const cy = await club.guest(gm, 'Cy');
  await agree(gm, ann, bo, cy);

  const state = stateOf(cy);
  const packed = JSON.parse(packOpening({ seq: 0, at: 0, state }).text).state;
  for (const part of [packed.scenes.hall.lights, packed.fog.hall, packed.tokens])
    expect(Object.keys(part)).toEqual(['$bulk']);
  expect(state.version).toBeUndefined();
  for (const member of [gm, ann, bo]) expect(stateOf(member)).toEqual(state);
  const theirs = await old.file.writeTableFile(unwrap(await gm.client.archive()));
  expect(unwrap(await readTableFile(unwrap(theirs))).state).toEqual(state);
});

test('release 1 follows a typed initiative and a new condition', async () => {
  const club = await Club.open();
  const { gm } = await club.evening();
  const cy = await release1Guest(club, gm, 'Cy');
  act(gm, { type: 'start-fight', tokens: ['hero', 'goblin'] });
  await agree(gm);
  act(gm, { type: 'set-initiative', tokens: ['goblin'], scores: { goblin: 99 } });
  act(gm, { type: 'list-condition', name: 'marked', kind: { icon: 'cross-mark' } });
  await agree(gm, cy);
  expect(stateOf(cy)).toEqual(stateOf(gm));
  expect(stateOf(cy).fight).toMatchObject({ order: ['goblin', 'hero'], scores: { goblin: 99 } });
  expect(stateOf(cy).version).toBeUndefined();
  expect(cy.client.snapshot.log.filter(({ standing }) => standing === 'mismatch')).toEqual([]);
});

test('release 1 and today’s client share the journal and sketches', async () => {
  const { ann, bo, scene } = await mixedTable('open-tabletop');
  const [anns, bos] = [old.commons.openSketches(ann.client), openSketches(bo.client)];
  const journalOf = ({ client }: Member) => client.docs.commons.getText('journal');
  const stroke = {
    scene,
    colour: '#f2b35b',
    width: 16,
    points: [{ x: 9, y: 9 }],
    shownByDarkness: false,
  };
  await unplug(ann);
  unwrap(anns.add({ ...stroke, id: 'old', seat: ann.client.seat }));
  unwrap(bos.add({ ...stroke, id: 'new', seat: bo.client.seat }));
  journalOf(ann).insert(0, 'We found the crypt.');
  await plugIn(ann);

  await expect
    .poll(() => journalOf(bo).toString(), { timeout: 60_000 })
    .toBe('We found the crypt.');
  for (const sketches of [anns, bos]) {
    const ids = () =>
      sketches
        .list(scene)
        .map(({ id }) => id)
        .sort();
    await expect.poll(ids, { timeout: 60_000 }).toEqual(['new', 'old']);
    sketches.close();
  }
});

test('what release 1 left unsent arrives once its tab is reloaded into today’s client', async () => {
  const { club, gm, ann, bo, fighter } = await mixedTable('open-tabletop');
  await unplug(ann);
  const roll = act(ann, { type: 'roll', expression: '3d6' });
  const rolled = rowOf(ann, roll)?.outcome.dice;
  step(ann, fighter, 2, 3);
  await until(ann.client, ({ saving }) => saving.here === 'saved');
  await ann.client.close();

  const reloaded = await club.sit(await club.device(ann.store), gm.client.table);
  await agree(reloaded, gm, bo);
  expect(rolled).toHaveLength(3);
  expect(rowOf(gm, roll)).toMatchObject({ offline: true, outcome: { dice: rolled } });
  expect(stateOf(gm).tokens[fighter]).toMatchObject({ col: 2, row: 3 });
  expect(stateOf(reloaded)).toEqual(stateOf(gm));
});
