import type { Action, Edit } from '@darklantern/rules';
import { openHistory, type History } from '@darklantern/table/prep';
import type { LiveTable } from './live-table.svelte';
import type { Notices } from './notices.svelte';
import type { Viewpoint } from './viewpoint.svelte';

/** Acting, editing and undoing. Each shows its own refusal, and says whether it was taken. */
export class Actions {
  readonly history: History;

  constructor(
    private readonly table: Pick<LiveTable, 'client' | 'prep'>,
    private readonly viewpoint: Pick<Viewpoint, 'sceneId'>,
    private readonly notices: Pick<Notices, 'report'>,
  ) {
    this.history = openHistory(table.client, table.prep);
  }

  act(action: Action): boolean {
    return this.notices.report(this.history.act(action));
  }

  /** One gesture's edits to the scene on screen. */
  edit(edits: readonly Edit[]): boolean {
    const [{ prep }, { sceneId }] = [this.table, this.viewpoint];
    return prep !== undefined && sceneId !== null && this.notices.report(prep.edit(sceneId, edits));
  }

  undo(): boolean {
    return this.notices.report(this.history.undo());
  }

  redo(): boolean {
    return this.notices.report(this.history.redo());
  }
}
