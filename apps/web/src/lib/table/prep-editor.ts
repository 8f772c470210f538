// A part of its own, so that only a GM's browser fetches it.
export { openPrepEditor } from '@darklantern/table/prep';
