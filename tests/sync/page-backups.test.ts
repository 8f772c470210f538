import { unwrap } from '@darklantern/rules';
import {
  archiveIn,
  exportCheckpoint,
  goBackToFile,
  importTable,
  openAsNewTable,
  readTableFile,
  takeCheckpoint,
} from '@darklantern/table/file';
import { expect, test } from 'vitest';
import { fileOf } from '../../packages/table/src/backup/test-archive';
import { back, follow, keep, stored, withOldDataFolder, WORD } from './backups';
import { Club, plugIn, unplug, type Member } from './club';
import {
  agreeOnPages,
  firstLine,
  handedTo,
  line,
  notebookOf,
  pageOf,
  pagesOf,
  PARTY_READS,
  PARTY_WRITES,
  picture,
  secret,
  type,
  write,
} from './pages';
import { pictureOf } from './stranger';

async function throughFile({ client }: Member) {
  const file = await fileOf(unwrap(await client.archive('used')));
  return unwrap(archiveIn(unwrap(await readTableFile(file))));
}

test('a table file takes every page, passage and picture to another relay', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const hash = unwrap(await gm.client.images.put(pictureOf('seal')));
  await write(
    gm,
    'Letter',
    pageOf('Come alone', secret(line('A trap')), picture(hash)),
    handedTo(ann),
  );
  await write(gm, 'Plot', 'The duke did it');
  await write(ann, 'Diary', 'I miss home');
  await agreeOnPages(gm, ann);
  const [archive, pages] = [await throughFile(gm), await pagesOf(gm)];
  expect([...archive.images.keys()]).toEqual([hash]);

  const other = await Club.open();
  const device = await other.device();
  const moved = await other.sit(device, unwrap(await importTable(device.tables, archive)));
  const phone = await other.guest(ann, '', 'seat');
  const di = await other.guest(moved, 'Di', 'co-gm');
  await agreeOnPages(moved, phone, di);
  expect(await pagesOf(di)).toEqual(pages);
  expect(await pagesOf(phone)).toEqual({ Diary: 'I miss home', Letter: 'Come alone\n' });
  expect((await phone.client.images.get(hash)).ok).toBe(true);

  const copy = await other.sit(device, unwrap(await openAsNewTable(device.tables, archive)));
  expect(await pagesOf(copy)).toEqual(pages);
});

test('a relay that has lost its disk gets back what any seat holds', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const notes = await write(gm, 'Notes', 'One', PARTY_WRITES);
  await agreeOnPages(gm, ann);
  await unplug(gm);
  await type(ann, notes, ' two');
  await write(ann, 'Diary', 'Unseen by the GM');
  await agreeOnPages(ann);
  await club.loseDisk();
  await club.start();
  await plugIn(gm);
  await plugIn(ann);
  await agreeOnPages(gm, ann);
  expect(await pagesOf(gm)).toEqual({ Diary: 'Unseen by the GM', Notes: 'One two' });
});

test('a relay that is put back to an old data folder does not give a page back to its old readers', async () => {
  const club = await Club.open();
  const { gm, ann } = await club.evening();
  const id = await write(gm, 'Map', 'One', PARTY_READS);
  await agreeOnPages(gm, ann);
  await withOldDataFolder(club, async () => {
    unwrap((await notebookOf(gm)).share(id, { kind: 'gm' }));
    await type(gm, id, ' LATERSECRET');
    await agreeOnPages(gm, ann);
  });
  await agreeOnPages(gm, ann);
  expect([await pagesOf(ann), ann.cable.hasCarried('LATERSECRET')]).toEqual([{}, false]);
  const di = await club.guest(gm, 'Di', 'co-gm');
  await agreeOnPages(gm, di);
  expect(await pagesOf(di)).toEqual({ Map: 'One LATERSECRET' });
});

