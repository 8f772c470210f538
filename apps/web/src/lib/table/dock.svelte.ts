export type Tab = 'log' | 'fight' | 'sheet' | 'edit' | 'journal' | 'scenes';

export class DockState {
  /** Null while the dock is folded away. */
  tab = $state<Tab | null>('log');
}
