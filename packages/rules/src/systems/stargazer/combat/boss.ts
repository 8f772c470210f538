import { answering, decline, promptKind, type Gauge } from '../../../contract';
import { done } from '../../../data/result';
import { IdSchema } from '../../../data/schema';
import { diceCount } from '../rolls/pool';
import type { Actor, Answers, Offer, Play, Table } from '../sheet/sheet';
import { hasTrait, standingHeroes, standingMonsters } from '../sheet/sides';
import { bossAttacksOf, weaponsOf, weaponSummary, type KeyedWeapon } from '../sheet/weapons';
import { makeAttack } from './attack';
import { fullDice, pickingVictim } from './monster-attack';
import { holdersOf, without } from './round';

export const BOSS_ATTACK = promptKind('boss-attack', IdSchema);
export const TELEGRAPH = promptKind('telegraph', IdSchema);

const bossesIn = (table: Table): Actor[] =>
  standingMonsters(table).filter((monster) => hasTrait(monster, 'boss'));

const allAttacksOf = (boss: Actor): KeyedWeapon[] => [...bossAttacksOf(boss), ...weaponsOf(boss)];

export function callBosses(play: Play): void {
  if (standingHeroes(play).length === 0) return;
  for (const boss of bossesIn(play)) {
    const tell = play.book.telegraphs[boss.id]?.tell;
    BOSS_ATTACK.ask(play, {
      actor: null,
      title: `${boss.name}'s boss attack`,
      text: tell ? `It telegraphed: ${tell}` : 'Everyone has gone, so the boss attacks once more.',
      data: boss.id,
    });
  }
}

function askForTelegraph(play: Play, boss: Actor): void {
  play.updateBook(({ telegraphs }) => ({ telegraphs: without(telegraphs, boss.id) }));
  TELEGRAPH.ask(play, {
    actor: null,
    title: `What does ${boss.name} telegraph?`,
    text: 'Everyone sees the sign. The attack comes at the end of the next round.',
    data: boss.id,
  });
}

const GONE = [decline('Carry on', 'The boss is out of the fight')];

export const bossAnswers: Answers = answering(BOSS_ATTACK, (table, id) => {
  const boss = bossesIn(table).find((other) => other.id === id);
  if (!boss) return GONE;
  // What was telegraphed is what comes, and what needs a telegraph never comes without one.
  const promised = allAttacksOf(boss).filter(([key]) => key === table.book.telegraphs[id]?.weapon);
  const dice = fullDice(boss);
  const attacks = (promised.length > 0 ? promised : weaponsOf(boss)).map(
    ([key, weapon]): Offer => ({
      id: `attack:${key}`,
      label: weapon.name,
      hint: `${weaponSummary(weapon)}, ${diceCount(dice.value + weapon.bonus)}`,
      ...pickingVictim(
        table,
        { monster: boss, weapons: [weapon], dice: [dice], holders: holdersOf(table, boss) },
        (play, attack) => {
          play.title(`${boss.name}'s boss attack on ${attack.target.name}: ${weapon.name}`, boss);
          makeAttack(play, attack);
          askForTelegraph(play, boss);
        },
      ),
    }),
  );
  const pass: Offer = {
    id: 'pass',
    label: 'No attack',
    hint: 'The party got clear, or foiled it.',
    run(play) {
      play.title(`${boss.name}'s boss attack comes to nothing`, boss);
      askForTelegraph(play, boss);
      return done;
    },
  };
  return [...attacks, pass];
});

export const telegraphAnswers: Answers = answering(TELEGRAPH, (table, id) => {
  const boss = bossesIn(table).find((other) => other.id === id);
  if (!boss) return GONE;
  return allAttacksOf(boss).map(([key, weapon]): Offer => {
    const usual = weapon.tell || `It readies its ${weapon.name.toLowerCase()}.`;
    return {
      id: `telegraph:${key}`,
      label: weapon.name,
      hint: weaponSummary(weapon),
      verb: 'Show everyone',
      fields: [{ id: 'tell', label: 'What the party sees', kind: 'text', value: usual }],
      run(play, input) {
        const tell = input.text('tell').trim() || usual;
        play.title(`${boss.name} telegraphs its next attack`, boss);
        play.say(tell, 'mixed');
        play.updateBook(({ telegraphs }) => ({
          telegraphs: { ...telegraphs, [id]: { weapon: key, tell } },
        }));
        return done;
      },
    };
  });
});

export const telegraphGauges = (table: Table): Gauge[] =>
  bossesIn(table).flatMap(({ id, name }) => {
    const telegraph = table.book.telegraphs[id];
    return telegraph ? { label: `${name} telegraphs`, text: telegraph.tell } : [];
  });
