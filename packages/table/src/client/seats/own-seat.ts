import { inOrder, type TableState } from '@darklantern/rules';
import { refuse, type Refusal } from '../../protocol/reply';
import type { HeldSeat } from '../../protocol/seat-request';
import { orNothing, type ClientContext } from '../core/context';
import type { Unseated } from '../core/types';

export const WHY_UNSEATED: Record<Unseated, string> = {
  removed: 'The GM has removed your seat. To play here again, ask for a new invite link.',
  moved:
    'This browser no longer holds your seat, which a GM has let another browser take. To have it back, with anything not yet sent, open the invite link here.',
  asked:
    'The table was restored from a copy that does not have your seat. The GM has been asked to let you back in, with your characters.',
  'needs-invite':
    'The table was restored from a copy that does not have your seat. Open its invite link in this browser to ask for your seat and characters back.',
};

/** Finds out why a relay does not know this seat's key, and asks for the seat back if it was only lost. */
export class OwnSeat {
  unseated: Unseated | undefined;

  constructor(private readonly context: ClientContext) {}

  async load(): Promise<void> {
    const { store, paths } = this.context;
    if ((await orNothing(store.get(paths.removed))) !== undefined) this.unseated = 'removed';
  }

  noteSeated(): void {
    this.#note(undefined);
  }

  /** Gives a refusal that says more than the relay's, where there is more to say. */
  async explain(refusal: Refusal, state: TableState): Promise<Refusal> {
    const { relay, credentials } = this.context;
    // A removal outlasts a relay that has forgotten it.
    const standing =
      this.unseated === 'removed' ? undefined : await relay.seatStanding(credentials.seat);
    const now = standing?.ok && standing.value === 'unknown' ? await this.#ask(state) : standing;
    if (!now) return refuse('no-seat', WHY_UNSEATED.removed);
    // An older relay has no such route.
    if (!now.ok && now.code !== 'no-seat') return now.code === 'missing' ? refusal : now;
    if (now.ok && now.value === 'seated') return refuse('unreachable', refusal.error);
    const unseated = now.ok && now.value !== 'unknown' ? (now.value as Unseated) : 'needs-invite';
    this.#note(unseated);
    return refuse('no-seat', WHY_UNSEATED[unseated]);
  }

  async #ask({ seats, tokens }: TableState) {
    const { store, paths, relay, credentials } = this.context;
    const invite = await orNothing(store.get(paths.invite));
    if (typeof invite !== 'string') return refuse('no-seat', WHY_UNSEATED['needs-invite']);
    const held: HeldSeat = {
      name: seats[credentials.seat]?.name ?? 'Somebody',
      role: credentials.role,
      tokens: inOrder(tokens).flatMap((token) =>
        token.owner === credentials.seat ? { ...token } : [],
      ),
    };
    return relay.askForSeat(invite, held);
  }

  #note(unseated: Unseated | undefined): void {
    const isRemoved = unseated === 'removed';
    if (isRemoved !== (this.unseated === 'removed'))
      this.context.queue.write([[this.context.paths.removed, isRemoved ? '' : null]]);
    this.unseated = unseated;
  }
}
