import { setFlagsFromString } from 'node:v8';
import { counted, tableName } from '@darklantern/rules';
import { auditTableFile, readTableFile, type Audit, type Mismatch } from '@darklantern/table/file';
import { Command } from 'commander';
import { printable, withInput } from './input';
import { withProgress } from './progress';

const timeOf = (at: number) => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

const mismatchLines = ({ seq, id, by, at, action, reason }: Mismatch) => [
  `${seq === null ? `Private row ${id}` : `Row ${seq}`} does not match (${by}, ${action}, ${timeOf(at)}).`,
  `  ${reason}`,
];

function skippedLines({ skipped, rules: ours }: Audit): string[] {
  const { otherRules, privateRows, missingRows, unsentActions } = skipped;
  const facesOnly = 'The faces were checked against the seed, and nothing else.';
  return [
    ...otherRules.map(
      ({ rules, rows }) =>
        `Skipped resolving ${counted(rows, 'row')} of rules version ${rules}, as this is version ${ours}. ${facesOnly}`,
    ),
    ...(privateRows > 0
      ? [`Skipped resolving ${counted(privateRows, 'private row')}. ${facesOnly}`]
      : []),
    ...missingRows.map(({ from, to }) => `Skipped rows ${from} to ${to}, which the file lacks.`),
    ...(unsentActions > 0
      ? [`Skipped ${counted(unsentActions, 'action')} that had not reached the relay.`]
      : []),
  ];
}

function verdictOf({ ok, mismatches, skipped }: Audit): string {
  if (ok) return 'OK: every row that was checked matches.';
  if (mismatches.length > 0) return `FAILED: ${counted(mismatches.length, 'row')} did not match.`;
  return skipped.missingRows.length > 0
    ? 'FAILED: part of the log is missing. Save the file again while online.'
    : 'FAILED: the file has been changed.';
}

function report(audit: Audit, name: string, savedAt: number): string[] {
  const { rows, rolls, offlineRolls, verified } = audit;
  return [
    `${name}, saved ${timeOf(savedAt)}`,
    `${counted(rows, 'row')}, ${rolls} with dice. ${verified} resolved again to the same result.`,
    ...(offlineRolls > 0
      ? [`${offlineRolls} rolled offline, where the roller’s own browser drew the seed.`]
      : []),
    ...skippedLines(audit),
    ...audit.mismatches.flatMap(mismatchLines),
    ...audit.faults,
    verdictOf(audit),
  ];
}

export function verifyCommand(): Command {
  const command = new Command('verify')
    .description('resolve a table file’s rolls again, and name any row that does not match')
    .argument('<file>', 'a table file or a public log, from Settings, Backups')
    .option('--json', 'print JSON');

  return command.action(async (path: string, options: { json?: true }) => {
    // Each chapter becomes garbage in turn, and V8 would let the heap grow to four times what is in use.
    setFlagsFromString('--heap-growing-percent=30');
    const file = await withProgress('Reading the file', (onProgress) =>
      withInput(path, (input) => readTableFile(input, onProgress)),
    );
    if (!file.ok) return command.error(printable(file.error));
    const { table, savedAt, state } = file.value;
    const { name } = state.settings;
    const audit = await withProgress('Checking the rows', (onProgress) =>
      auditTableFile(file.value, onProgress),
    );
    console.log(
      options.json
        ? JSON.stringify({ table, name, savedAt, ...audit })
        : report(audit, tableName(state.settings), savedAt).map(printable).join('\n'),
    );
    if (!audit.ok) process.exitCode = 1;
  });
}
