// Reading must stay linear in the text, whatever the text is.
import { cpus } from 'node:os';
import { readStatBlocks } from '@darklantern/stat-blocks';
import { cpuMsOf } from './figures';

const SIZES = [250_000, 1_000_000, 4_000_000];
const BLOCK = 'Rat\nAC 12, HP 4, Speed 30 ft.\n';

/** Each is repeated after one block. */
const FILLERS = {
  blocks: `\n${BLOCK}${'It gnaws at whatever it finds, for 1d4 rounds. '.repeat(50)}\n`,
  labels: 'AC 1 ',
  'open brackets': '(',
  emphasis: '*a ',
  'open tags': '<a ',
  'blank lines': '\n',
  titles: 'Aaa Bbb ',
  attacks: 'Bite. Melee Weapon Attack: +1 to hit. Hit: 1 (1d4) fire damage plus ',
  ligatures: 'ﬁ−é',
};

function cpuMs(filler: string, size: number): number {
  const text = (BLOCK + filler.repeat(Math.ceil(size / filler.length))).slice(0, size);
  const runs = [0, 1, 2].map(() => cpuMsOf(() => readStatBlocks(text)));
  return Math.round(Math.min(...runs));
}

const report = Object.fromEntries(
  Object.entries(FILLERS).map(([name, filler]) => [
    name,
    Object.fromEntries(SIZES.map((size) => [size, cpuMs(filler, size)])),
  ]),
);
console.log(`Milliseconds of CPU by characters, on ${cpus()[0]?.model}`);
console.table(report);
console.log(JSON.stringify(report));
