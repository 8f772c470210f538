import { versionOf, type Id, type Result } from '@darklantern/rules';
import { strToU8 } from 'fflate';
import { tableOf } from '../client/restoring/archive';
import { everyAsset } from '../client/assets/archived-assets';
import type { Archive } from '../client/core/types';
import { bulkNamedIn } from '../protocol/bulk';
import { closingState, type Chapter } from '../protocol/chapter';
import { peekAt, sourceOf } from '../protocol/lazy-chapters';
import type { OnProgress } from '../protocol/paced';
import { zipUp, type Part } from './container';
import { makeManifest, type Manifest } from './format';
import { assetPart, nameOf, DOCS, TABLE_FILE } from './layout';

function logParts(chapters: readonly Chapter[]): Part[] {
  const parts = new Map<string, Part['read']>();
  for (const [number, chapter] of chapters.entries()) {
    const { entries, bulk } = sourceOf(chapter);
    parts.set(nameOf.chapter(number), () => strToU8(`${entries().join('\n')}\n`));
    for (const hash of entries().flatMap(bulkNamedIn))
      parts.set(nameOf.bulk(hash), () => strToU8(bulk.get(hash) ?? ''));
  }
  return [...parts].map(([name, read]) => ({ name, read }));
}

const zipTable = (
  head: Omit<Manifest, 'savedAt' | 'parts'>,
  parts: readonly Part[],
  onProgress?: OnProgress,
) =>
  zipUp(
    TABLE_FILE,
    (checksums) => makeManifest({ ...head, savedAt: Date.now(), parts: checksums }),
    parts,
    onProgress,
  );

function closingVersionOf(chapters: readonly Chapter[]): number {
  const last = chapters.at(-1);
  return last ? versionOf(closingState(peekAt(last))) : 1;
}

/** The whole table. It holds its maker's key and no other, so whoever has the file is that GM. */
export async function writeTableFile(
  archive: Archive,
  onProgress?: OnProgress,
): Promise<Result<Blob>> {
  const parts = logParts(archive.chapters);
  for (const doc of DOCS) {
    const update = archive[doc];
    if (update) parts.push({ name: nameOf.doc(doc), read: () => update });
  }
  for (const [hash, asset] of everyAsset(archive)) parts.push(assetPart(hash, asset));
  const { gmKey: key, restores } = archive;
  return zipTable(
    {
      table: tableOf(archive),
      stateVersion: closingVersionOf(archive.chapters),
      gm: { key, restores },
    },
    parts,
    onProgress,
  );
}

/** Only what every seat receives: enough to check the rolls, and not enough to open the table. */
export const writePublicLog = async (
  table: Id,
  chapters: readonly Chapter[],
  onProgress?: OnProgress,
) => zipTable({ table, stateVersion: closingVersionOf(chapters) }, logParts(chapters), onProgress);
