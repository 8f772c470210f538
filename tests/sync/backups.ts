import { cpSync, rmSync } from 'node:fs';
import { unwrap } from '@darklantern/rules';
import type { Archive } from '@darklantern/table';
import {
  auditTableFile,
  goBack,
  listCheckpoints,
  readTableFile,
  takeCheckpoint,
  type Checkpoint,
} from '@darklantern/table/file';
import { onTestFinished } from 'vitest';
import { fileOf } from '../../packages/table/src/backup/test-archive';
import type { Club, Member } from './club';
import { until } from './device';

export const WORD = 'Back we go.';

export const stored = ({ client }: Member) =>
  until(client, ({ saving }) => saving.here === 'saved');

export async function keep(gm: Member, name = ''): Promise<Checkpoint> {
  await stored(gm);
  return unwrap(await takeCheckpoint(gm.tables, gm.client.table, 'by-hand', name));
}

export const listOf = async ({ tables, client }: Member) =>
  unwrap(await listCheckpoints(tables, client.table));

export async function back(club: Club, gm: Member, to: Checkpoint): Promise<Member> {
  await gm.client.close();
  return club.tab(gm, unwrap(await goBack(gm.tables, gm.client.table, to, WORD)));
}

export async function follow(club: Club, member: Member): Promise<Member> {
  await until(member.client, ({ link }) => link.kind === 'refused' && link.reopen);
  await member.client.close();
  return club.tab(member, member.client.table);
}

export async function wholeLog({ client }: Member): Promise<string[]> {
  const rows = unwrap(await client.chapters()).flatMap((chapter) => chapter.rows);
  return rows.flatMap(({ action }) => (action.type === 'say' ? action.text : []));
}

export const auditOf = async (archive: Archive) =>
  auditTableFile(unwrap(await readTableFile(await fileOf(archive))));

export const ideas = ({ client }: Member) => client.docs.prep.getMap('ideas');
export const journal = ({ client }: Member) => client.docs.commons.getText('journal');
export const heroOf = ({ client }: Member) => client.snapshot.state.tokens.hero;

export async function withOldDataFolder(club: Club, later: () => Promise<unknown>): Promise<void> {
  const backup = `${club.data}-backup`;
  onTestFinished(() => rmSync(backup, { recursive: true, force: true }));
  await club.stop();
  cpSync(club.data, backup, { recursive: true });
  await club.start();
  await later();
  await club.loseDisk();
  cpSync(backup, club.data, { recursive: true });
  await club.start();
}
