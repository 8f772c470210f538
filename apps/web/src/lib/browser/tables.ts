import type { Result } from '@darklantern/rules';
import { openShelf, type Shelf } from '@darklantern/table';

let opening: Promise<Result<Shelf>> | undefined;

/** This browser's tables. */
export const browserTables = (): Promise<Result<Shelf>> =>
  (opening ??= openShelf({ relay: location.origin }));
