// An ESLint rule: no folder imports one that imports it back, however long the way round.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const IMPORT = /\b(?:from|import)\s*\(?\s*'((?:\.|\$lib\/)[^']*)'/g;
/** Tests and what they share may reach anywhere. */
const TEST = /(\.test|[\\/]test-[\w-]+|[\\/]testing)\.ts$/;

/** @typedef {readonly [from: string, to: string]} Edge */

/**
 * What one import joins: the two files' own folders and, where those lie deeper, the two sibling
 * folders that hold them.
 * @param {string} src @param {string} file @param {string} specifier @returns {Edge[]}
 */
function edgesOf(src, file, specifier) {
  const target = specifier.startsWith('$lib/')
    ? join(src, specifier.slice(1))
    : resolve(dirname(file), specifier);
  const isFolder = existsSync(target) && statSync(target).isDirectory();
  const from = relative(src, dirname(file));
  const to = relative(src, isFolder ? target : dirname(target));
  if (from === to) return [];
  const [a, b] = [from.split(sep), to.split(sep)];
  const depth = a.findIndex((name, i) => name !== b[i]) + 1;
  const areApart = from !== '' && to !== '' && depth > 0 && depth <= b.length;
  /** @param {string[]} path */
  const holder = (path) => join(...path.slice(0, depth), '**');
  /** @type {Edge} */
  const own = [from || '.', to || '.'];
  return areApart ? [own, [holder(a), holder(b)]] : [own];
}

/** @type {Map<string, Map<string, Set<string>>>} */
const graphs = new Map();

/** By folder, those that it imports. @param {string} src */
function graphOf(src) {
  const known = graphs.get(src);
  if (known) return known;
  /** @type {Map<string, Set<string>>} */
  const graph = new Map();
  for (const name of readdirSync(src, { recursive: true, encoding: 'utf8' })) {
    const file = join(src, name);
    if (!/\.(ts|svelte)$/.test(file) || TEST.test(file)) continue;
    for (const [, specifier = ''] of readFileSync(file, 'utf8').matchAll(IMPORT))
      for (const [from, to] of edgesOf(src, file, specifier))
        graph.set(from, (graph.get(from) ?? new Set()).add(to));
  }
  graphs.set(src, graph);
  return graph;
}

/** The shortest way from one folder to another. @param {string} src @param {Edge} edge */
function wayBetween(src, [from, to]) {
  const ways = new Map([[from, [from]]]);
  for (const [folder, way] of ways)
    for (const next of graphOf(src).get(folder) ?? [])
      if (!ways.has(next)) ways.set(next, [...way, next]);
  return ways.get(to);
}

/** @type {import('eslint').Rule.RuleModule} */
export const noFolderCycles = {
  meta: { type: 'problem', messages: { cycle: 'These folders import in a circle: {{way}}.' } },
  create({ filename, sourceCode, report }) {
    const src = /^.*[\\/]src(?=[\\/])/.exec(filename)?.[0];
    if (!src || TEST.test(filename)) return {};
    return {
      Program() {
        for (const { index, 1: specifier = '' } of sourceCode.text.matchAll(IMPORT)) {
          const [way] = edgesOf(src, filename, specifier).flatMap(([from, to]) => {
            const back = wayBetween(src, [to, from]);
            return back ? [from, ...back].join(' > ') : [];
          });
          const loc = sourceCode.getLocFromIndex(index);
          if (way) report({ loc, messageId: 'cycle', data: { way } });
        }
      },
    };
  },
};
