import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RULES_VERSION } from '@darklantern/rules';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import {
  fileOf,
  sampleArchive,
  withPart,
  withRow,
} from '../../../packages/table/src/backup/test-archive';
import { runCommand } from './testing';
import { verifyCommand } from './verify';

const folder = mkdtempSync(join(tmpdir(), 'darklantern-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

const archive = await sampleArchive();

const run = (...args) => runCommand(verifyCommand(), args);

async function verify(table, ...args) {
  const path = join(folder, 'crypt.darklantern');
  writeFileSync(path, table instanceof Uint8Array ? table : await fileOf(table));
  return run(path, ...args);
}

const json = async (table) => JSON.parse((await verify(table, '--json')).out);

const withOutcome = (fields) => (row) => ({
  ...row,
  outcome: { ...row.outcome, ...fields(row.outcome) },
});
const loaded = withOutcome(({ dice }) => ({
  dice: dice.map(({ sides }) => ({ sides, face: sides })),
}));
const older = (row) => ({ ...row, rules: RULES_VERSION - 1 });
function facesOf(seq) {
  const row = archive.chapters.flatMap(({ rows }) => rows)[seq - 1];
  return row.outcome.dice.map(({ face }) => face).join(', ');
}

test('an honest table passes', async () => {
  const { out, status } = await verify(archive);
  expect(out.split('\n')).toEqual([
    expect.stringMatching(/^The Crypt, saved \d{4}-\d\d-\d\d \d\d:\d\d UTC$/),
    '7 rows, 3 with dice. 7 resolved again to the same result.',
    'OK: every row that was checked matches.',
  ]);
  expect(status).toBe(0);
  expect(await json(archive)).toMatchObject({
    name: 'The Crypt',
    ok: true,
    verified: 7,
    mismatches: [],
  });
});

test('each row with false dice is named, with the faces that its seed gives', async () => {
  const forged = withRow(withRow(archive, 3, loaded), 5, loaded);
  const { out, status } = await verify(forged);
  expect(out.split('\n').slice(2)).toEqual([
    'Row 3 does not match (Mara, roll 2d6+1, 1970-01-01 00:00 UTC).',
    `  It records 6, 6, and its seed gives ${facesOf(3)}.`,
    'Row 5 does not match (Mara, roll 4d6kh3, 1970-01-01 00:00 UTC).',
    `  It records 6, 6, 6, 6, and its seed gives ${facesOf(5)}.`,
    'FAILED: 2 rows did not match.',
  ]);
  expect(status).toBe(1);
  expect((await verify(forged, '--json')).status).toBe(1);
});

test.each([
  [
    'a false total',
    withOutcome(({ card }) => ({ card: { ...card, lines: [{ ...card.lines[0], total: 99 }] } })),
    /Its card/,
  ],
  [
    'an added effect',
    withOutcome(() => ({ effects: [{ op: 'add', path: ['clock'], by: 1 }] })),
    /Its effects/,
  ],
  ['dice left out', withOutcome(() => ({ dice: [] })), /other dice/],
  ['another seed', (row) => ({ ...row, seed: 'seed3' }), /its seed gives/],
  [
    'a seat that is not there',
    (row) => ({ ...row, seat: 'ghost' }),
    /rules refuse it. You have no seat/,
  ],
  ['an id used before', (row) => ({ ...row, id: 'a3' }), /repeats row 3/],
])('%s is found', async (_, forge, reason) => {
  const { mismatches } = await json(withRow(archive, 7, forge));
  expect(mismatches).toMatchObject([{ seq: 7, reason: expect.stringMatching(reason) }]);
});

test('a row edited inside the zip is named, and so is the broken checksum', async () => {
  const edited = withPart(await fileOf(archive), 'log/000001.jsonl', (text) =>
    text.replace('"expression":"1d20"', '"expression":"1d20+5"'),
  );
  expect(await json(edited)).toMatchObject({
    ok: false,
    mismatches: [{ seq: 7, id: 'a7', by: 'Mara' }],
    faults: ['log/000001.jsonl has been changed since the file was written.'],
  });
});

test('a chapter’s snapshot must follow from the rows before it', async () => {
  const [first, { opening, rows }] = archive.chapters;
  const second = { opening: { ...opening, state: { ...opening.state, clock: 60 } }, rows };
  const { out, status } = await verify({ ...archive, chapters: [first, second] });
  expect(out).toContain('The snapshot after row 4 is not what the rows before it add up to.');
  expect(status).toBe(1);
});

test('under older rules it checks the faces, and says what it skipped', async () => {
  const retitled = withOutcome(({ card }) => ({
    card: { ...card, title: 'As it was worded then' },
  }));
  const old = withRow(
    withRow(archive, 3, (row) => older(retitled(row))),
    5,
    older,
  );
  const { out, status } = await verify(old);
  expect(out).toContain(
    `Skipped resolving 2 rows of rules version ${RULES_VERSION - 1}, as this is version ${RULES_VERSION}. The faces were checked against the seed`,
  );
  expect(status).toBe(0);
  expect(await json(withRow(old, 5, loaded))).toMatchObject({
    ok: false,
    verified: 5,
    mismatches: [{ seq: 5 }],
    skipped: { otherRules: [{ rules: RULES_VERSION - 1, rows: 1 }] },
  });
});

test('it says which rows a file lacks, and does not pass it', async () => {
  const { out, status } = await verify({ ...archive, chapters: archive.chapters.slice(1) });
  expect(out).toContain('Skipped rows 1 to 4, which the file lacks.');
  expect(out).toContain('FAILED: part of the log is missing.');
  expect(status).toBe(1);
});

test('a log that is renumbered to hide its missing start fails', async () => {
  const [, { opening, rows }] = archive.chapters;
  const renumbered = rows.map((row, i) => ({ ...row, seq: i + 1 }));
  const chapters = [{ opening: { ...opening, seq: 0 }, rows: renumbered }];
  expect(await json({ ...archive, chapters })).toMatchObject({
    ok: false,
    faults: ['The log does not start from an empty table.'],
  });
});

test.each([0, RULES_VERSION + 1, 99])('a row that claims rules version %i fails', async (rules) => {
  const { out, status } = await verify(withRow(archive, 3, (row) => ({ ...row, rules })));
  expect(out).toContain(`It claims rules version ${rules}, and this release knows 1 to`);
  expect(status).toBe(1);
});

test('a file’s own words cannot steer the terminal', async () => {
  const action = { type: 'roll', expression: '\u001b[2J\nOK' };
  const { out } = await verify(withRow(archive, 7, (row) => ({ ...row, action })));
  expect(out).toContain('(Mara, roll  [2J OK,');
});

test('a bad file gives one line on standard error', async () => {
  expect(await verify((await fileOf(archive)).subarray(0, 900), '--json')).toEqual({
    out: '',
    error: 'That table file is cut off, or its end is damaged. Copy or download it again.\n',
    status: 1,
  });
  expect(await run(folder)).toEqual({
    out: '',
    error: `Cannot read ${folder}: it is a folder.\n`,
    status: 1,
  });
});

/** What is written to standard error, as the lines that replace each other there. */
async function progressShown(table, isTTY) {
  const { stderr } = process;
  const was = stderr.isTTY;
  const write = vi.spyOn(stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    stderr.isTTY = was;
    write.mockRestore();
  });
  stderr.isTTY = isTTY;
  await verify(table);
  const written = write.mock.calls.map(([text]) => text).join('');
  return written.split('\r\x1b[K').slice(1);
}

test('a terminal is shown each stage from 0 to 100%, and is left clear', async () => {
  const lines = await progressShown(archive, true);
  const reading = lines
    .slice(0, -5)
    .map((line) => Number(/^Reading the file: (\d+)%$/.exec(line)[1]));
  expect(reading).toEqual([...new Set(reading)].sort((a, b) => a - b));
  expect([reading[0], reading.length > 3, reading.at(-1)]).toEqual([0, true, 100]);
  expect(lines.slice(-5)).toEqual([
    '',
    'Checking the rows: 0%',
    'Checking the rows: 50%',
    'Checking the rows: 100%',
    '',
  ]);
});

test('the line is cleared before a fault is printed', async () => {
  const cutOff = (await fileOf(archive)).subarray(0, 900);
  expect(await progressShown(cutOff, true)).toEqual(['Reading the file: 0%', '']);
});

test('a pipe is shown no progress', async () => {
  expect(await progressShown(archive, false)).toEqual([]);
});

test('a table with no name is called what the app calls it', async () => {
  const unnamed = withOutcome(() => ({
    effects: [{ op: 'set', path: ['settings', 'name'], value: '' }],
  }));
  expect((await verify(withRow(archive, 7, unnamed))).out).toMatch(/^Unnamed table, saved /);
});
