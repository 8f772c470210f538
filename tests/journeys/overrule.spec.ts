import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, inviteLink, join, log } from './support';
import { openDemo, openTab, press, test } from './support';
import { question, settled } from './support/fight';

const dialog = (page: Page) => page.getByRole('dialog');
const card = (page: Page, text: string) => log(page).locator('article', { hasText: text });

test('a GM on a phone takes out a blow and its question, and takes that back', async ({
  visitor,
}) => {
  const gm = await visitor({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const ann = await visitor();
  await openDemo(gm, 'Ultra-Bastard');
  await join(ann, await inviteLink(gm), 'Ann');
  for (const page of [gm, ann]) await button(page, 'Dismiss the hints').click();

  await openTab(ann, 'Sheet');
  for (const typed of ['-1', '-50']) {
    await ann.getByRole('textbox', { name: /^Change .*hit points/ }).fill(typed);
    await ann.keyboard.press('Enter');
    await settled(ann);
  }
  await expect(question(ann)).toContainText('is wounded');

  await openTab(gm, 'Log');
  await press(card(gm, 'takes 50'), 'Overrule this result');
  await gm.getByLabel('Your ruling').fill('It had cover');
  await gm.reload();
  await openTab(gm, 'Log');
  await press(card(gm, 'takes 50'), 'Overrule this result');
  await expect(gm.getByLabel('Your ruling')).toHaveValue('It had cover');
  await expect(
    dialog(gm).getByRole('row', { name: /^Hit points 0\/\d+.* [1-9]\d*\/\d+$/ }),
  ).toBeVisible();
  await expect(dialog(gm).getByRole('row', { name: /is wounded none$/ })).toBeVisible();
  await expectAccessible(gm);
  await press(dialog(gm), 'Overrule');
  await expect(question(ann)).toBeHidden();

  await gm.reload();
  await openTab(gm, 'Log');
  await press(card(gm, 'The GM reverses'), 'Take back this ruling');
  await press(dialog(gm), 'Take it back');
  await expect(question(ann)).toContainText('is wounded');
  await openTab(ann, 'Log');
  await expect(card(ann, 'The GM reverses')).toContainText('Taken back by the GM');
  await expect(card(ann, 'takes 50')).not.toContainText('Overruled');
  await expect(log(ann)).not.toContainText('Mismatch');
  await expect(button(ann, /Overrule|Take back this/)).toHaveCount(0);
});
