import type { Id, Seat } from '@darklantern/rules';

/** Saving under a name that is in use replaces that roll. Otherwise two devices never share an id. */
export function savedRollId({ savedRolls }: Seat, name: string): Id {
  const [id] = Object.entries(savedRolls).find(([, roll]) => roll.name === name) ?? [];
  return id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
}
