// Wrote exports.json, from a checkout of release 1 (611d958) with its packages installed:
// npx tsx tests/formats/release-1/list-exports.ts <checkout>
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readExported } from '../exported';

const PACKAGES = ['packages/rules', 'packages/table', 'packages/maps', 'services/relay'];

function entriesOf(folder: string): string[] {
  const { name, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const indexed = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('/index.ts'))
    .map(dirname);
  return Object.keys(exports)
    .flatMap((path) => (path === './*' ? indexed : path))
    .map((path) => join(name, path))
    .sort();
}

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('Name a checkout of release 1.');
const root = resolve(checkout);
const entries = PACKAGES.flatMap((folder) => entriesOf(join(root, folder)));
const json = `${JSON.stringify(readExported(root, entries), null, 1)}\n`;
writeFileSync(new URL('exports.json', import.meta.url), json, { flag: 'wx' });
