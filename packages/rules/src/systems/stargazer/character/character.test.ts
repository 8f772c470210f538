import { describe, expect, test } from 'vitest';
import { StargazerScenario } from '../testing';

const blank = () => new StargazerScenario().hero('ann', { level: 1, weapons: {} });
const warningsOn = (table: StargazerScenario, id: string) =>
  table.view.system
    .describe(table.token(id), table.view)
    .flatMap(({ entries }) => entries.flatMap((one) => (one.kind === 'warning' ? one.text : [])));

describe('the builder', () => {
  test('rolls two dice for each stat: a six raises it and a one lowers it', () => {
    const table = blank();
    table.do('ann', 'roll-each-stat', { dice: '66 11' });
    expect(table.sheet('ann').stats).toMatchObject({ str: 6, dex: 2 });
    const other = blank();
    other.do('ann', 'roll-each-stat', { dice: '61 63' });
    expect(other.sheet('ann').stats).toMatchObject({ str: 4, dex: 5 });
    expect(other.offers('ann')).not.toContain('roll-each-stat');
  });

  test('or picks one high stat and one low, rolling again where they are the same', () => {
    const table = blank();
    table.do('ann', 'roll-high-and-low', { dice: '226' });
    expect(table.sheet('ann').stats).toEqual({ str: 4, dex: 5, con: 4, int: 4, wis: 4, cha: 3 });
  });

  test("follows the GM's own stats and stat die", () => {
    const table = blank();
    for (const id of ['con', 'int', 'wis', 'cha'])
      table.play('gm', { type: 'book', path: ['stats', id] });
    table.play('gm', { type: 'book', path: ['stats', 'luck'], value: { name: 'Luck' } });
    table.play('gm', { type: 'book', path: ['statDie'], value: 8 });
    expect(table.odds('ann', 'roll-each-stat')['Each stat above 4']).toBe('20%');
    table.do('ann', 'roll-each-stat', {
      dice: [
        [8, 8],
        [8, 6],
      ],
    });
    expect(Object.keys(table.sheet('ann').stats).sort()).toEqual(['dex', 'luck', 'str']);
    expect(table.sheet('ann').stats.str).toBe(5);
  });

  test('spreads four points over one or two skills', () => {
    const table = blank();
    const values = { first: 'Cobbler', second: 'Sailor' };
    expect(table.refusal('ann', 'background', { values })).toMatch(/Give Sailor at least one/);
    expect(table.refusal('ann', 'background')).toMatch(/First skill needs a name/);
    const points = ['first', 'first', 'first', 'second'];
    expect(table.do('ann', 'background', { values: { ...values, points } })).toContain(
      'Cobbler 3\nSailor 1',
    );
  });

  test('leaves a new fighter with Attack +1, a shield and no warning', () => {
    const table = blank();
    table.do('ann', 'roll-high-and-low');
    table.do('ann', 'background', { values: { first: 'Cobbler' } });
    table.do('ann', 'calling:fighter');
    expect(table.sheet('ann')).toMatchObject({ attack: 1, shield: true, armour: 'heavy' });
    expect(
      table.view.system.builder(table.token('ann'), table.view).every(({ done }) => done),
    ).toBe(true);
    expect(warningsOn(table, 'ann')).toEqual([]);
  });
});

test.each([
  [1, 'wizard', 'robes', 1],
  [3, 'wizard', 'heavy', 3],
  [3, 'fighter', 'light', 3],
  [3, 'fighter', 'heavy', 4],
] as const)('a level %i %s in %s has %i hit points', (level, calling, armour, hp) => {
  expect(new StargazerScenario().hero('ann', { level, calling, armour }).hp('ann')).toBe(hp);
});

