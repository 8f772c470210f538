import type { Result } from '@darklantern/rules';
import { openLocalTables, type LocalTables } from '@darklantern/table';

let opening: Promise<Result<LocalTables>> | undefined;

/** This browser's tables. */
export const localTables = (): Promise<Result<LocalTables>> =>
  (opening ??= openLocalTables({ relay: location.origin }));
