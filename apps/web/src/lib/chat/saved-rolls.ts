import { done, type Done, type Id, type Result, type Seat } from '@darklantern/rules';
import type { TableClient } from '@darklantern/table';
import type { Audience } from './audience';

/** A button in the tray. */
export interface SavedRoll {
  readonly name: string;
  readonly expression: string;
  readonly to?: Audience;
  /** Only a public roll has one: it lies in the table's state, where a private one must not. */
  readonly id?: Id;
}

type Client = Pick<TableClient, 'act' | 'privateRolls'>;

const asDone = (result: Result<unknown>): Done => (result.ok ? done : result);

export const savedRollsOf = (client: Client, seat: Seat): SavedRoll[] =>
  [
    ...Object.entries(seat.savedRolls).map(([id, roll]) => ({ ...roll, id })),
    ...client.privateRolls.list(),
  ].sort((a, b) => a.name.localeCompare(b.name));

export function forgetRoll(client: Client, { id, name }: SavedRoll): Done {
  if (id !== undefined) return asDone(client.act({ type: 'save-roll', id, roll: null }));
  client.privateRolls.forget(name);
  return done;
}

/** Replaces any roll of that name, public or private. Otherwise two devices never share an id. */
export function saveRoll(client: Client, seat: Seat, { name, expression, to }: SavedRoll): Done {
  const [publicId] = Object.entries(seat.savedRolls).find(([, roll]) => roll.name === name) ?? [];
  if (to !== undefined) {
    const saved = client.privateRolls.save({ name, expression, to });
    if (!saved.ok || publicId === undefined) return saved;
    return forgetRoll(client, { name, expression, id: publicId });
  }
  const id = publicId ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
  const saved = client.act({ type: 'save-roll', id, roll: { name, expression } });
  return saved.ok ? forgetRoll(client, { name, expression }) : saved;
}
