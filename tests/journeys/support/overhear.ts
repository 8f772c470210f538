import type { Page } from '@playwright/test';

/** Gives all that a page has been sent by the relay's sockets and routes, as text. */
export async function overhear(page: Page): Promise<() => string> {
  const heard: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(payload.toString())),
  );
  // Read on the way, since the browser may not keep a body that the page has read as a stream.
  await page.route('**/api/**', async (route) => {
    try {
      const response = await route.fetch();
      heard.push(await response.text());
      await route.fulfill({ response });
    } catch {
      // The page has given the request up, or has closed.
      await route.abort().catch(() => undefined);
    }
  });
  return () => heard.join();
}
