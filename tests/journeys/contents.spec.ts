import { readFile } from 'node:fs/promises';
import { readMap } from '@darklantern/maps';
import { unwrap } from '@darklantern/rules';
import { PNG } from 'pngjs';
import { button, expect, inviteLink, join, log, newTable, openTab, test } from './support';
import { showFile } from './support/canvas';
import { commit, form } from './support/fight';
import { clickTile, hoverTile, takeTool } from './support/map';
import { overhear } from './support/overhear';

const image = PNG.sync.write(new PNG({ width: 700, height: 560 }));

test('a file’s name and a monster made in prep stay from the players, and an export keeps all but their characters', async ({
  visitor,
}) => {
  const [gm, player] = [await visitor(), await visitor()];
  const heard = await overhear(player);
  await newTable(gm, 'Stargazer');
  await showFile(gm, 'vampire_lair_10x8.png', image);
  await takeTool(gm, 'Tokens', 'Hidden', 'Goblin');
  await clickTile(gm, [8, 6]);
  await takeTool(gm, 'Tokens', 'Shown');
  await clickTile(gm, [7, 2]);
  await gm.getByRole('group', { name: 'Heroes' }).getByRole('button').first().click();
  await clickTile(gm, [5, 4]);
  await join(player, await inviteLink(gm), 'Pat');
  await expect(log(gm)).toContainText('Pat');

  await takeTool(gm, 'Select');
  await clickTile(gm, [5, 4]);
  await gm.keyboard.press('Control+c');
  await gm.keyboard.press('Escape');
  await hoverTile(gm, [5, 6]);
  await gm.keyboard.press('Control+v');
  await gm.keyboard.press('Escape');
  // This must not paste a second one.
  await clickTile(gm, [3, 6], { button: 'middle' });

  await openTab(gm, 'Scenes');
  await button(gm, 'Export as Universal VTT').click();
  await expect(gm.getByRole('dialog')).toContainText('Players’ characters will be left out');
  const download = gm.waitForEvent('download');
  await button(gm, 'Download').click();
  const [{ tokens }] = unwrap(readMap(await readFile(await (await download).path()))).scenes;
  expect(tokens.map(({ side, presence }) => `${side} ${presence}`).sort()).toEqual([
    'foes hidden',
    'foes shown',
    'party shown',
  ]);

  await button(gm, 'New scene').click();
  await openTab(gm, 'Fight');
  await button(gm, 'Make a monster').click();
  await form(gm).getByLabel('Called').fill('Wyrm');
  await clickTile(gm, [12, 9]);
  await commit(gm);
  await clickTile(gm, [12, 9]);
  await openTab(gm, 'Edit');
  await expect(gm.getByRole('tabpanel').getByLabel('Name', { exact: true })).toHaveValue('Wyrm');

  await button(player, 'Look around').click();
  await expect(player.getByRole('dialog')).toContainText('Goblin');
  expect(heard()).toContain('Goblin');
  expect(heard()).not.toMatch(/vampire|Wyrm|Goblin \d/);
});
