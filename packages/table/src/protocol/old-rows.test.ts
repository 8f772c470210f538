import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { KB } from './limits';
import { inboxOf } from './mailbox';
import { isRowItem, itemsIn, moveOldRowsOut, onRowsLeaving } from './old-rows';

function keeper() {
  const [doc, kept] = [new Y.Doc(), [] as string[]];
  onRowsLeaving(doc, (bundles) => kept.push(...bundles.flatMap(([, text]) => itemsIn(text))));
  return { doc, kept, inbox: inboxOf(doc) };
}

const idsOf = (items: readonly string[]) => items.map((item) => /"id":"(\w+)"/.exec(item)?.[1]);

test('every row is in the inbox or kept, once and in order, by whoever saw it', () => {
  const posts = fc.record({ isRow: fc.boolean(), size: fc.nat(150), thenMove: fc.boolean() });
  fc.assert(
    fc.property(fc.array(posts, { maxLength: 20, size: 'max' }), (steps) => {
      const [relay, browser] = [keeper(), keeper()];
      relay.doc.on('update', (update: Uint8Array) => Y.applyUpdate(browser.doc, update));
      const items = steps.map(({ isRow, size, thenMove }, at) => {
        const body = { id: `a${at}`, at, outcome: {}, padding: 'x'.repeat(size * KB) };
        const item = JSON.stringify(isRow ? { row: body } : { returned: body });
        relay.inbox.push([item]);
        if (thenMove) moveOldRowsOut(relay.doc);
        return item;
      });
      moveOldRowsOut(relay.doc);
      const isReturned = (item: string) => !item.startsWith('{"row"');
      for (const { inbox, kept } of [relay, browser]) {
        const rows = inbox.toArray().filter(isRowItem);
        expect(idsOf([...kept, ...rows])).toEqual(idsOf(items.filter(isRowItem)));
        expect(idsOf(inbox.toArray().filter(isReturned))).toEqual(idsOf(items.filter(isReturned)));
        expect(rows.join('').length).toBeLessThanOrEqual(256 * KB);
      }
    }),
    { seed: 14, numRuns: 20 },
  );
});
