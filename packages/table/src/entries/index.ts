export type { Progress } from '../client/core/downloads';
export { openLocalTables, type LocalTablesOptions } from '../client/local-tables';
export type { PrivateRoll, PrivateRolls } from '../client/core/private-rolls';
export { WHY_UNSEATED } from '../client/seats/own-seat';
export { reviewItems, type ReviewItem } from '../client/mailbox/review';
export type * from '../client/core/types';
export { assetTypeOf, NOT_A_SOUND, soundTypeOf } from '../protocol/assets';
export { LIMITS, sizeInWords } from '../protocol/limits';
export {
  parseCreateKey,
  parseLink,
  parseOrigin,
  type LinkKind,
  type TableLink,
} from '../protocol/links';
export type { OnProgress } from '../protocol/paced';
export { closingState, type Chapter, type Opening } from '../protocol/chapter';
export { isNewNight } from '../protocol/night';
export type { ClaimableSeat, SeatRequest } from '../protocol/seat-request';
export { facesFollowSeed } from '../protocol/verify';
export { browserStore } from '../storage/browser';
export { memoryStore, type Store, type Stored } from '../storage/store';
export type { Returned, Row, Seen } from '../protocol/row';
export { openShelf, type Reach, type Shelf, type ShelfOptions } from './deprecated';
