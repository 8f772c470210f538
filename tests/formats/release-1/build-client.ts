// Wrote client.js.gz, from a checkout of release 1 (611d958) with its packages installed:
// npx tsx tests/formats/release-1/build-client.ts <checkout>
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('Name a checkout of release 1.');

const contents = `
  export * as rules from '@darklantern/rules';
  export * as explore from '@darklantern/rules/explore';
  export * as table from '@darklantern/table';
  export * as commons from '@darklantern/table/commons';
  export * as file from '@darklantern/table/file';
  export * as prep from '@darklantern/table/prep';`;

const { outputFiles } = await build({
  stdin: { contents, resolveDir: resolve(checkout, 'tests') },
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'browser',
  write: false,
});
// Yjs warns of a second copy of itself through this global. The two never share a document.
const code = outputFiles
  .map(({ text }) => text.replace('__ $YJS$ __', '__ release 1 Yjs __'))
  .join('');
writeFileSync(new URL('client.js.gz', import.meta.url), gzipSync(code, { level: 9 }), {
  flag: 'wx',
});
