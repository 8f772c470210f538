export * from '../dice';
export * from '../odds';
