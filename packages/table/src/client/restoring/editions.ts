// Going back starts a new edition of prep and commons. It is made from the present one, by undoing
// all that came after the backup. So any browser can merge its copy of the last edition into it: what
// the GM took back stays taken back, and what the GM had not yet seen stands.
import type { Id } from '@darklantern/rules';
import * as Y from 'yjs';
import { applyWhole } from '../../storage/stored-doc';

/** Yjs settles two writes to one key by the higher client id, and any other browser's is all but sure to be above this. */
const LOW_CLIENT_IDS = 2 ** 16;

/**
 * By edition, the id of the last row that its maker had seen. An edition that release 1 made is not
 * listed: it is the backup as it was, and merging would bring back all that it undid.
 */
export const editionsIn = (doc: Y.Doc): Y.Map<unknown> => doc.getMap('editions');

/** Makes a backup's document one that has all the present's history, and still reads as the backup did. */
export function undoSince(backup: Y.Doc, present: Y.Doc): void {
  const since = Symbol('since the backup');
  const history = new Y.UndoManager(backup, {
    trackedOrigins: new Set([since]),
    ignoreRemoteMapChanges: true,
  });
  applyWhole(backup, Y.encodeStateAsUpdate(present), since);
  const writers = Y.decodeStateVector(Y.encodeStateVector(backup));
  do backup.clientID = Math.floor(Math.random() * LOW_CLIENT_IDS);
  while (writers.has(backup.clientID));
  history.undo();
  history.destroy();
  for (const [edition, row] of editionsIn(present))
    if (!editionsIn(backup).has(edition)) editionsIn(backup).set(edition, row);
}

export const mergeEdition = (doc: Y.Doc, earlier: Y.Doc): void =>
  applyWhole(doc, Y.encodeStateAsUpdate(earlier));

/** Both of prep's maps have keys that start with a thing's collection and id. */
const thingOf = (key: string): Id => key.split('|', 2).join('|');

/**
 * As `mergeEdition`, but nothing leaves prep altogether. A thing may have left it for the log, in a
 * row that going back has dropped, and would then be in neither.
 */
export function mergePrepEdition(prep: Y.Doc, earlier: Y.Doc): void {
  // Worked out on a copy, so that nobody who watches prep sees a thing go and come back.
  const merged = new Y.Doc();
  for (const doc of [prep, earlier]) mergeEdition(merged, doc);
  const thingsIn = (doc: Y.Doc) => new Set([...doc.getMap('things').keys()].map(thingOf));
  const [before, after] = [thingsIn(prep), thingsIn(merged)];
  for (const name of ['things', 'fields'])
    for (const [key, value] of prep.getMap(name))
      if (before.has(thingOf(key)) && !after.has(thingOf(key)) && !merged.getMap(name).has(key))
        merged.getMap(name).set(key, value);
  mergeEdition(prep, merged);
}
