import { done } from '../../../data/result';
import { isFighting, isTurnOf } from '../../../mechanics';
import type { Token } from '../../../model';
import type { Weapon } from '../sheet/sheet';
import type { Actor, Input, Offer, Play } from '../sheet/types';
import { engagedWith } from './action';
import { strikeOffer } from './attack-roll';
import { answeredBy, FIRST_BLOW } from './prompts';
import { strikeOf } from './strike';

function longWeaponOf({ sheet }: Actor): Weapon | undefined {
  const held = sheet.weapons[sheet.held];
  return held?.long && !held.ruined ? held : undefined;
}

/** When two first meet in melee, the one with much the longer weapon is offered the first blow. */
export function meetInMelee(play: Play, token: Token): void {
  if (!play.book.reach || !isFighting(play, token) || !play.isStanding(token)) return;
  for (const foe of engagedWith(play, token)) {
    const pair = [token.id, foe.id].sort().join(' ');
    if (play.book.met.includes(pair)) continue;
    play.updateBook(({ met }) => ({ met: [...met, pair] }));
    const [longer, both] = [play.latest(token), foe].filter(longWeaponOf);
    if (!longer || both || isTurnOf(play, longer) || longer.sheet.struckEarly) continue;
    const other = longer.id === foe.id ? token : foe;
    FIRST_BLOW.ask(play, {
      actor: longer.id,
      title: `${longer.name} has the reach on ${other.name}`,
      text: 'Strike first, whatever the initiative. It uses up the attack of the next turn.',
      data: other.id,
    });
  }
}

export const firstBlowAnswers = answeredBy(FIRST_BLOW, (table, actor, foeId) => {
  const hold: Offer = { id: 'hold', label: 'Hold the blow', run: () => done };
  const [weapon, foe] = [longWeaponOf(actor), table.actor(foeId)];
  if (!weapon || !foe || actor.sheet.struckEarly || !table.isStanding(actor)) return [hold];
  const offer = strikeOffer(
    table,
    actor,
    'strike-first',
    strikeOf(actor.sheet, table.book, weapon, 'one-handed'),
  );
  const atFoe = (input: Input) => ({ ...input, targets: [foe] });
  const first: Offer = {
    ...offer,
    label: 'Strike first',
    target: undefined,
    forecast: (input) => offer.forecast?.(atFoe(input)) ?? { lines: [] },
    run(play, input) {
      play.updateSheet(actor, () => ({ struckEarly: true }));
      return offer.run(play, atFoe(input));
    },
  };
  return [first, hold];
});
