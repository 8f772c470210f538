import { BOON_IDS, type BoonId } from '../sheet/boons/catalogue';
import type { Actor, Offer, Table } from '../sheet/sheet';
import { has } from '../sheet/stats';
import { avatarOffers } from './avatar';
import { bardOffers } from './bard';
import { knightOffers } from './knight';
import { lordOfWarOffers } from './lord-of-war';
import { rangerOffers } from './ranger';
import { sanctifierOffers } from './sanctifier';
import { savantOffers } from './savant';
import { witchOffers } from './witch';

/** The boons that are something to do, as against a change to some other roll. */
const ACTIONS: Partial<Record<BoonId, (table: Table, actor: Actor) => Offer[]>> = {
  knight: knightOffers,
  sanctifier: sanctifierOffers,
  'lord-of-war': lordOfWarOffers,
  witch: witchOffers,
  'savants-touch': savantOffers,
  ranger: rangerOffers,
  'avatar-of-faith': avatarOffers,
  bard: bardOffers,
};

export const boonOffers = (table: Table, actor: Actor): Offer[] =>
  BOON_IDS.filter((id) => has(actor.sheet, id))
    .flatMap((id) => ACTIONS[id]?.(table, actor) ?? [])
    .map((offer) => ({ ...offer, group: 'Boons' }));
