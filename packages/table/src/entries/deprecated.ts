// Release 1's names for what has since been renamed. Nothing in the project uses them.
import { done, type Done } from '@darklantern/rules';
import { checkVersion, WIRE_VERSION } from '../protocol/versions';

/** @deprecated The wire, the state and each container have a version of their own. */
export const FORMAT = WIRE_VERSION;

/** @deprecated Use `checkVersion`. */
export function checkFormat(format: unknown, subject: string): Done {
  const known = checkVersion(format, FORMAT, subject);
  return known.ok ? done : known;
}

export {
  /** @deprecated Use `canGoBack`. */
  canGoBack as canBackUp,
} from '../backup/checkpoints';
export {
  /** @deprecated Use `importTable`. */
  importTable as moveIn,
} from '../backup/restore';
export {
  /** @deprecated Use `openLocalTables`. */
  openLocalTables as openShelf,
  /** @deprecated Use `LocalTablesOptions`. */
  type LocalTablesOptions as ShelfOptions,
} from '../client/local-tables';
export {
  /** @deprecated Use `LocalTables`. */
  type LocalTables as Shelf,
  /** @deprecated Use `RelayAddresses`. */
  type RelayAddresses as Reach,
} from '../client/core/types';
export {
  /** @deprecated Use `RateLimit`. */
  RateLimit as Allowance,
} from '../host/rate-limit';
export {
  /** @deprecated Use `Peer`. */
  type Peer as Guest,
} from '../host/room';
export {
  /** @deprecated Use `openPrepEditor`. */
  openPrepEditor as openWorkshop,
} from '../prep/editor';
export {
  /** @deprecated Use `PrepClient`. */
  type PrepClient as Seated,
  /** @deprecated Use `PrepEditor`. */
  type PrepEditor as Workshop,
} from '../prep/types';
export {
  /** @deprecated Use `IMAGE_SIGNATURE_BYTES`. */
  IMAGE_SIGNATURE_BYTES as IMAGE_MARK_BYTES,
} from '../protocol/images';
export {
  /** @deprecated Use `controlFrame`. */
  controlFrame as noteFrame,
  /** @deprecated Use `decodeLogUpload`. */
  decodeLogUpload as decodeConsignment,
  /** @deprecated Use `encodeLogUpload`. */
  encodeLogUpload as encodeConsignment,
  /** @deprecated Use `EntryRefSchema`. */
  EntryRefSchema as PlaceSchema,
  /** @deprecated Use `readControl`. */
  readControl as readNote,
  /** @deprecated Use `ControlMessage`. */
  type ControlMessage as Note,
  /** @deprecated Use `EntryRef`. */
  type EntryRef as Place,
  /** @deprecated Use `LogUpload`. */
  type LogUpload as Consignment,
} from '../protocol/wire';
export {
  /** @deprecated Use `UndoStep`. */
  type UndoStep as Step,
} from '../undo/types';
