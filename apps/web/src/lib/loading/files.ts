// The app's own files, which are named by their contents and cached for a year.

const requests = new Map<string, Promise<void>>();

async function request(url: string, priority: RequestPriority): Promise<void> {
  const response = await fetch(url, { priority });
  if (!response.ok) throw new Error(`${url} was answered with ${response.status}.`);
  // Only what was read to its end is cached.
  await response.arrayBuffer();
}

/** Brings a file into the browser's cache, once. A failure is forgotten. */
export function fetchFile(url: string, priority: RequestPriority = 'auto'): Promise<void> {
  const fetching =
    requests.get(url) ??
    request(url, priority).catch((error: unknown) => {
      requests.delete(url);
      throw error;
    });
  requests.set(url, fetching);
  return fetching;
}

/** Settles when every file asked for so far has come or failed. */
export const filesSettled = (): Promise<unknown> => Promise.allSettled(requests.values());

/**
 * Runs before every `import()` of the built app: see `plugin.ts`. A browser remembers a failed
 * import until the page is reloaded, so none is begun until all that it needs is in the cache.
 */
export async function fetchForImport(
  paths: readonly string[] = [],
  importer = location.origin,
): Promise<void> {
  const linked = new Set(Array.from(document.querySelectorAll('link'), ({ href }) => href));
  const urls = paths.map((path) => new URL(path, importer).href);
  await Promise.all(urls.filter((url) => !linked.has(url)).map((url) => fetchFile(url)));
}
