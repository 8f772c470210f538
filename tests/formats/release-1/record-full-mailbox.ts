// Records a seat that release 1 has locked out: its own relay and clients, and two large whispers.
// npx tsx tests/formats/release-1/record-full-mailbox.ts <release 1's dist/darklantern.js>
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { brotliCompressSync, constants } from 'node:zlib';
import { unwrap } from '@darklantern/rules';
import { Relay } from '../../journeys/support/relay';
import { isSettled, linkOf, openSettled, until } from '../../sync/device';
import { release1Device, type FullMailbox } from '.';

const relay = await Relay.create([], process.argv[2]);
const [laptop, phone] = [await release1Device(relay), await release1Device(relay)];
const made = await laptop.tables.create({ name: 'Full', system: 'open-tabletop', gmName: 'Mara' });
const table = unwrap(made);
const gm = await openSettled(laptop, table);
unwrap(await phone.tables.join(linkOf(gm, 'invite'), 'Ann'));
const ann = await openSettled(phone, table);
await until(gm, ({ confirmed }) => confirmed.seats[ann.seat]);

// Dice of one side, so that the recording packs small.
const roll = `[[${Array(10).fill('1000d1').join('+')}]]`;
const large = [14, 20].map((rolls) => `${rolls} rolls ${roll.repeat(rolls)}`);
for (const text of ['A small whisper', ...large]) {
  const id = unwrap(gm.act({ type: 'say', text, to: [ann.seat] }));
  await until(ann, ({ log }) => log.some((entry) => entry.id === id));
}
await until(gm, isSettled);
unwrap(ann.act({ type: 'say', text: 'Can anybody hear me?' }));
await until(ann, ({ saving }) => saving.problem && saving.here === 'saved');
const { problem = '' } = ann.snapshot.saving;
await Promise.all([gm.close(), ann.close()]);
await relay.stop();

const recording: FullMailbox = {
  table,
  problem,
  relay: ['format.json', 'tables.mdb'].map((name) => [name, readFileSync(join(relay.data, name))]),
  gm: await laptop.store.list(''),
  ann: await phone.store.list(''),
};
const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
writeFileSync(
  new URL('full-mailbox.br', import.meta.url),
  brotliCompressSync(serialize(recording), { params }),
);
await relay.destroy();
process.exit();
