import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from './oldest';

test.each(['apps/web/src/app.html', 'docs/browsers.md'])('%s names the build’s targets', (path) => {
  const text = readFileSync(new URL(`../../../../../${path}`, import.meta.url), 'utf8');
  for (const [name, version] of Object.entries(OLDEST_BROWSERS))
    expect(text).toContain(`${name} ${version}`);
});
