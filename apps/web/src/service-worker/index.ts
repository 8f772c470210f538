// Keeps the app itself for use with no network. Tables and their images are in IndexedDB, which
// nothing here touches, so a new version cannot strand unsent work.
import { version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

const CACHE = `app-${version}`;
/** Every page of the app is this one file. */
const PAGE = '/';
/** A tab that is open during an upgrade goes on loading parts of the version that it began with. */
const VERSIONS_KEPT = 3;
/** How long a relay that neither answers nor refuses is waited for. */
const PATIENCE_MS = 3000;

async function keepApp(): Promise<void> {
  const list = await fetch('/offline.json', { cache: 'no-store' });
  const paths = (await list.json()) as string[];
  // Caches are listed in the order of their making, and a relay may go back to an earlier version.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([PAGE, ...paths]);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE).reverse();
  await Promise.all(older.slice(VERSIONS_KEPT - 1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (request: RequestInfo, cacheName?: string) =>
  caches.match(request, { cacheName, ignoreVary: true });

/**
 * From the version that was last kept whole, which need not be this worker's own. Despite
 * `skipWaiting`, a worker stays in charge while it has a request to answer, and in Chromium for up
 * to five minutes if one arrives as it stops. An older app would refuse what a newer has stored.
 */
async function newestKept(request: RequestInfo): Promise<Response | undefined> {
  // `addAll` stores all or nothing, so a cache that has the page has the rest.
  for (const name of (await caches.keys()).reverse())
    if (await kept(PAGE, name)) return kept(request, name);
  return undefined;
}

/** The relay's copy is the newest. A tunnel or a proxy whose relay is down answers with an error. */
async function freshOrKept(request: Request, key: RequestInfo): Promise<Response> {
  const copy = await newestKept(key);
  if (!copy) return fetch(request);
  const patience = new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), patience]);
  return fresh && (fresh.status < 400 || fresh.status === 401) ? fresh : copy;
}

function answer(request: Request): Promise<Response> | undefined {
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return undefined;
  if (pathname.startsWith('/_app/immutable/'))
    return kept(request).then((copy) => copy ?? fetch(request));
  if (request.mode === 'navigate' && /^\/($|t\/)/.test(pathname)) return freshOrKept(request, PAGE);
  return /^\/[^/]+\.\w+$/.test(pathname) ? freshOrKept(request, request) : undefined;
}

self.addEventListener('install', (event) => event.waitUntil(keepApp()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldVersions()));
self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
