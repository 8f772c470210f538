import type { Page } from '@playwright/test';
import { button, expect, inviteLink, join, newTable, openTab, test } from './support';
import { clickTile, dragTiles, expectLight, expectStanding, takeTool } from './support/map';

async function undo(page: Page, says: string) {
  await button(page, 'Undo').click();
  await expect(page.getByRole('alert').filter({ hasText: says })).toBeVisible();
}

test('undo says what it undid and where, or why it cannot', async ({ visitor }) => {
  const [gm, ann] = [await visitor(), await visitor()];
  await newTable(gm);
  await button(gm, 'Draw on a blank grid').click();
  await takeTool(gm, 'Rooms');
  await dragTiles(gm, [12, 4], [15, 7]);
  await takeTool(gm, 'Doors');
  await clickTile(gm, [15.5, 5]);
  await takeTool(gm, 'Tokens', 'Brannoch');
  await clickTile(gm, [14, 5]);
  await button(gm, 'Let the players in').click();
  await join(ann, await inviteLink(gm), 'Ann');

  await test.step('a player takes back a door with its fog, a dropped torch, then the walk', async () => {
    await dragTiles(ann, [14, 5], [15, 5]);
    await clickTile(ann, [15.5, 5]);
    await expectLight(ann, [17, 5]).toBeGreaterThan(20);
    await undo(ann, 'Undid opening a door.');
    await expectLight(ann, [17, 5]).toBeLessThan(6);
    await openTab(ann, 'Sheet');
    await ann.getByRole('tabpanel').getByRole('button', { name: 'Drop Torch' }).click();
    await undo(ann, "Undid dropping Brannoch's light.");
    await expectStanding(ann, 'Brannoch', [15, 5]);
    await undo(ann, 'Undid moving Brannoch.');
    await expectStanding(ann, 'Brannoch', [14, 5]);
  });

  await test.step('the GM is taken to the scene of what they undo', async () => {
    await openTab(gm, 'Scenes');
    await button(gm, 'New scene').click();
    const scenes = gm.getByRole('list', { name: 'Scenes' }).getByRole('button');
    await scenes.filter({ hasText: 'At the table now' }).click();
    await takeTool(gm, 'Tokens', 'Goblin');
    await clickTile(gm, [13, 6]);
    await openTab(gm, 'Scenes');
    await scenes.filter({ hasText: 'In prep' }).click();
    await expect(button(gm, 'Withdraw to prep')).toBeHidden();
    await undo(gm, 'Undid placing Goblin (');
    await expect(button(gm, 'Withdraw to prep')).toBeVisible();
    await undo(gm, 'Undid adding the scene.');
    await undo(gm, 'Cannot undo showing the scene. That scene has been changed since.');
  });
});
