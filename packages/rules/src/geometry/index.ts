export * from './fog';
export * from './grid';
