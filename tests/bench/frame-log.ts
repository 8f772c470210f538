import { unwrap } from '@darklantern/rules';
import { parseLink } from '@darklantern/table';
import { isSettled, openSettled, until } from '../sync/device';
import { quietDevice } from '../sync/party';

/** Enough that none of them meets the limit on a seat's rate. */
const SEATS = 8;

/** Seats some players, who make this many rolls between them. */
export async function fillLog(relay: string, invite: string, rolls: number): Promise<void> {
  for (let seat = 1; seat <= SEATS; seat++) {
    const device = await quietDevice(relay);
    const table = await device.tables.join(unwrap(parseLink(invite)), `Roller ${seat}`);
    const client = await openSettled(device, unwrap(table));
    for (let i = 0; i < rolls / SEATS; i++)
      unwrap(client.act({ type: 'roll', expression: '2d6+1' }));
    await until(client, isSettled);
    await client.close();
  }
}
