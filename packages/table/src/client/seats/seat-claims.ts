import { fail, IdSchema, ok, type Id, type Result } from '@darklantern/rules';
import * as v from 'valibot';
import { parseJson } from '../../protocol/json';
import { hashText, randomKey } from '../../protocol/keys';
import type { TableLink } from '../../protocol/links';
import { codeOfClaim } from '../../protocol/seat-request';
import type { Store } from '../../storage/store';
import { RelayCalls, type Network } from '../core/relay';
import { keepSeat } from './seat-change';
import type { SeatClaim, SeatClaims } from '../core/types';

const ClaimSchema = v.object({ seat: IdSchema, key: v.string() });

const pathOf = (table: Id) => `tables/${table}/claim`;
const inviteIn = (link: TableLink) => ('key' in link ? link.key : '');

/** The new key is stored before it is sent, so a GM who agrees after the tab has closed agrees to a key that somebody has. */
export function seatClaimsIn(
  store: Store,
  network: Network,
  checked: <T>(step: () => Promise<Result<T>>) => Promise<Result<T>>,
): SeatClaims {
  const callsFor = ({ table }: TableLink, key: string) => new RelayCalls(network, table, key);

  async function claimAt({ table }: TableLink) {
    const stored = parseJson(await store.get(pathOf(table)));
    return v.is(ClaimSchema, stored) ? stored : undefined;
  }

  async function end(link: TableLink, standing: 'none' | 'seated' | 'declined') {
    await store.write([[pathOf(link.table), null]]);
    return ok<SeatClaim>({ standing });
  }

  async function sit(link: TableLink, key: string): Promise<Result<SeatClaim>> {
    const head = await callsFor(link, key).head();
    if (!head.ok) return fail(head.error);
    const { seat } = head.value;
    if (seat) await keepSeat(store, { table: link.table, seat, key }, head.value, inviteIn(link));
    return end(link, seat ? 'seated' : 'none');
  }

  return {
    seats: (link) => callsFor(link, inviteIn(link)).seatsToClaim(),

    ask: (link, seat) =>
      checked<SeatClaim>(async () => {
        const before = await claimAt(link);
        const claim = seat && seat !== before?.seat ? { seat, key: randomKey() } : before;
        if (!claim) return ok({ standing: 'none' });
        if (claim !== before) {
          if (before) await callsFor(link, before.key).withdrawSeatRequest();
          await store.write([[pathOf(link.table), JSON.stringify(claim)]]);
        }
        const relay = callsFor(link, claim.key);
        const asked = await relay.askForSeat(inviteIn(link), { claims: claim.seat });
        if (!asked.ok && asked.code === 'missing') await end(link, 'none');
        if (!asked.ok) return asked;
        if (asked.value === 'seated') return sit(link, claim.key);
        if (asked.value !== 'asked') return end(link, 'declined');
        return ok({ standing: 'asked', seat: claim.seat, code: codeOfClaim(hashText(claim.key)) });
      }),

    withdraw: (link) =>
      checked(async () => {
        const claim = await claimAt(link);
        if (!claim) return ok({ standing: 'none' });
        const now = await callsFor(link, claim.key).withdrawSeatRequest();
        if (!now.ok) return now;
        return now.value === 'seated' ? sit(link, claim.key) : end(link, 'none');
      }),
  };
}
