import { describe, expect, test } from 'vitest';
import { SAMPLES } from './samples';
import { blows, only, traitNames } from './testing';

describe('each layout', () => {
  test('5e, as in 2014', () => {
    const warden = only(SAMPLES.fifth2014);
    expect(warden).toMatchObject({
      name: 'Ash Warden',
      game: '5e',
      size: 'large',
      type: 'construct',
      hp: 51,
      hitDice: '6d10+18',
      ac: 16,
      level: 3,
      experience: 700,
      speed: { walk: 25, climb: 15 },
      scores: { str: 18, cha: 3 },
      modifiers: { dex: -1 },
      saveBonuses: { con: 5 },
      skills: [{ name: 'Perception', bonus: 2 }],
      senses: { darkvision: 90 },
      resistances: ['cold', 'piercing and slashing from wooden weapons'],
      immunities: ['fire'],
      conditionImmunities: ['poisoned'],
      notices: [],
    });
    expect(blows(warden)).toEqual([
      [2, 'Fist', 6, '1d8+4', '1d6'],
      [1, 'Cinder', 1, '2d4-1'],
    ]);
    expect(warden.attacks).toMatchObject([
      { reach: 10, range: null, damage: [{ type: 'bludgeoning' }, { type: 'fire' }] },
      { reach: null, range: { normal: 20, long: 60 } },
    ]);
    expect(traitNames(warden)).toEqual(['trait Banked Embers', 'action Multiattack']);
    expect(warden.details).toContainEqual({ label: 'Armor Class', text: '16 (fired clay)' });
  });

  test('5e, as in 2024', () => {
    const sprite = only(SAMPLES.fifth2024);
    expect(sprite).toMatchObject({
      name: 'Lamp Sprite',
      size: 'tiny',
      hp: 7,
      ac: 14,
      level: 0.25,
      experience: 50,
      speed: { walk: 10, fly: 40 },
      modifiers: { str: -4, cha: 2 },
      immunities: ['fire'],
      conditionImmunities: ['blinded'],
      notices: [],
    });
    expect(sprite.saveBonuses).toEqual({ dex: 6 });
    expect(blows(sprite)).toEqual([[1, 'Hot Pin', 6, '1']]);
    expect(sprite.attacks[0].text).toMatch(/^Sprite Form Only\. Melee/);
    expect(traitNames(sprite)).toEqual(['reaction Flare (1/Day)']);
  });

  test('Old-School Essentials', () => {
    const hound = only(SAMPLES.oldSchool);
    expect(hound).toMatchObject({
      name: 'Tallow Hound',
      hp: 14,
      hitDice: '3d8+1',
      ac: 13,
      morale: 8,
      speed: { walk: 50, swim: 20 },
      saveTargets: [12, 13, 14, 15, 16],
      senses: { darkvision: 60 },
      description: 'Lean dogs that smell of candles.',
      notices: ['Found no damage roll for “howl”, whose text is kept.'],
    });
    expect(blows(hound)).toEqual([
      [2, 'paw', 3, '1d3'],
      [1, 'bite', 3, '1d6+1'],
      [1, 'howl', 3],
    ]);
  });

  test('a B/X one-liner', () => {
    const crabs = only(SAMPLES.oneLine);
    expect(crabs).toMatchObject({
      name: 'Cellar Crabs',
      hp: 8,
      hitDice: '2d8-1',
      ac: 16,
      morale: 7,
      speed: { walk: 20 },
      notices: ['Took AC 3 as descending, which is 16 ascending.'],
    });
    expect(blows(crabs)).toEqual([
      [2, 'claws', null, '1d4+2'],
      [1, 'bite', null, '2d6+2'],
    ]);
    expect(crabs.details).toContainEqual({ label: 'Save', text: 'F1' });
  });

  test('Basic Fantasy', () => {
    const goat = only(SAMPLES.basicFantasy);
    expect(goat).toMatchObject({
      name: 'Goat, Cave',
      hp: null,
      hitDice: '1d4',
      ac: 13,
      speed: { walk: 40, swim: 10 },
      senses: { darkvision: 30 },
      notices: [],
    });
    expect(blows(goat)).toEqual([
      [2, 'hooves', null, '1d2'],
      [1, 'butt', null, '1d6'],
      [1, 'fall', null, '1d4'],
    ]);
  });

  test('Shadowdark', () => {
    const keeper = only(SAMPLES.shadowdark);
    expect(keeper).toMatchObject({
      name: 'Keeper of Wicks',
      hp: 17,
      ac: 12,
      level: 4,
      speed: { walk: 30, climb: 30 },
      modifiers: { con: -1, int: 3 },
      attacks: [{ reach: 5, range: { normal: 30 } }],
      notices: [],
    });
    expect(blows(keeper)).toEqual([[2, 'snuffer', 3, '1d6+1']]);
    expect(traitNames(keeper)).toEqual(['trait spell', 'trait Snuff (INT Spell)']);
  });

  test('Cairn', () => {
    const lantern = only(SAMPLES.cairn);
    expect(lantern).toMatchObject({
      name: 'Bog Lantern',
      hp: 5,
      ac: null,
      armour: 1,
      scores: { str: 7, dex: 14, wis: 13 },
      notices: [],
    });
    expect(blows(lantern)).toEqual([
      [1, 'cold fingers', null, 'd6+d6'],
      [1, 'flash', null, 'd4'],
    ]);
    expect(traitNames(lantern)).toEqual(['trait detachment', 'trait Critical Damage']);
  });
});

