import {
  apply,
  fail,
  makeItem,
  makeScene,
  ok,
  planOverruling,
  RULES_VERSION,
  SYSTEM_IDS,
  unwrap,
  type Action,
  type Id,
  type SystemId,
} from '@darklantern/rules';
import { Scenario } from '@darklantern/rules/scenario';
import { describe, expect, test } from 'vitest';
import type { WholeLog } from '../client/core/whole-log-types';
import type { Chapter } from '../protocol/chapter';
import type { Row } from '../protocol/row';
import { Recap, type RecapProgress } from './recap';
import { changesIn } from './sheet-changes';
import { summaryOf } from './summary';

const HOUR = 60 * 60 * 1000;

/** Ann's hero, Bo's hero and two goblins in the hall, with a clock that the test winds on. */
class Campaign {
  readonly table: Scenario;
  readonly rows: Row[] = [];
  readonly #opening;
  #at = 0;

  constructor(system: SystemId = 'open-tabletop') {
    const table = (this.table = new Scenario(system));
    const hero = table.view.system.readyMade.find(({ token }) => token.side === 'party')?.id;
    table.place('hero', { name: 'Brand', owner: 'ann', side: 'party' }, hero);
    table.place('friend', { name: 'Isa', owner: 'bo', side: 'party', col: 1 }, hero);
    for (const n of [1, 2]) table.place(`goblin${n}`, { name: `Goblin ${n}`, col: 4 + n });
    table.place('chest', { name: 'Chest', kind: 'object', row: 1 });
    this.#opening = table.state;
  }

