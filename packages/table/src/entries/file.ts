export { auditTableFile, type Audit, type Mismatch } from '../backup/audit';
export {
  canGoBack,
  deleteCheckpoint,
  exportCheckpoint,
  keepSetAside,
  listCheckpoints,
  takeCheckpoint,
  type Checkpoint,
} from '../backup/checkpoints';
export { checkTableFileSize, FILE_EXTENSION } from '../backup/layout';
export { archiveIn, readTableFile, type TableFile } from '../backup/read';
export {
  goBack,
  goBackToFile,
  isInPlay,
  importTable,
  mayGoBackTo,
  openAsNewTable,
  rejoin,
} from '../backup/restore';
export { gapsIn, lastSeqOf } from '../backup/rows';
export { MINUTES_BETWEEN_CHECKPOINTS, scheduleCheckpoints } from '../backup/schedule';
export {
  deleteCopies,
  deleteExpiredCopies,
  HOURS_KEPT_FOR_UNDO,
  listAssets,
  type AssetReport,
  type StoredAsset,
} from '../backup/stored-assets';
export { writePublicLog, writeTableFile } from '../backup/write';
export type { OpenFile } from '../backup/zip';
export { canBackUp, moveIn } from './deprecated';
