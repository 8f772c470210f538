import * as v from 'valibot';
import {
  answering,
  decline,
  promptKind,
  type Choice,
  type Field,
  type Gauge,
} from '../../../contract';
import { done, fail, ok, type Result } from '../../../data/result';
import { IdSchema, whole } from '../../../data/schema';
import { checkReach, endTurn, isFighting, isTurnOf, visionIn } from '../../../mechanics';
import { diceCount } from '../rolls/pool';
import type { Actor, Answers, Input, Offer, Table } from '../sheet/sheet';
import { namesOf, standingHeroes } from '../sheet/sides';
import { sumOf } from '../sheet/stats';
import { reachOf, weaponsOf, weaponSummary } from '../sheet/weapons';
import {
  ACTION_DICE,
  actionDiceField,
  cannotAct,
  checkSplit,
  claimTurn,
  otherPiles,
  pileClosed,
  playOtherPiles,
  splitOf,
} from './action-dice';
import { forecastAttack, makeAttack, weaponCost, type Attack } from './attack';
import { attackPool } from './hero-actions';
import { clearParry } from './parry';
import { heroTurnOf } from './round';
import { ONLY_IN_A_FIGHT } from './tactics';

const DiceSchema = whole(0, ACTION_DICE);
const ShareSchema = v.object({
  hero: IdSchema,
  weapon: IdSchema,
  deal: v.object({ attack: DiceSchema, move: DiceSchema, parry: DiceSchema, spell: DiceSchema }),
});
const BowlSchema = v.object({ target: IdSchema, shares: v.array(ShareSchema) });
type Share = v.InferOutput<typeof ShareSchema>;
type Bowl = v.InferOutput<typeof BowlSchema>;

/** The bowl lives in its caller's question, so setting that aside leaves nothing behind. */
export const BOWL = promptKind('bowl', BowlSchema);
export const INVITATION = promptKind('invitation', IdSchema);

const isReady = (table: Table, hero: Actor): boolean =>
  standingHeroes(table).some(({ id }) => id === hero.id) &&
  !table.state.fight?.acted.includes(hero.id);

function memberOf(table: Table, target: Actor, { hero, weapon: key, deal }: Share) {
  const actor = table.actor(hero);
  const weapon = actor && weaponsOf(actor).find(([other]) => other === key)?.[1];
  if (!actor || !weapon || !isReady(table, actor)) return fail('That hero cannot attack now.');
  if (actor.id === target.id || actor.scene !== target.scene)
    return fail(`${actor.name} cannot attack ${target.name}.`);
  const reached = checkReach(table, actor, target, reachOf(weapon), target.name);
  return reached.ok ? ok({ actor, weapon, deal }) : reached;
}

/** Whoever has since fallen, gone or stepped out of reach is left out. */
function attackFrom(table: Table, bowl: Bowl) {
  const target = table.actor(bowl.target);
  if (!target) return undefined;
  const members = bowl.shares
    .map((share) => memberOf(table, target, share))
    .flatMap((member) => (member.ok ? member.value : []));
  const [first, ...others] = members;
  if (!first) return undefined;
  const shares = members.map(({ actor, weapon, deal }) => ({
    label: actor.name,
    value: Math.max(0, sumOf(attackPool(table, actor, weapon, deal.attack))),
  }));
  const pool = [...shares, { label: 'teamwork', value: others.length }];
  const attack: Attack = { attackers: [first, ...others], target, pool };
  return { attack, members, heroes: members.map(({ actor }) => actor) };
}

/** Not an id, and so no weapon's key. */
const BEST_FOR_RANGE: Choice = { value: '*', label: 'The best for the range' };

/** A hero's weapons, those that suit the distance first. */
function weaponChoices(table: Table, hero: Actor, target?: Actor): Choice[] {
  return weaponsOf(hero)
    .map(([value, weapon]) => {
      const reached = target && checkReach(table, hero, target, reachOf(weapon), target.name);
      const blocked = reached?.ok === false ? reached.error : undefined;
      const cost = blocked || !target ? Number.MAX_VALUE : weaponCost(table, hero, weapon, target);
      return { choice: { value, label: weapon.name, hint: weaponSummary(weapon), blocked }, cost };
    })
    .sort((a, b) => a.cost - b.cost)
    .map(({ choice }) => choice);
}

/** Puts a hero's dice in the bowl. Nothing is spent until it is rolled. */
function sharing(table: Table, hero: Actor, bowlFor: (input: Input) => Bowl, aimedAt?: Actor) {
  const choices = [...(aimedAt ? [] : [BEST_FOR_RANGE]), ...weaponChoices(table, hero, aimedAt)];
  const usable = choices.find(({ blocked }) => blocked === undefined);
  const fields: Field[] = [
    actionDiceField(table, hero, 'attack', ACTION_DICE, ['attack', 'move', 'parry']),
    { id: 'weapon', label: 'Weapon', kind: 'choice', value: usable?.value ?? '', choices },
  ];
  function filled(input: Input): Result<Bowl> {
    const bowl = bowlFor(input);
    const target = table.actor(bowl.target);
    const picked = input.text('weapon');
    const weapon =
      picked === BEST_FOR_RANGE.value ? weaponChoices(table, hero, target)[0]?.value : picked;
    const share = { hero: hero.id, weapon: weapon ?? '', deal: splitOf(input) };
    const dealt = checkSplit(share.deal, 'attack');
    if (!dealt.ok) return dealt;
    const member = target ? memberOf(table, target, share) : fail('The target has gone.');
    return member.ok ? ok({ ...bowl, shares: [...bowl.shares, share] }) : member;
  }
  const forecast: Offer['forecast'] = (input) => {
    const bowl = filled(input);
    if (!bowl.ok) return { lines: [{ label: 'Not yet', value: bowl.error }] };
    const group = attackFrom(table, bowl.value);
    const lines = group ? forecastAttack(table, group.attack).lines : [];
    return { lines: [...lines, ...otherPiles(table, hero, splitOf(input), 'attack')] };
  };
  return { filled, offer: { fields, forecast, blocked: usable ? undefined : choices[0]?.blocked } };
}

