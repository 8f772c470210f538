import type { Page } from '@playwright/test';

/** Gives all that the page's sockets and requests have received so far. */
export function overhear(page: Page): () => Promise<string> {
  const heard: Promise<string>[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(payload.toString()))),
  );
  page.on('response', (response) => {
    // The app fetches its own files too, whose icons have monsters' names.
    const isOfTheApp = new URL(response.url()).pathname.startsWith('/_app/immutable/');
    if (response.request().resourceType() === 'fetch' && !isOfTheApp)
      heard.push(response.text().catch(() => ''));
  });
  return async () => (await Promise.all(heard)).join();
}
