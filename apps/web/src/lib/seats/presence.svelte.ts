import type { Id } from '@darklantern/rules';
import type { TableClient } from '@darklantern/table';

/** The seats that have a tab open now, this one among them. Call it while a component starts. */
export function watchPresence(client: TableClient): (seat: Id) => boolean {
  const seatsHere = () => [client.seat, ...client.others.map(({ seat }) => seat)].join(' ');
  // One string, so that a moving cursor changes nothing here.
  let here = $state(seatsHere());
  $effect(() => client.onPresence(() => (here = seatsHere())));
  return (seat) => here.split(' ').includes(seat);
}
