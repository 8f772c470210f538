import { open, readFile, stat } from 'node:fs/promises';
import { fail, ok, type Done, type Result } from '@darklantern/rules';
import type { OpenFile } from '@darklantern/table/file';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

function cannotRead(path: string, error: unknown) {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return fail(`Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`);
}

/** Reads a file that was named on the command line, unless its size is refused. */
export async function readInput(
  path: string,
  checkSize: (bytes: number) => Done,
): Promise<Result<Uint8Array>> {
  try {
    const size = checkSize((await stat(path)).size);
    return size.ok ? ok(await readFile(path)) : size;
  } catch (error) {
    return cannotRead(path, error);
  }
}

/** Keeps a file open for a reader that takes a range at a time. A pipe has to be read whole. */
export async function withInput<T>(
  path: string,
  reader: (file: OpenFile | Uint8Array) => Promise<Result<T>>,
): Promise<Result<T>> {
  try {
    const handle = await open(path);
    const read = async (from: number, to: number) => {
      const { buffer, bytesRead } = await handle.read(new Uint8Array(to - from), {
        position: from,
      });
      return buffer.subarray(0, bytesRead);
    };
    try {
      const stats = await handle.stat();
      return await reader(stats.isFile() ? { size: stats.size, read } : await handle.readFile());
    } finally {
      await handle.close();
    }
  } catch (error) {
    return cannotRead(path, error);
  }
}

/** A file's own words must not be able to steer the terminal. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');