test.each([
  [
    "In the vault wait 3 skeletons.\nSkeletons (AC 7, HD 1, hp 4 each, MV 60', #AT 1, D 1-6, Save F1, ML 12) rise.",
    'Skeletons',
    4,
    12,
    [[1, 'Attack', null, '1d6']],
  ],
  [
    'Mud Imp: HD 1d6; AC 6[13]; Atk 2 claws (1d2); Move 9; Save 18',
    'Mud Imp',
    null,
    13,
    [[2, 'claws', null, '1d2']],
  ],
  [
    'Pit Cat: AC 5, HD 3 (hp 12), #AT 3, Dmg 1-3/1-3/2-8, THAC0 17',
    'Pit Cat',
    12,
    14,
    [
      [2, 'Attack', 2, '1d3'],
      [1, 'Attack', 2, '2d4'],
    ],
  ],
  [
    'Ditch Rat. AC 11, HP 2, ATK 1 bite +0 (1 + fever), MV near (swim, S -3 D +1 C +0 I -3 W +0 Ch -3, LV 0',
    'Ditch Rat',
    2,
    11,
    [[1, 'bite', 0, '1']],
  ],
  [
    'Peat Man Medium plant, unaligned Armor Class 9 Hit Points 11 (2d8 + 2) Speed 20 ft. Challenge 1/8 (25 XP)\nActions Slap. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 3 (1d4 + 1) bludgeoning damage.',
    'Peat Man',
    11,
    9,
    [[1, 'Slap', 3, '1d4+1']],
  ],
  [
    '> ## Reed Wight\n>*Small undead, evil*\n> ___\n> - **Armor Class** 12\n> - **Hit Points** 9\n> - **Speed** 30ft.\n> ### Actions\n> ***Reed.*** *Melee Weapon Attack:* +2 to hit, reach 5ft., one target. *Hit* 4 (1d6 + 1) pierc-\ning damage.',
    'Reed Wight',
    9,
    12,
    [[1, 'Reed', 2, '1d6+1']],
  ],
  [
    'Fen Cat\nSmall beast, unaligned\nArmor Class: 13\nHit Points: 7\nSpeed: 40 ft.\nActions\nClaw: Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: (1d6 + 3) slashing damage.\nBite: Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d8)\n\nBite: Melee Weapon Attack: +9 to hit, if rabid.',
    'Fen Cat',
    7,
    13,
    [
      [1, 'Claw', 5, '1d6+3'],
      [1, 'Bite', 4, '1d8'],
    ],
  ],
  [
    'Wick Thief\nHP 3, Armor 1, STR 8, DEX 15, WIL 10, pin (d6)',
    'Wick Thief',
    3,
    null,
    [[1, 'pin', null, 'd6']],
  ],
  [
    'There are 4 moths here (AC 7, HD 1, hp 5 each, #AT 1, D 1-6).',
    'moths',
    5,
    12,
    [[1, 'Attack', null, '1d6']],
  ],
  [
    'Gulper: AC 14, HD 2, #AT 1 bite + gulp on natural 19 or 20, Dam 1d8',
    'Gulper',
    null,
    14,
    [[1, 'bite', null, '1d8']],
  ],
  [
    "bog imp: ac 6, hd 1-1, hp 3, mv 60' (20'), #at 1, d 1-6, save nm, ml 7",
    'bog imp',
    3,
    13,
    [[1, 'Attack', null, '1d6']],
  ],
  [
    'bog imp ac 13 hd 1 hp 5 att 1 fork (1d6 dmg) ml 8',
    'bog imp',
    5,
    13,
    [[1, 'fork', null, '1d6']],
  ],
  [
    "Bog Imp: AC 6, HD 1, MV 60', att 2 × fork (1d4), ml 7",
    'Bog Imp',
    null,
    13,
    [[2, 'fork', null, '1d4']],
  ],
  [
    'Fen Cat\nAC: 13\nHP: 7\nSpeed: 40\nBite: +4 to hit, 2d4+2 piercing.\nClaw. +5 to hit, reach 5 ft. Hit: 3 (1d6) slashing damage.',
    'Fen Cat',
    7,
    13,
    [
      [1, 'Bite', 4, '2d4+2'],
      [1, 'Claw', 5, '1d6'],
    ],
  ],
  [
    'Tick: AC 14, HD 2, #AT 1 bite + cling, Dam 1d6 + 1d4/round',
    'Tick',
    null,
    14,
    [
      [1, 'bite', null, '1d6'],
      [1, 'each round', null, '1d4'],
    ],
  ],
  [
    'Mime: AC 14, HD 2, #AT 1 slap or by weapon, Dam 1d4 slap, 1d8 or by weapon',
    'Mime',
    null,
    14,
    [
      [1, 'slap', null, '1d4'],
      [1, 'weapon', null, '1d8'],
    ],
  ],
])('another layout: %s', (text, name, hp, ac, attacks) => {
  const creature = only(text);
  expect([creature.name, creature.hp, creature.ac, blows(creature)]).toEqual([
    name,
    hp,
    ac,
    attacks,
  ]);
});
