import {
  expect,
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from '@playwright/test';
import axe from 'axe-core';
import { Relay } from './relay';

export { expect, Relay };

interface Fixtures {
  relay: Relay;
  /** Opens a page in a browser context of its own. An uncaught error there fails the test. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  relay: async ({ browserName }, use) => {
    expect(browserName).toBe('chromium');
    const relay = await Relay.create();
    await use(relay);
    await relay.destroy();
  },
  visitor: async ({ browser, relay }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    // A page that is closing or loading has no backoff to cut short.
    relay.onStart = () =>
      Promise.allSettled(
        contexts
          .flatMap((context) => context.pages())
          .map((page) => page.evaluate(() => dispatchEvent(new Event('online')))),
      );
    await use(async (options) => {
      // Keeping the whole app takes a while, and only the offline journeys need it.
      const context = await browser.newContext({
        baseURL: relay.url,
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const connection = (page: Page) => page.getByRole('status', { name: 'Connection' });
export const log = (page: Page) => page.getByRole('log', { includeHidden: true });
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const press = (within: Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();

export async function openTab(page: Page, name: string) {
  const tab = page.getByRole('tab', { name });
  if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
}

/** `system` is a game system's name, as the home page shows it. */
export async function openDemo(page: Page, system?: string) {
  await page.goto('/');
  if (system) await page.getByRole('radio', { name: system }).check();
  await button(page, 'Try the demo').click();
  await expect(connection(page)).toContainText('Online');
}

export async function newTable(page: Page, system?: string) {
  await page.goto('/');
  if (system) await page.getByRole('radio', { name: system }).check();
  await button(page, 'New table').click();
  await expect(connection(page)).toContainText('Online');
}

export async function inviteLink(gm: Page): Promise<string> {
  await button(gm, 'Invite').click();
  const link = await gm.getByRole('textbox', { name: 'Invite link' }).inputValue();
  await gm.keyboard.press('Escape');
  return link;
}

export async function join(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Join').click();
  await expect(connection(page)).toContainText('Online');
}

export async function chat(page: Page, text: string) {
  await openTab(page, 'Log');
  await page.getByRole('textbox', { name: 'Chat' }).fill(text);
  await page.keyboard.press('Enter');
}

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' | ')}`),
  ).toEqual([]);
}
