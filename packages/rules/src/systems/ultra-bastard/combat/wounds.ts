import type { Blow, Forecast } from '../../../contract';
import { done } from '../../../data/result';
import { parseDice } from '../../../dice';
import { checkReach, REACHES, rollOnTable, rowFor, totalOf, woundToZero } from '../../../mechanics';
import { chanceOf, mapOdds, oddsOf, percent } from '../../../odds';
import { WOUNDS } from '../sheet/house-tables';
import { listed, type Wound } from '../sheet/sheet';
import { hitPointCap, isHero, kills } from '../sheet/stats';
import type { Actor, Offer, Play, Table } from '../sheet/types';
import { asAction } from './action';
import { distract } from './lookup';
import { answeredBy, SPLINTER, WOUND } from './prompts';

const untreated = ({ sheet }: Actor) => listed(sheet.wounds).filter(([, wound]) => !wound.treated);

export function takeBlow(play: Play, target: Actor, { amount, kind, from, marks }: Blow): void {
  const { hp, down } = play.health(target);
  woundToZero(play, target, amount, kind === 'fire' ? ' fire' : '');
  if (amount > 0) distract(play, target);
  if (!isHero(target) || amount === 0 || down === 'dead') return;
  if (amount === hp && from !== undefined && play.book.exactlyZero)
    play.updateSheet(target, () => ({ scraped: true }));
  if (amount <= hp) return;
  WOUND.ask(play, {
    actor: target.id,
    title: `${target.name} is wounded`,
    text: 'That was more damage than there were hit points left.',
    data: Number(marks?.woundBonus ?? 0),
  });
}

/** Those left at exactly 0 come back a little harder. */
export function healed(play: Play, { sheet, ...hero }: Actor): void {
  if (!sheet.scraped) return;
  const grows = play.book.exactlyZero && sheet.hitPoints < hitPointCap(sheet);
  play.updateSheet({ ...hero, sheet }, ({ hitPoints }) => ({
    scraped: false,
    hitPoints: hitPoints + Number(grows),
  }));
  if (grows)
    play.say(`${hero.name} came through at exactly 0, and has 1 more hit point for good.`, 'good');
}

function addWound(play: Play, hero: Actor, wound: Omit<Wound, 'treated'>): void {
  const id = play.newId();
  play.updateSheet(hero, ({ wounds }) => ({
    wounds: { ...wounds, [id]: { ...wound, treated: false } },
  }));
  play.say(
    kills(wound.temporary)
      ? `${hero.name} is dead.`
      : `${wound.name}, until it is treated: ${wound.temporary}.`,
    'bad',
  );
}

function forecastWound(table: Table, bonus: number): Forecast {
  const wounds = table.state.rollTables[WOUNDS.id];
  const parsed = wounds && parseDice(wounds.dice);
  const rolled = parsed?.ok ? oddsOf(parsed.value) : undefined;
  if (!wounds || !rolled?.ok) return { lines: [] };
  const odds = mapOdds(rolled.value, (total) => total + bonus);
  const death = chanceOf(odds, (total) => kills(rowFor(wounds, total)[1] ?? ''));
  return {
    lines: [
      { label: 'Added to the roll', value: String(bonus) },
      { label: 'Chance of death', value: percent(death) },
    ],
    chart: { label: 'Total', odds },
  };
}

export const woundAnswers = answeredBy(WOUND, (table, hero, attackBonus) => {
  const bonuses = [
    { label: 'Untreated wounds', value: untreated(hero).length },
    { label: 'The attack', value: attackBonus },
  ];
  const roll: Offer = {
    id: 'roll-wound',
    label: 'Roll on the wounds table',
    forecast: () => forecastWound(table, totalOf(bonuses)),
    run(play) {
      const cells = rollOnTable(play, WOUNDS.id, bonuses);
      if (!cells.ok) return cells;
      const [name = '', temporary = '', permanent = ''] = cells.value;
      const wound = { name, temporary, permanent };
      if (!kills(temporary) || !play.book.splinteredLimbs || hero.sheet.splintered)
        addWound(play, hero, wound);
      else
        SPLINTER.ask(play, {
          actor: hero.id,
          title: `That blow would kill ${hero.name}`,
          text: 'Once in a life, a limb can be lost instead.',
          data: wound,
        });
      return done;
    },
  };
  return [roll];
});

const LIMBS = ['left arm', 'right arm', 'left leg', 'right leg'];

export const splinterAnswers = answeredBy(SPLINTER, (_table, hero, fatal) => [
  {
    id: 'splinter',
    label: 'Lose a limb',
    blocked: hero.sheet.splintered ? `${hero.name} has cheated death once already.` : undefined,
    fields: [
      {
        id: 'limb',
        label: 'Which',
        kind: 'choice',
        value: 'left arm',
        choices: LIMBS.map((value) => ({ value, label: value })),
      },
    ],
    run(play, input) {
      play.updateSheet(hero, () => ({ splintered: true }));
      addWound(play, hero, {
        name: `Lost the ${input.text('limb')}`,
        temporary: 'Unconscious',
        permanent: 'It is gone for good, though a hook or a peg may serve',
      });
      return done;
    },
  },
  {
    id: 'die',
    label: 'Accept death',
    run(play) {
      addWound(play, hero, fatal);
      return done;
    },
  },
]);

function treatOffer(table: Table, actor: Actor, patient: Actor, key: string, wound: Wound): Offer {
  const reached =
    patient.id === actor.id ? done : checkReach(table, actor, patient, REACHES.melee, patient.name);
  return asAction(table, actor, {
    id: `treat:${patient.id}:${key}`,
    label: `Treat ${patient.name}: ${wound.name}`,
    group: 'Wounds',
    hint: `Ends: ${wound.temporary}. For good: ${wound.permanent}.`,
    blocked: reached.ok ? undefined : reached.error,
    run(play) {
      play.title(`${actor.name} treats ${patient.name}`);
      play.updateSheet(patient, ({ wounds }) => ({
        wounds: { ...wounds, [key]: { ...wound, treated: true } },
      }));
      play.say(`${wound.name} is cared for. What lasts: ${wound.permanent}.`, 'mixed');
      return done;
    },
  });
}

/** Care has a lasting price, so each open wound on the actor's side is a choice of its own. */
export function treatOffers(table: Table, actor: Actor): Offer[] {
  const near = actor.scene === null ? [actor] : table.actorsIn(actor.scene);
  return near
    .filter(
      (other) => isHero(other) && other.side === actor.side && table.health(other).down !== 'dead',
    )
    .flatMap((patient) =>
      untreated(patient).map(([key, wound]) => treatOffer(table, actor, patient, key, wound)),
    );
}
