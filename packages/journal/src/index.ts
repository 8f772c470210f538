import { Prec, type Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { yCollab, yUndoManagerKeymap } from 'y-codemirror.next';
import { UndoManager, type Doc } from 'yjs';

export interface JournalBinding {
  /** What the editor must start with. */
  readonly text: string;
  /** Keeps an editor and the journal alike. Its undo takes back only what was typed in this tab. */
  readonly extension: Extension;
  close(): void;
}

/** Undo outlasts an editor, and ends with its document. */
const undoManagers = new WeakMap<Doc, UndoManager>();

/** The party journal, for CodeMirror. Import it when the journal is opened, so that the editor loads only then. */
export function bindJournal({
  docs,
}: {
  readonly docs: { readonly commons: Doc };
}): JournalBinding {
  const journal = docs.commons.getText('journal');
  const undoManager =
    undoManagers.get(docs.commons) ?? new UndoManager(journal, { trackedOrigins: new Set() });
  undoManagers.set(docs.commons, undoManager);
  return {
    text: journal.toString(),
    extension: [yCollab(journal, null, { undoManager }), Prec.high(keymap.of(yUndoManagerKeymap))],
    close: () => undoManager.stopCapturing(),
  };
}
