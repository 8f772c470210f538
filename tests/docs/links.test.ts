import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ROOT = new URL('../../', import.meta.url);

const manual = readdirSync(new URL('docs', ROOT), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name.replaceAll('\\', '/')}`);

const withoutExamples = (page: URL) => readFileSync(page, 'utf8').replace(/^ *```[^]*?```/gm, '');

/** Those that stay inside the repository. */
function linksIn(page: string): URL[] {
  const from = new URL(page, ROOT);
  const prose = withoutExamples(from).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, target = '']) => new URL(target, from))
    .filter(({ protocol }) => protocol === 'file:');
}

/** As GitHub names them. */
const anchorsIn = (page: URL) =>
  [...withoutExamples(page).matchAll(/^#+ (.+)$/gm)].map(
    ([, heading = '']) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-')}`,
  );

const pathOf = ({ pathname }: URL) => pathname.slice(ROOT.pathname.length);

test('every link in the README and the manual leads to a file, and to a heading that it has', () => {
  const broken = ['README.md', ...manual].flatMap((page) =>
    linksIn(page)
      .filter((link) => !existsSync(link) || (link.hash && !anchorsIn(link).includes(link.hash)))
      .map((link) => `${page} links to ${pathOf(link)}${link.hash}`),
  );
  expect(broken).toEqual([]);
});

test('every page is listed by the README, or by the README of its own folder', () => {
  const isListedBy = (index: string, page: string) =>
    existsSync(new URL(index, ROOT)) && linksIn(index).map(pathOf).includes(page);
  const unlisted = manual.filter(
    (page) =>
      !isListedBy('README.md', page) && !isListedBy(page.replace(/[^/]+$/, 'README.md'), page),
  );
  expect(manual).toContain('docs/getting-started.md');
  expect(unlisted).toEqual([]);
});