describe('the advancement roll', () => {
  const practised = (skills) => {
    const table = new StargazerScenario().hero('ann', { skills });
    table.do('table', 'end-the-night');
    return table;
  };

  test('earns a die for each try in a dungeon and each bout of training', () => {
    const table = new StargazerScenario().hero('ann', {
      skills: { a: { name: 'Cobbler', background: 4 } },
    });
    table.do('ann', 'skill:a');
    table.do('ann', 'skill:a', { values: { counts: false } });
    table.do('ann', 'train:a');
    table.do('table', 'end-the-night');
    expect(table.odds('?', 'advance')).toEqual({ Cobbler: '31% to advance' });
    expect(table.do('?', 'advance', { dice: '.6' })).toContain('[2 dice] 1: Rises to 5');
    expect(table.sheet('ann').skills.a).toMatchObject({ learned: 1, tries: 0 });
  });

  test('is of five dice at most, dealt as the player likes among those earned', () => {
    const table = practised({ a: { name: 'A', tries: 6 }, b: { name: 'B', tries: 1 } });
    expect(table.offer('?', 'advance').fields[0].value).toHaveLength(5);
    expect(table.refusal('?', 'advance', { values: { dice: [...'aaabb'] } })).toBe(
      'B has earned only 1 die.',
    );
    table.do('?', 'advance', { values: { dice: [...'aaaaa'] }, dice: '.....' });
    expect(table.sheet('ann').skills).toMatchObject({ a: { learned: 0 }, b: { tries: 0 } });
  });

  test('stops at 7, past which it takes a Skill Quest', () => {
    const table = practised({ a: { name: 'A', background: 4, learned: 2, tries: 2 } });
    expect(table.do('?', 'advance', { dice: '66' })).toContain('Rises to 7');
    table.do('ann', 'skill:a');
    expect(table.do('table', 'end-the-night')).toContain('Only a Skill Quest');
    expect(table.questions).toEqual([]);
  });

  test('goes past 7 once the Skill Quest is done', () => {
    const table = practised({ a: { name: 'A', background: 4, learned: 3, tries: 2, quest: true } });
    expect(table.do('?', 'advance', { dice: '66' })).toContain('Rises to 9');
  });

  test('stops at the most that a sheet holds', () => {
    const table = practised({ a: { name: 'A', learned: 19, tries: 1e6, quest: true } });
    table.do('ann', 'train:a');
    expect(table.do('?', 'advance', { dice: '66' })).toContain('Rises to 20');
    table.do('ann', 'train:a');
    expect(table.do('table', 'end-the-night')).toContain('ann has nothing more to learn in A.');
  });
});

describe('a sheet that breaks a rule', () => {
  test.each([
    [['stats', 'str'], 9, /Strength is 9/],
    [['level'], 0, /starts at level 1/],
    [['level'], 5, /stops at level 4/],
    [['skills', 'a', 'background'], 5, /this one has 5/],
    [['skills', 'a', 'learned'], 4, /above 7, which takes a Skill Quest/],
    [['magicSpent'], 2, /2 Magic Dice are spent, of only 0/],
    [['weapons', 'sword', 'min'], 3, /min range of Sword/],
  ])('at %j warns, and keeps what was typed', (path, value, warning) => {
    const table = new StargazerScenario().hero('ann', {
      level: 4,
      skills: { a: { background: 4 } },
    });
    table.play('ann', { type: 'sheet', token: 'ann', path, value });
    expect(warningsOn(table, 'ann')).toEqual([expect.stringMatching(warning)]);
    expect(table.sheet('ann')).toHaveProperty(path, value);
  });

  test('is mended by a Skill Quest, which only the GM can grant', () => {
    const table = new StargazerScenario().hero('ann', {
      level: 4,
      skills: { a: { background: 4, learned: 4 } },
    });
    const grant = {
      type: 'sheet',
      token: 'ann',
      path: ['skills', 'a', 'quest'],
      value: true,
    } as const;
    expect(table.attempt('ann', grant).ok).toBe(false);
    table.play('gm', grant);
    expect(warningsOn(table, 'ann')).toEqual([]);
  });

  test('is none of the ready-made ones', () => {
    const table = new StargazerScenario();
    for (const { id } of table.view.system.readyMade) {
      table.place(id, {}, id);
      expect(warningsOn(table, id)).toEqual([]);
    }
  });
});

describe('resting', () => {
  test.each([
    ['wizard', 'robes', false, 1],
    ['wizard', 'robes', true, 2],
    ['wizard', 'light', false, 2],
    ['fighter', 'robes', false, 2],
  ] as const)(
    'at lunch a %s in %s (ruined: %s) has %i dice spent of 2',
    (calling, armour, armourRuined, spent) => {
      const sheet = { calling, armour, armourRuined, magicDice: 2, magicSpent: 2 };
      const table = new StargazerScenario().hero('ann', sheet, { damage: 3 });
      table.do('table', 'lunch');
      expect([table.sheet('ann').magicSpent, table.hp('ann')]).toEqual([spent, 7]);
    },
  );

  test('a night restores everything', () => {
    const table = new StargazerScenario().hero(
      'ann',
      { magicDice: 2, magicSpent: 2 },
      { damage: 9 },
    );
    table.do('table', 'sleep');
    expect([table.sheet('ann').magicSpent, table.hp('ann')]).toEqual([0, 9]);
  });
});
