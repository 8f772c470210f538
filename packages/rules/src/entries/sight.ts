export type { Shining } from '../deprecated';
export * from '../geometry/sight';
