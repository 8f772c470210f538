import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve, RULES_VERSION, SYSTEM_IDS, SYSTEMS, unwrap } from '@darklantern/rules';
import { auditTableFile, readTableFile, type TableFile } from '@darklantern/table/file';
import { beforeAll, describe, expect, test } from 'vitest';
import { missingFrom, nameOf, rowsIn, type Played } from './evenings/contents';

const pathTo = (name: string) => new URL(`evenings/${name}`, import.meta.url);
const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const openSample = async (stem: string) =>
  unwrap(await readTableFile(new Uint8Array(readFileSync(pathTo(`${stem}.darklantern`)))));
const closingStateOf = (stem: string): unknown =>
  JSON.parse(readFileSync(pathTo(`${stem}.state.json`), 'utf8'));

const versions = readdirSync(pathTo('.')).flatMap((name) =>
  /^rules-\d+$/.test(name) ? Number(name.slice('rules-'.length)) : [],
);

// A new RULES_VERSION fails here until record-evenings.ts has been run for it.
test.each(SYSTEM_IDS)('there is an evening of %s under today’s rules', (system) => {
  expect(existsSync(pathTo(`rules-${RULES_VERSION}/${system}.darklantern`))).toBe(true);
});

const evenings = versions.flatMap((rules) =>
  SYSTEM_IDS.map((system) => ({ rules, system, stem: `rules-${rules}/${system}` })).filter(
    ({ stem }) => existsSync(pathTo(`${stem}.darklantern`)),
  ),
);

describe.each(evenings)('an evening of $system under rules $rules', ({ rules, system, stem }) => {
  const isTodays = rules === RULES_VERSION;
  let file: TableFile;
  let played: Played[];

  beforeAll(async () => {
    file = await openSample(stem);
    played = rowsIn(file.chapters);
  });

  test('replays to the state that its players were left with', () => {
    expect(file.state).toEqual(closingStateOf(stem));
  });

  if (isTodays)
    test('resolves to the same outcomes', () => {
      for (const one of played)
        expect(
          asStored(resolve(one.before, one.row)),
          `row ${one.row.seq}, ${nameOf(one)}`,
        ).toEqual({ ok: true, value: one.row.outcome });
    });

  test('verifies', () => {
    const audit = auditTableFile(file);
    expect(audit).toMatchObject({
      ok: true,
      mismatches: [],
      faults: [],
      verified: isTodays ? played.length : 0,
      skipped: {
        otherRules: isTodays ? [] : [{ rules, rows: played.length }],
        missingRows: [],
        unsentActions: 0,
      },
    });
    expect(audit.skipped.privateRows).toBeGreaterThanOrEqual(2);
  });

  test('holds a whole evening: heroes, fights, prompts, fire, moves, undo and rests', () => {
    expect(missingFrom(system, played)).toEqual([]);
    expect(played.length).toBeGreaterThan(300);
    expect(file.chapters.length).toBeGreaterThan(1);
    const seats = new Set(played.flatMap(({ row }) => file.state.seats[row.seat]?.name ?? []));
    expect([...seats].sort()).toEqual(['Ann', 'Bo', 'Mara']);
  });
});

describe('a table whose sheet release 1 spoiled', () => {
  test.each(['blanked-sheet', 'unreadable-sheet'])(
    '%s opens whole, empty names and all',
    async (name) => {
      const { state } = await openSample(`rules-1/${name}`);
      expect(state).toEqual(closingStateOf(`rules-1/${name}`));
      expect(state).toMatchObject({ settings: { name: '' }, tokens: { barrel: { name: '' } } });
    },
  );

  test('the unreadable sheet does not parse, and still has its weapons', async () => {
    const { sheet } = (await openSample('rules-1/unreadable-sheet')).state.tokens.poacher ?? {};
    expect(SYSTEMS.stargazer.parse(sheet).ok).toBe(false);
    expect(sheet).toMatchObject({
      skills: { digging: { tries: 1_000_001 } },
      weapons: { shortbow: { max: 12 }, dagger: { max: 1 } },
    });
  });
});