export function groupAttackOffer(table: Table, hero: Actor): Offer {
  const allies = standingHeroes(table).filter(
    (ally) => ally.id !== hero.id && isReady(table, ally),
  );
  const { filled, offer } = sharing(table, hero, ({ targets }) => ({
    target: targets[0]?.id ?? '',
    shares: [],
  }));
  const reaches = weaponsOf(hero).map(([, weapon]) => reachOf(weapon));
  const farthest = Math.max(...reaches.map(({ max }) => max));
  const goesPast = reaches.some(({ beyond }) => beyond === 'penalty');
  return {
    ...offer,
    id: 'group-attack',
    label: 'Group attack',
    group: 'Tactics',
    hint: 'Allies add their dice to one roll, with +1 die for each who does.',
    verb: 'Call the others',
    quick: true,
    blocked: isFighting(table, hero)
      ? (cannotAct(table, hero) ??
        pileClosed(table, hero, 'attack') ??
        (heroTurnOf(table, hero).opening === null
          ? undefined
          : 'A baited monster is yours alone.') ??
        (allies.length > 0 ? undefined : 'Nobody else is still to go.'))
      : ONLY_IN_A_FIGHT,
    target: {
      kind: 'token',
      reach: { min: 1, max: farthest, beyond: goesPast ? 'penalty' : 'never' },
    },
    run(play, input) {
      const bowl = filled(input);
      if (!bowl.ok) return bowl;
      const title = `Group attack on ${namesOf(input.targets)}`;
      play.title(`${hero.name} calls a group attack on ${namesOf(input.targets)}`);
      claimTurn(play, hero);
      for (const { id, name } of allies) {
        const text = `${hero.name} calls on ${name}. Taking part is ${name}'s turn.`;
        INVITATION.ask(play, { actor: id, title, text, data: id });
      }
      const text = 'Roll once your allies have added their dice.';
      BOWL.ask(play, { actor: hero.id, title, text, data: bowl.value });
      return done;
    },
  };
}

/** One who joins does not pick the target, so must be held to what their player can see. */
const sees = (table: Table, hero: Actor, target: Actor): boolean =>
  target.scene === hero.scene &&
  visionIn(table, hero.scene, hero.owner)?.seesToken(target) === true;

export const invitationAnswers: Answers = answering(INVITATION, (table, id) => {
  const [open] = BOWL.open(table);
  const [hero, target] = [table.actor(id), table.actor(open?.data.target)];
  const stayOut = decline('Stay out', `${hero?.name ?? 'A hero'} stays out`, 'Keep your turn.');
  if (!open || !hero || !target) return [stayOut];
  const { filled, offer } = sharing(table, hero, () => open.data, target);
  const add: Offer = {
    ...offer,
    id: 'add',
    label: 'Add my dice',
    hint: 'The group gains 1 more die for you.',
    verb: 'Put them in',
    blocked: sees(table, hero, target) ? offer.blocked : `${hero.name} cannot see the target.`,
    run(play, input) {
      const bowl = filled(input);
      if (!bowl.ok) return bowl;
      play.title(`${hero.name} adds to the attack on ${target.name}`);
      play.set(['prompts', open.id, 'data'], bowl.value);
      return done;
    },
  };
  return [add, stayOut];
});

export const bowlAnswers: Answers = answering(BOWL, (table, bowl) => {
  const callOff: Offer = {
    id: 'call-off',
    label: 'Call it off',
    hint: 'Everyone keeps their dice.',
    run(play) {
      play.title('The group attack is called off');
      INVITATION.withdraw(play);
      return done;
    },
  };
  const group = attackFrom(table, bowl);
  if (!group) return [callOff];
  const { attack, members, heroes } = group;
  const unanswered = INVITATION.open(table).flatMap(({ actor }) => table.actor(actor) ?? []);
  const waiting = unanswered.length > 0 ? ` No word yet from ${namesOf(unanswered)}.` : '';
  const roll: Offer = {
    id: 'roll',
    label: 'Roll together',
    hint: `${diceCount(sumOf(attack.pool))} from ${namesOf(heroes)}.${waiting}`,
    forecast: () => forecastAttack(table, attack),
    run(play) {
      play.title(`Group attack on ${attack.target.name}: ${namesOf(heroes)}`);
      INVITATION.withdraw(play);
      for (const { actor, deal } of members) {
        if (!isTurnOf(play, actor)) clearParry(play, actor);
        playOtherPiles(play, actor, deal, 'attack');
      }
      makeAttack(play, attack);
      if (play.latest(attack.target).damage > attack.target.damage)
        play.say('Tell the table how you did it together.', 'quiet');
      for (const hero of heroes) endTurn(play, hero);
      return done;
    },
  };
  return [roll, callOff];
});

export const bowlGauges = (table: Table): Gauge[] =>
  BOWL.open(table)
    .flatMap(({ data }) => attackFrom(table, data) ?? [])
    .map(({ attack, heroes }) => ({
      label: `Group attack on ${attack.target.name}`,
      text: `${diceCount(sumOf(attack.pool))} from ${namesOf(heroes)}`,
    }));
