import type { Page } from '@playwright/test';
import {
  button,
  chat,
  connection,
  expect,
  expectAccessible,
  inviteLink,
  join,
  log,
  openDemo,
  test,
} from './support';
import { map } from './support/map';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function review(page: Page) {
  await button(page, 'What is saved').click();
  return page.getByRole('region', { name: 'Came back' }).getByRole('listitem');
}

test('on a phone, returned steps are one item, and a returned roll shows its dice', async ({
  visitor,
}) => {
  const [gm, ann] = [await visitor(), await visitor(PHONE)];
  await openDemo(gm);
  await join(ann, await inviteLink(gm), 'Ann');
  await ann.context().setOffline(true);
  await expect(connection(ann)).toContainText('Offline');
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowUp'])
    await map(ann).getByRole('application').press(key);
  await chat(ann, '/r 3d6');
  await expect(connection(ann)).toContainText('4 waiting');

  await button(gm, 'Pause the table').click();
  await button(gm, 'Settings').click();
  await gm.getByLabel('Witnessed rolls only').check();
  await expect(connection(gm)).toContainText('saved');
  await ann.context().setOffline(false);
  await expect(ann.getByText(/came back\./)).toHaveText([/^2 changes came back/]);
  await expect(connection(ann)).toContainText('2 to review');
  const items = await review(ann);
  await expect(items).toHaveText([/Move Brannoch to column[^]*3 moves/, /Roll 3d6/]);
  const dice = await items.last().getByRole('img').all();
  const faces = await Promise.all(dice.map((die) => die.getAttribute('aria-label')));
  expect(faces).toHaveLength(3);
  await button(ann, 'Walk there').click();
  await expect(items.first().getByRole('alert')).toContainText(/Not applied.*paused/);
  await expectAccessible(ann);

  await gm.getByLabel('Witnessed rolls only').uncheck();
  await gm.keyboard.press('Escape');
  await button(gm, 'Resume play').click();
  await expect(ann.getByText('The GM has paused the table', { exact: true })).toBeHidden();
  await button(ann, 'Apply all again').click();
  await expect(items).toHaveCount(0);
  await expect(gm.getByTestId('announcements')).toContainText('Brannoch moves');
  const card = log(gm).locator('article').last();
  await expect(card).toContainText(/3d6[^]*rolled offline/);
  const landed = await card.getByRole('img', { name: /^d6/ }).all();
  expect(await Promise.all(landed.map((die) => die.getAttribute('aria-label')))).toEqual(faces);
});
