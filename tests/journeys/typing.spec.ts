import type { Page } from '@playwright/test';
import { button, connection, expect, expectAccessible, inviteLink, join } from './support';
import { openDemo, openTab, press, test } from './support';
import {
  activeName,
  aim,
  endTurn,
  form,
  passTurnsUntil,
  settled,
  startFight,
} from './support/fight';
import { openJournal } from './support/notebook';

const panel = (page: Page) => page.getByRole('tabpanel');
const notes = (page: Page) => panel(page).getByRole('textbox', { name: 'Notes' });

async function openNotes(page: Page) {
  await openTab(page, 'Sheet');
  const fold = panel(page).locator('summary', { hasText: 'Notes' });
  await expect(fold).toBeVisible();
  if (!(await notes(page).isVisible())) await fold.click();
}

test('what is typed goes where it was typed, and is kept', async ({ visitor }) => {
  const gm = await visitor();
  const ann = await visitor({ viewport: { width: 390, height: 760 }, hasTouch: true });
  await openDemo(gm);
  await button(gm, 'Dismiss the hints').click();
  await join(ann, await inviteLink(gm), 'Ann');
  await button(ann, 'Dismiss the hints').tap();

  await test.step('across a reload, and past a limit', async () => {
    await openNotes(ann);
    await notes(ann).fill('Rope');
    await ann.reload();
    await openNotes(gm);
    await press(panel(gm), 'Brannoch');
    await openNotes(gm);
    await expect(notes(gm)).toHaveValue('Rope');

    const tooLong = 'x'.repeat(20_001);
    await openNotes(ann);
    await notes(ann).fill(tooLong);
    await expect(panel(ann).getByRole('alert')).toContainText('at most 20000 characters');
    await expect(connection(ann)).toContainText('1 unsaved');
    await expectAccessible(ann);
    await ann.reload();
    await openNotes(ann);
    await expect(notes(ann)).toHaveValue(tooLong);
    await button(ann, 'Discard what was typed').tap();
    await expect(notes(ann)).toHaveValue('Rope');
  });

  await test.step('an arrow key acts on nothing, and a dropped light is switched', async () => {
    const fresh = ann.getByRole('combobox', { name: 'Carry a fresh light' });
    await fresh.press('ArrowDown');
    await expect(ann.getByText('Enter takes it')).toBeVisible();
    await expect(button(ann, 'Drop Candle')).toBeHidden();
    await fresh.press('Enter');
    await button(ann, 'Drop Candle').tap();
    await press(panel(ann), 'Put out the dropped Candle');
    await expect(panel(gm).getByRole('button', { name: 'Light the dropped Candle' })).toBeVisible();
  });

  await test.step('while the turn changes and somebody else writes', async () => {
    await startFight(gm, ['Brannoch', 'Goblin 1']);
    await passTurnsUntil(gm, 'Brannoch');
    await openTab(gm, 'Sheet');
    await press(panel(gm), 'Brannoch');
    await openNotes(gm);
    await notes(gm).fill('Rope, oik');
    await expect(notes(ann)).toHaveValue('Rope, oik');
    await notes(ann).fill('Kit: Rope, oik');
    await endTurn(ann, gm);
    await gm.keyboard.press('Backspace');
    await gm.keyboard.type('l');
    await expect(notes(gm)).toBeFocused();
    await expect(notes(ann)).toHaveValue('Kit: Rope, oil');

    await button(gm, 'End turn').dblclick();
    await settled(gm);
    expect(await activeName(gm)).toBe('Brannoch');
  });

  await test.step('in a form and in dialogs, until they are cancelled', async () => {
    const [bonus, sceneName, rollName] = [
      form(gm).getByRole('spinbutton').first(),
      gm.getByLabel('Scene name'),
      gm.getByLabel('Call it'),
    ];
    async function rename() {
      await openTab(gm, 'Scenes');
      await press(panel(gm), 'Rename the scene');
    }
    await aim(gm, 'Longsword');
    await bonus.fill('7');
    await rename();
    await sceneName.fill('The Warm Hearth');
    await gm.reload();
    await expect(bonus).toHaveValue('7');
    await press(form(gm), 'Cancel');
    await rename();
    await expect(sceneName).toHaveValue('The Warm Hearth');
    await press(gm.getByRole('dialog'), 'Cancel');

    await openTab(gm, 'Log');
    await gm.getByRole('textbox', { name: 'Chat' }).fill('/r 2d6');
    await button(gm, 'Save this roll').click();
    await rollName.fill('Fall');
    await gm.reload();
    await rename();
    await expect(sceneName).not.toHaveValue('The Warm Hearth');
    await press(gm.getByRole('dialog'), 'Cancel');
    await expect(form(gm)).toBeHidden();
    await openTab(gm, 'Log');
    await button(gm, 'Save this roll').click();
    await expect(rollName).toHaveValue('Fall');
    await button(gm, 'Save').click();
    await expect(button(gm, 'Fall')).toBeVisible();
  });

  await test.step('in the journal and in a roll table', async () => {
    const journal = gm.getByRole('textbox', { name: 'Party journal' });
    await openJournal(gm);
    await journal.pressSequentially('Oops');
    await openTab(gm, 'Fight');
    const add = button(gm, 'Add a roll table');
    if (!(await add.isVisible())) await panel(gm).getByText('Roll tables').click();
    await add.click();
    const title = gm.getByRole('textbox', { name: 'Title' });
    await title.fill('Rumours');
    await gm.mouse.click(5, 5);
    await title.press('Escape');
    await expect(connection(gm)).toContainText('1 unsaved');
    await add.click();
    await expect(title).toHaveValue('Rumours');
    await button(gm, 'Save').click();
    await expect(connection(gm)).toContainText('· saved');

    await openJournal(gm);
    await expect(journal).toContainText('Oops');
    await journal.press('ControlOrMeta+z');
    await expect(journal).not.toContainText('Oops');
  });
});