test('going back takes back text, titles, passages and sharing, and can itself be taken back', async () => {
  const club = await Club.open();
  let { gm, ann } = await club.evening();
  const notes = await write(gm, 'Notes', 'One', PARTY_WRITES);
  const plot = await write(gm, 'Plot', pageOf('The duke', secret(line('did it'))));
  const doomed = await write(gm, 'Doomed', 'Still here');
  const diary = await write(ann, 'Diary', 'Monday');
  await agreeOnPages(gm, ann);
  const [early, then] = [await keep(gm), await pagesOf(gm)];

  const notebook = await notebookOf(gm);
  firstLine(await notebookOf(ann), notes).delete(0, 3);
  await type(ann, notes, 'Vandalism');
  await type(ann, diary, ', Tuesday');
  unwrap(notebook.setContent(plot, pageOf('The butler')));
  unwrap(notebook.rename(plot, 'Story'));
  unwrap(notebook.share(plot, PARTY_READS));
  unwrap(notebook.moveToBin(doomed));
  unwrap(notebook.erase(doomed));
  await write(gm, 'Later', 'New', PARTY_READS);
  await agreeOnPages(gm, ann);
  const [late, now] = [await keep(gm), await pagesOf(gm)];

  gm = await back(club, gm, early);
  ann = await follow(club, ann);
  await agreeOnPages(gm, ann);
  expect(await pagesOf(gm)).toEqual({ ...then, Diary: 'Monday, Tuesday' });
  expect((await notebookOf(gm)).bin.map(({ title }) => title)).toEqual(['Later']);
  expect(await pagesOf(ann)).toEqual({ Diary: 'Monday, Tuesday', Notes: 'One' });

  gm = await back(club, gm, late);
  ann = await follow(club, ann);
  await agreeOnPages(gm, ann);
  expect(await pagesOf(gm)).toEqual(now);
  expect(Object.keys(await pagesOf(ann))).toEqual(['Diary', 'Later', 'Notes', 'Story']);
});

test('writing that the GM had not seen stands after going back, and what was taken back stays so', async () => {
  const club = await Club.open();
  let { gm, ann } = await club.evening();
  const notes = await write(gm, 'Notes', 'One', PARTY_WRITES);
  await agreeOnPages(gm, ann);
  const early = await keep(gm);
  await type(gm, notes, ' two');
  await agreeOnPages(gm, ann);
  await unplug(ann);
  await type(ann, notes, ' three');

  gm = await back(club, gm, early);
  await agreeOnPages(gm);
  ann.cable.mend();
  ann = await follow(club, ann);
  await agreeOnPages(gm, ann);
  for (const member of [gm, ann]) expect(await pagesOf(member)).toEqual({ Notes: 'One three' });
});

test('a new browser that goes back to a file takes back what only the relay had', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const id = await write(gm, 'Plot', 'One');
  const archive = await throughFile(gm);
  await type(gm, id, ' two');
  await agreeOnPages(gm);
  await gm.client.close();

  const device = await club.device();
  const again = await club.sit(device, unwrap(await goBackToFile(device.tables, archive, WORD)));
  await agreeOnPages(again);
  expect(await pagesOf(again)).toEqual({ Plot: 'One' });
});

test('writing in a page is reason for a snapshot, whose file has the page’s picture', async () => {
  const club = await Club.open();
  const gm = await club.gm();
  const { tables, client } = gm;
  const take = async () => {
    await stored(gm);
    return unwrap(await takeCheckpoint(tables, client.table, 'timer'));
  };
  const hash = unwrap(await client.images.put(pictureOf('seal')));
  await unplug(gm);
  const first = await take();
  await write(gm, 'Plot', pageOf(picture(hash)));
  const second = await take();
  expect([second.id === first.id, (await take()).id]).toEqual([false, second.id]);
  const archive = unwrap(await exportCheckpoint(tables, client.table, second, undefined, 'used'));
  expect([...(archive.assets?.keys() ?? [])]).toEqual([hash]);
});
