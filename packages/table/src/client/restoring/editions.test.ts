import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { mergeEdition, mergePrepEdition, undoSince } from './editions';

const edits = fc.array(
  fc.record({
    kind: fc.constantFrom('type', 'erase', 'set', 'delete'),
    at: fc.nat(40),
    text: fc.stringMatching(/^[a-z]{1,6}$/),
  }),
  { maxLength: 12 },
);
type Edits = typeof edits extends fc.Arbitrary<infer T> ? T : never;

function copyOf(doc: Y.Doc, made: Edits = []): Y.Doc {
  const copy = new Y.Doc();
  mergeEdition(copy, doc);
  const [journal, things] = [copy.getText('journal'), copy.getMap('things')];
  for (const { kind, at, text } of made) {
    const place = at % (journal.length + 1);
    if (kind === 'type') journal.insert(place, text);
    if (kind === 'erase') journal.delete(place, Math.min(text.length, journal.length - place));
    if (kind === 'set') things.set(`key${at % 4}`, text);
    if (kind === 'delete') things.delete(`key${at % 4}`);
  }
  return copy;
}

const read = (doc: Y.Doc) => [doc.getText('journal').toJSON(), doc.getMap('things').toJSON()];

function wentBack(backup: Y.Doc, present: Y.Doc): Y.Doc {
  const edition = copyOf(backup);
  undoSince(edition, present);
  return copyOf(edition);
}

test('a new edition reads as its backup, whoever merges what the GM had seen, and can be gone back from', () => {
  fc.assert(
    fc.property(edits, edits, edits, edits, (first, onlyInBackup, second, third) => {
      const shared = copyOf(new Y.Doc(), first);
      const [backup, between] = [copyOf(shared, onlyInBackup), copyOf(shared, second)];
      const present = copyOf(between, third);
      const edition = wentBack(backup, present);
      expect(read(edition)).toEqual(read(backup));
      for (const held of [between, present]) mergeEdition(edition, held);
      expect(read(edition)).toEqual(read(backup));
      expect(read(wentBack(present, edition))).toEqual(read(present));
    }),
    { seed: 14, numRuns: 200 },
  );
});

test('what was written apart stands in the new edition', () => {
  fc.assert(
    fc.property(edits, edits, fc.nat(40), (first, second, at) => {
      const backup = copyOf(new Y.Doc(), first);
      const present = copyOf(backup, second);
      const apart = copyOf(present, [
        { kind: 'type', at, text: 'APART' },
        { kind: 'set', at: 0, text: 'APART' },
      ]);
      const edition = wentBack(backup, present);
      mergeEdition(edition, apart);
      const journal = edition.getText('journal').toJSON();
      expect(journal).toContain('APART');
      expect(journal.replace('APART', '')).toBe(read(backup)[0]);
      expect(edition.getMap('things').get('key0')).toBe('APART');
    }),
    { seed: 14, numRuns: 100 },
  );
});

test('a scene that left prep for a log which is gone stays in prep, and one that was put again is there once', () => {
  const prep = new Y.Doc();
  prep.getMap('things').set('scenes|crypt|a', 'crypt');
  prep.getMap('fields').set('scenes|crypt|name', 'The Crypt');
  prep.getMap('things').set('scenes|hall|a', 'old');
  const earlier = copyOf(prep);
  for (const name of ['things', 'fields']) earlier.getMap(name).clear();
  earlier.getMap('things').set('scenes|hall|b', 'new');
  mergePrepEdition(prep, earlier);
  expect(prep.toJSON()).toEqual({
    things: { 'scenes|crypt|a': 'crypt', 'scenes|hall|b': 'new' },
    fields: { 'scenes|crypt|name': 'The Crypt' },
  });
});
