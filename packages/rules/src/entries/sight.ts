export * from '../geometry/sight';
