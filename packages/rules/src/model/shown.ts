import { keyById, type Board } from './scene';
import type { TableState } from './state';

/** The table as it would be with this board shown, for trying one of the table's offers in prep. */
export const asIfShown = (state: TableState, { scene, tokens }: Board): TableState => ({
  ...state,
  scenes: { ...state.scenes, [scene.id]: scene },
  current: scene.id,
  tokens: { ...state.tokens, ...keyById(tokens) },
});
