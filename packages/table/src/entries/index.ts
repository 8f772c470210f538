export { openLocalTables, type LocalTablesOptions } from '../client/local-tables';
export type * from '../client/types';
export { parseCreateKey, parseLink, type LinkKind, type TableLink } from '../protocol/links';
export { closingState, type Chapter, type Opening } from '../protocol/chapter';
export { facesFollowSeed } from '../protocol/verify';
export { browserStore } from '../storage/browser';
export { memoryStore, type Store, type Stored } from '../storage/store';
export type { Returned, Row } from '../protocol/row';
export { openShelf, type Reach, type Shelf, type ShelfOptions } from './deprecated';
