export * from './demo';
export * from './offer';
export * from './play';
export * from './prompt';
export * from './section';
export * from './system';
export * from './view';
