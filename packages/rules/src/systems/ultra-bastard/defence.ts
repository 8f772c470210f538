import { done } from '../../data/result';
import type { Id } from '../../data/schema';
import { holdsLitTorch, notItsTurn, outOfAction, type Shot } from '../../mechanics';
import type { Prompt } from '../../model';
import { percent } from '../../odds';
import { chanceToSave, rollSave } from './checks';
import { forecastStrike, land, TO_HIT } from './damage';
import { armourClass, isHero } from './figures';
import { listed, type Actor, type Offer, type Play, type Table } from './sheet';
import { isMelee, shoots, type Strike } from './weapons';

const SMALL_WEAPON_PENALTY = 2;

/** One way to meet an attack: a save against one's own armour class. */
interface Guard {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly under: number;
  readonly disadvantage?: boolean;
  /** The weapon that it costs. */
  readonly ruins?: string;
}

/** The first is the one that costs nothing. */
function guardsOf(table: Table, hero: Actor, strike: Strike): [Guard, ...Guard[]] {
  const under = armourClass(hero.sheet);
  const plain: Guard = { id: 'defend', label: 'Defend', hint: `d20 under ${under}`, under };
  if (!table.book.emptyHands || !isMelee(strike) || holdsLitTorch(hero)) return [plain];

  const held = hero.sheet.weapons[hero.sheet.held];
  const bare = {
    ...plain,
    hint: `Empty hands: the higher of two d20, under ${under}`,
    disadvantage: true,
  };
  if (!held || held.ruined) return [bare];
  if (shoots(held))
    return [
      bare,
      {
        id: 'parry',
        label: `Parry with the ${held.name}`,
        hint: `d20 under ${under}, and it is ruined`,
        under,
        ruins: hero.sheet.held,
      },
    ];
  const lowered = under - SMALL_WEAPON_PENALTY;
  return held.type === 'minor'
    ? [{ ...plain, hint: `Only a small weapon: d20 under ${lowered}`, under: lowered }]
    : [plain];
}

export function chanceToGetPast(table: Table, hero: Actor, strike: Strike): number {
  const [{ under, disadvantage }] = guardsOf(table, hero, strike);
  return table.isStanding(hero) ? 1 - chanceToSave(under, disadvantage) : 1;
}

interface Incoming {
  readonly attacker: Id;
  readonly strike: Strike;
  readonly shot: Shot;
}

export function askForDefence(
  play: Play,
  attacker: Actor,
  hero: Actor,
  strike: Strike,
  shot: Shot,
): void {
  const data: Incoming = { attacker: attacker.id, strike, shot };
  play.say(`${hero.name} must defend.`);
  play.ask({
    kind: 'defence',
    actor: hero.id,
    title: `${attacker.name} attacks ${hero.name}`,
    text: `${strike.name}. Roll under your armour class to avoid it.`,
    data,
  });
}

export function defenceOffers(table: Table, hero: Actor, prompt: Prompt): Offer[] {
  const { attacker, strike, shot } = prompt.data as Incoming;
  return guardsOf(table, hero, strike).map(({ id, label, hint, under, disadvantage, ruins }) => ({
    id,
    label,
    hint,
    forecast() {
      const avoids = chanceToSave(under, disadvantage);
      const { lines, chart } = forecastStrike(table, hero, strike, shot, 1 - avoids);
      const asDefender = { label: 'Chance to avoid it', value: percent(avoids) };
      return { lines: lines.map((line) => (line.label === TO_HIT ? asDefender : line)), chart };
    },
    run(play) {
      play.title(`${hero.name} defends against ${strike.name}`);
      const avoided = rollSave(play, 'Defence', under, disadvantage);
      const bow = hero.sheet.weapons[ruins ?? ''];
      if (ruins && bow) {
        play.updateSheet(hero, ({ weapons }) => ({
          weapons: { ...weapons, [ruins]: { ...bow, ruined: true } },
        }));
        play.say(`The ${bow.name} is ruined, unless the GM is merciful.`, 'bad');
      }
      return avoided ? done : land(play, play.actor(attacker), hero, strike, shot);
    },
  }));
}

/** Offered to a hero with nothing to parry with, as after a throw. */
export function drawOffers(table: Table, hero: Actor): Offer[] {
  const { weapons, held } = hero.sheet;
  const isArmed = weapons[held]?.ruined === false;
  if (!table.book.emptyHands || !isHero(hero) || isArmed) return [];
  return listed(weapons)
    .filter(([, weapon]) => !weapon.ruined && !shoots(weapon))
    .map(([key, { name }]) => ({
      id: `draw:${key}`,
      label: `Take up the ${name}`,
      group: 'Empty hands',
      hint: 'Costs nothing. Empty hands defend at disadvantage.',
      quick: true,
      blocked: outOfAction(table, hero) ?? notItsTurn(table, hero),
      run(play) {
        play.title(`${hero.name} takes up the ${name}`);
        play.updateSheet(hero, () => ({ held: key }));
        return done;
      },
    }));
}
