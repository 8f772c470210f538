export { auditTableFile, type Audit, type Mismatch } from '../backup/audit';
export {
  canBackUp,
  deleteCheckpoint,
  exportCheckpoint,
  keepSetAside,
  listCheckpoints,
  takeCheckpoint,
  type Checkpoint,
} from '../backup/checkpoints';
export { checkTableFileSize, FILE_EXTENSION } from '../backup/layout';
export { archiveIn, readTableFile, type TableFile } from '../backup/read';
export { goBack, goBackToFile, isInPlay, importTable, rejoin } from '../backup/restore';
export { gapsIn, lastSeqOf } from '../backup/rows';
export { MINUTES_BETWEEN_CHECKPOINTS, scheduleCheckpoints } from '../backup/schedule';
export { writePublicLog, writeTableFile } from '../backup/write';
export { moveIn } from './deprecated';
