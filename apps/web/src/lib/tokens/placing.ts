import type { Token } from '@darklantern/rules';

interface Placing {
  arm(model: Token): void;
  drop(model: Token): void;
}

// What other panels may ask of the map, without loading it.
let placing: Placing | undefined;

export function providePlacing(mounted: Placing): () => void {
  placing = mounted;
  return () => {
    if (placing === mounted) placing = undefined;
  };
}

/** The next click on the map places one. */
export const armToken = (model: Token): void => placing?.arm(model);

/** Places one now, near the middle of the view. */
export const dropToken = (model: Token): void => placing?.drop(model);
