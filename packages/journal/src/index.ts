import { Prec, type Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { yCollab, yUndoManagerKeymap } from 'y-codemirror.next';
import { UndoManager, type Doc } from 'yjs';

export interface JournalBinding {
  /** What the editor must start with. */
  readonly text: string;
  /** Keeps an editor and the journal alike. Its undo takes back only what was typed in that editor. */
  readonly extension: Extension;
  close(): void;
}

/** The party journal, for CodeMirror. Import it when the journal is opened, so that the editor loads only then. */
export function bindJournal({
  docs,
}: {
  readonly docs: { readonly commons: Doc };
}): JournalBinding {
  const journal = docs.commons.getText('journal');
  const undoManager = new UndoManager(journal, { trackedOrigins: new Set() });
  return {
    text: journal.toString(),
    extension: [yCollab(journal, null, { undoManager }), Prec.high(keymap.of(yUndoManagerKeymap))],
    close: () => undoManager.destroy(),
  };
}