  play(seat: Id, action: Action, hoursLater = 0): Id {
    const seq = this.rows.length + 1;
    const [id, at] = [`row${seq}`, (this.#at += hoursLater * HOUR + 1)];
    const outcome = this.table.play(seat, action, id);
    this.rows.push({
      seq,
      id,
      seat,
      action,
      seed: id,
      rules: RULES_VERSION,
      at,
      offline: false,
      outcome,
    });
    return id;
  }

  chapters(length = Infinity): Chapter[] {
    const chapters: Chapter[] = [];
    for (let [seq, state] = [0, this.#opening]; seq < this.rows.length; seq += length) {
      const rows = this.rows.slice(seq, seq + length);
      chapters.push({ opening: { seq, at: 0, state }, rows });
      state = apply(
        state,
        rows.flatMap(({ outcome }) => outcome.effects),
      );
    }
    return chapters;
  }

  overrule(card: Id, hoursLater = 0): void {
    const plan = planOverruling(this.chapters(), this.table.state, card);
    this.play('gm', unwrap(plan).action, hoursLater);
  }

  async read(chapterRows?: number, lost?: number): Promise<RecapProgress> {
    const chapters = this.chapters(chapterRows);
    const log: WholeLog = {
      copy: 'one',
      lastChapter: chapters.length - 1,
      chapter: async (number) =>
        number === lost ? fail('Offline.') : ok(chapters[number] as Chapter),
      unanswered: [],
      privateParts: [],
    };
    const reports: RecapProgress[] = [];
    await new Recap(log).update((progress) => reports.push(progress));
    return reports.at(-1) as RecapProgress;
  }

  async summaries(chapterRows?: number) {
    const { nights } = await this.read(chapterRows);
    return nights.map((night) =>
      Object.fromEntries(
        summaryOf(night, this.table.state).map(({ title, lines }) => [title, lines]),
      ),
    );
  }

  async changes() {
    const { nights } = await this.read();
    return nights.flatMap(({ sheetEdits }) => sheetEdits.flatMap(changesIn));
  }
}

const SAY: Action = { type: 'say', text: 'Onward.' };
const CRYPT = makeScene({ id: 'crypt', name: 'Crypt', width: 10, height: 10 });
const slay = (token: Id): Action => ({ type: 'hit-points', token, by: -1000 });
const setLevel = (value: number): Action => ({
  type: 'sheet',
  token: 'hero',
  path: ['level'],
  value,
});
const carry = (from: Id | null, to: Id | null, gp: number): Action => ({
  type: 'transfer',
  handovers: [{ from, to, coins: { gp } }],
});

function fillChest(campaign: Campaign): void {
  const edit = { type: 'edit-inventory', holder: 'chest' } as const;
  campaign.play('gm', {
    ...edit,
    edit: { op: 'add', id: 'key', item: makeItem({ name: 'Silver key' }) },
  });
  campaign.play('gm', { ...edit, edit: { op: 'coins', by: { gp: 50 } } });
  campaign.play('gm', { type: 'open-loot', token: 'chest', open: true });
}

describe('game nights', () => {
  test.each([Infinity, 4, 1])(
    'have the same summaries with %d rows to a chapter',
    async (chapterRows) => {
      const campaign = new Campaign();
      campaign.play('ann', setLevel(1));
      campaign.play('ann', SAY, 48);
      campaign.play('gm', { type: 'start-fight', tokens: ['hero', 'goblin1', 'goblin2'] });
      campaign.play('gm', slay('goblin1'));
      campaign.play('gm', slay('goblin2'), 5.9);
      campaign.play('gm', { type: 'end-fight' });
      fillChest(campaign);
      const key = { id: 'key', name: 'Silver key', count: 1 };
      campaign.play('ann', {
        type: 'transfer',
        handovers: [{ from: 'chest', to: 'hero', items: [key], coins: { gp: 30 } }],
      });
      campaign.play('ann', carry('hero', null, 10));
      campaign.play('ann', setLevel(2), 6);
      campaign.play('gm', { type: 'publish', scene: CRYPT, tokens: [], show: true }, 100);
      campaign.play('bo', SAY);

      expect((await campaign.summaries(chapterRows)).slice(-3)).toEqual([
        {
          'Scenes visited': ['Hall'],
          Fights: ['Goblin ×2 in Hall (1 round)'],
          'Who fell': ['Goblin ×2'],
          Loot: ['Silver key, 30 gp'],
        },
        { Levels: ['Brand: level 1 to 2'] },
        { 'Scenes visited': ['Crypt', 'Hall'] },
      ]);
      const { nights } = await campaign.read(chapterRows);
      expect(nights.slice(-3).map(({ number }) => number)).toEqual([1, undefined, 2]);
    },
  );

  test('a fight that is left for next time is in both nights', async () => {
    const campaign = new Campaign();
    campaign.play('gm', { type: 'start-fight', tokens: ['hero', 'goblin1'] });
    campaign.play('gm', { type: 'end-fight' }, 24);
    expect((await campaign.summaries()).map(({ Fights }) => Fights)).toEqual([
      ['Goblin 1 in Hall (unfinished, in round 1)'],
      ['Goblin 1 in Hall (1 round)'],
    ]);
  });

  test('a hero who is healed has still fallen, and one whose wound is overruled a week later has not', async () => {
    const campaign = new Campaign();
    const blow = campaign.play('gm', slay('friend'));
    campaign.play('gm', slay('hero'));
    campaign.play('gm', { type: 'hit-points', token: 'hero', by: 1000 });
    campaign.overrule(blow, 168);
    expect((await campaign.summaries(2))[0]?.['Who fell']).toEqual([
      expect.stringMatching(/^Brand \(\w+/),
    ]);
  });

  test('loot that is put back or overruled is no loot', async () => {
    const campaign = new Campaign();
    fillChest(campaign);
    campaign.play('ann', carry('chest', 'hero', 20));
    campaign.play('ann', carry('hero', 'chest', 15));
    campaign.overrule(campaign.play('bo', carry('chest', 'friend', 9)));
    expect((await campaign.summaries())[0]?.Loot).toEqual(['5 gp']);
  });

  test('a monster that has since been disguised goes by the name that players know', async () => {
    const campaign = new Campaign();
    campaign.play('gm', slay('goblin1'));
    const fields = { name: 'Small shape', realName: 'Goblin 1' };
    campaign.play('gm', {
      type: 'edit',
      scene: 'hall',
      edits: [{ op: 'patch', kind: 'tokens', id: 'goblin1', fields }],
    });
    expect((await campaign.summaries())[0]?.['Who fell']).toEqual(['Small shape']);
  });

  test('a chapter that is out of reach is counted, and the rest are read', async () => {
    const campaign = new Campaign();
    for (let night = 0; night < 3; night++) campaign.play('ann', SAY, 24);
    expect(await campaign.read(1, 0)).toMatchObject({
      missing: 1,
      unread: 0,
      nights: { length: 2 },
    });
  });
});

describe('changes to sheets', () => {
  test('a player’s are listed with both values, and the GM’s are not', async () => {
    const campaign = new Campaign();
    const armour = { type: 'sheet', token: 'hero', path: ['armourClass'] } as const;
    campaign.play('gm', { ...armour, value: 10 });
    campaign.play('ann', { ...armour, value: 18 });
    campaign.play('ann', { ...armour, value: 10 });
    expect(await campaign.changes()).toEqual([
      { label: 'Armour class', was: '10', is: '18' },
      { label: 'Armour class', was: '18', is: '10' },
    ]);
  });

  test('items and coins that a player writes in are listed, and are no loot', async () => {
    const campaign = new Campaign();
    const edit = { type: 'edit-inventory', holder: 'hero' } as const;
    const item = makeItem({ name: 'Ruby', count: 2 });
    campaign.play('ann', { ...edit, edit: { op: 'add', id: 'ruby', item } });
    campaign.play('ann', {
      ...edit,
      edit: { op: 'describe', id: 'ruby', name: 'Ruby', fields: { value: 500 } },
    });
    campaign.play('ann', { ...edit, edit: { op: 'coins', by: { pp: 900 } } });
    expect(await campaign.changes()).toEqual([
      { label: 'Item', is: 'Ruby ×2' },
      { label: 'Ruby: Value', was: '0', is: '500' },
      { label: 'Coins (pp)', was: '0', is: '900' },
    ]);
    expect(await campaign.summaries()).toEqual([{}]);
  });

  test('armour that is taken off is told in the sheet’s words alone', async () => {
    const campaign = new Campaign('stargazer');
    const edit = { op: 'wear', id: 'worn:armour:heavy', name: 'Heavy armour', as: 'off' } as const;
    campaign.play('ann', { type: 'edit-inventory', holder: 'hero', edit });
    expect(await campaign.changes()).toEqual([
      { label: 'Max HP', was: '4', is: '3' },
      { label: 'Worn', was: 'Heavy armour', is: 'No armour' },
    ]);
  });

  test('of a long text, the part that changed is shown', async () => {
    const campaign = new Campaign();
    const notes = { type: 'sheet', token: 'hero', path: ['notes'] } as const;
    campaign.play('gm', { ...notes, value: `${'Long ago. '.repeat(50)}I owe 50 gp.` });
    campaign.play('ann', { ...notes, value: `${'Long ago. '.repeat(50)}I owe 5 gp.` });
    expect(await campaign.changes()).toMatchObject([
      {
        was: expect.stringMatching(/^….{0,20}I owe 50 gp.$/),
        is: expect.stringMatching(/I owe 5 gp.$/),
      },
    ]);
  });

  test.each(SYSTEM_IDS)(
    'every number that a player can type under %s leaves a trace',
    async (system) => {
      const campaign = new Campaign(system);
      const { view } = campaign.table;
      const expected = view.system
        .describe(view.asActor(campaign.table.token('hero')), view)
        .flatMap(({ entries }) => entries)
        .flatMap((entry) => {
          if (entry.kind !== 'field' || entry.gmOnly || entry.field.kind !== 'number') return [];
          const { label, value: was, max = Infinity } = entry.field;
          if (was >= max) return [];
          campaign.play('ann', { type: 'sheet', token: 'hero', path: entry.path, value: was + 1 });
          return { label, was: String(was), is: String(was + 1) };
        });
      expect(expected.length).toBeGreaterThan(0);
      expect(await campaign.changes()).toEqual(expect.arrayContaining(expected));
    },
  );
});
