import type { Input } from '../../contract';
import { done } from '../../data/result';
import { isFighting, isTurnOf } from '../../mechanics';
import type { Prompt, Token } from '../../model';
import { strikeOffer } from './attack';
import type { Actor, Offer, Play, Sheet, Table, Weapon } from './sheet';
import { engagedWith } from './turn';
import { strikeOf } from './weapons';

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
    play.ask({
      kind: 'reach',
      actor: longer.id,
      title: `${longer.name} has the reach on ${other.name}`,
      text: 'Strike first, whatever the initiative. It uses up the attack of the next turn.',
      data: other.id,
    });
  }
}

export function reachOffers(table: Table, actor: Actor, prompt: Prompt): Offer[] {
  const hold: Offer = { id: 'hold', label: 'Hold the blow', run: () => done };
  const [weapon, foe] = [longWeaponOf(actor), table.actor(String(prompt.data))];
  if (!weapon || !foe || actor.sheet.struckEarly || !table.isStanding(actor)) return [hold];
  const offer = strikeOffer(
    table,
    actor,
    'strike-first',
    strikeOf(actor.sheet, table.book, weapon, 'one-handed'),
  );
  const atFoe = (input: Input<Sheet>) => ({ ...input, targets: [foe] });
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
}
