// Does the service worker's job, for as long as the tab is open, where there is none.
import { fetchFile, filesSettled } from './files';
import { untilLoaded } from './retry';

/** Time for a screen to ask for what it needs itself, which goes first. */
const HEAD_START_MS = 2000;
/** Leaves half of a browser's six connections for play. */
const FILES_AT_ONCE = 3;

/** Plain http has none, and nor have some private windows. */
export const hasServiceWorker = (): boolean => 'serviceWorker' in navigator;

async function fetchAll(): Promise<string[]> {
  const list = await fetch('/offline.json', { cache: 'no-store', priority: 'low' });
  const urls = ((await list.json()) as string[])
    .filter((path) => path.startsWith('/_app/immutable/'))
    .map((path) => location.origin + path);
  for (let next = 0; next < urls.length; next += FILES_AT_ONCE) {
    await filesSettled();
    await Promise.all(urls.slice(next, next + FILES_AT_ONCE).map((url) => fetchFile(url, 'low')));
  }
  return urls;
}

async function fetchApp(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const urls = await untilLoaded(fetchAll);
  // The cache may drop a file, but a tab holds a preloaded module, unrun, until it closes.
  for (const href of urls.filter((url) => /\/(chunks|nodes)\/[^/]+\.js$/.test(url)))
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
}

let fetching: Promise<void> | undefined;

/** Resolves when this tab needs the relay for no more of the app, or a service worker sees to it. */
export const fetchAhead = (): Promise<void> =>
  (fetching ??= hasServiceWorker() ? Promise.resolve() : fetchApp());
