import { RULES_VERSION, STATE_VERSION, versionOf, type TableState } from '@darklantern/rules';
import { grant, refuse, type Reply } from './reply';

/** Frames, routes and the handshake. In 2, each side tells the other its versions. */
export const WIRE_VERSION = 2;

/** What a client says of itself in each request. */
export const VERSION_HEADERS = { wire: 'darklantern-format', state: 'darklantern-state' } as const;

/** The newest state version that a client knows. Release 1 does not say, and nor need a script. */
export const stateVersionOf = (wire: number, said: unknown): number =>
  Number(said) || (wire === 1 ? 1 : STATE_VERSION);

/** Takes any version up to `newest`. Whoever reads an older one upgrades it. */
export function checkVersion(found: unknown, newest: number, subject: string): Reply<number> {
  if (typeof found !== 'number' || !Number.isInteger(found) || found < 1)
    return refuse(
      'damaged',
      `${subject} is damaged: it does not say which format it is in. It has been left untouched.`,
    );
  if (found > newest)
    return refuse(
      'format',
      `${subject} comes from a newer version of Dark Lantern (format ${found}, and this one reads ${newest}). It has been left untouched: update to open it.`,
    );
  return grant(found);
}

export const RELOAD = refuse(
  'format',
  'The relay runs a newer version of Dark Lantern. Reload to update: your unsent work is kept.',
);

const RELAY_IS_OLDER = refuse(
  'format',
  'The relay runs an older version of Dark Lantern, and needs updating.',
);

/** A relay serves every wire that has been released. */
export function checkWire(wire: number): Reply<number> {
  if (wire >= 1 && wire <= WIRE_VERSION) return grant(wire);
  return wire < 1 ? RELOAD : RELAY_IS_OLDER;
}

/** Takes the newest state version that a client knows. */
export const canFollow = (stateVersion: number, state: TableState): boolean =>
  stateVersion >= versionOf(state);

/** What a relay says of itself. */
export interface Versions {
  readonly rules: number;
  readonly state: number;
}

export const VERSIONS: Versions = { rules: RULES_VERSION, state: STATE_VERSION };

/** What to tell someone whose relay runs another release. Play goes on. */
export function describeMismatch(relay: Versions): string | undefined {
  if (relay.rules < VERSIONS.rules || relay.state < VERSIONS.state)
    return `${RELAY_IS_OLDER.error} Until then it plays by its own rules, and refuses what it does not know.`;
  if (relay.rules > VERSIONS.rules || relay.state > VERSIONS.state)
    return `${RELOAD.error} Until then this tab checks only the faces of the dice.`;
  return undefined;
}
