import type { Plugin } from 'vite';

/** Pixi's index registers sprite sheets, video and masks, none of which the stage uses. */
const UNUSED = /pixi\.js\/lib\/(spritesheet|rendering)\/init\.mjs$/;

export const withoutUnusedPixi = (): Plugin => ({
  name: 'without-unused-pixi',
  apply: 'build',
  load: { order: 'pre', filter: { id: UNUSED }, handler: () => '' },
});
