import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { readExported, type Exported } from './exported';

const released: Record<string, Exported> = JSON.parse(
  readFileSync(new URL('release-1/exports.json', import.meta.url), 'utf8'),
);

let today: Record<string, Exported>;
beforeAll(() => {
  today = readExported(fileURLToPath(new URL('../..', import.meta.url)), Object.keys(released));
});

describe.each(Object.entries(released))('%s', (entry, exported) => {
  test('still declares every name and public member that release 1 did', () => {
    expect(Object.keys(today)).toContain(entry);
    const missing = (['values', 'types', 'members'] as const).flatMap((kind) =>
      exported[kind]
        .filter((name) => !today[entry]?.[kind].includes(name))
        .map((name) => `${name} (${kind})`),
    );
    expect(missing).toEqual([]);
  });

  test('still has every value of release 1 when it is imported', async () => {
    const module: Record<string, unknown> = await import(/* @vite-ignore */ entry);
    expect(exported.values.filter((name) => module[name] === undefined)).toEqual([]);
  });
});
