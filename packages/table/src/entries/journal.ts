// The one alias that is not in `deprecated.ts`, which would bring CodeMirror into every entry.
export {
  /** @deprecated Import it from `@darklantern/journal`. */
  bindJournal,
  /** @deprecated Import it from `@darklantern/journal`. */
  type JournalBinding,
} from '@darklantern/journal';
