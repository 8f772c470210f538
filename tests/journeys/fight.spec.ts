import { button, expect, inviteLink, join, log, openDemo, openTab, test } from './support';
import {
  activeName,
  aim,
  commit,
  endTurn,
  expectAgreement,
  odds,
  startFight,
  tracker,
  turnBar,
} from './support/fight';
import { clickTile, dragTiles } from './support/map';

test('three browsers fight three rounds, with a bow too close and too far and a flask among goblins', async ({
  visitor,
}) => {
  test.slow();
  const [gm, ann, bo] = [await visitor(), await visitor(), await visitor()];
  await openDemo(gm);
  await button(gm, 'Dismiss the hints').click();
  const link = await inviteLink(gm);
  await join(ann, link, 'Ann');
  await join(bo, link, 'Bo');
  for (const player of [ann, bo]) await button(player, 'Dismiss the hints').click();

  await test.step('Bo takes the archer, and makes sure of her aim', async () => {
    await openTab(bo, 'Sheet');
    await button(bo, 'Another character').click();
    await button(bo, 'Play Ysolde').click();
    await button(bo, 'Edit the sheet').click();
    await bo.getByRole('button', { name: /^Shortbow \+/ }).click();
    // Only a hit rolls the penalty, and the bow must not outreach the room.
    for (const [name, value] of [
      ['To hit', '30'],
      ['Max range', '3'],
    ]) {
      await bo.getByRole('spinbutton', { name }).fill(value);
      await bo.keyboard.press('Enter');
    }
    await button(bo, 'Edit the sheet').click();
    await expect(bo.getByRole('region', { name: 'Attacks' })).toContainText(
      /Shortbow\s*\+35 to hit.*range 2–3/,
    );
  });

  await dragTiles(gm, [4, 4], [8, 13]);
  await dragTiles(gm, [7, 5], [8, 14]);
  await dragTiles(gm, [2, 6], [5, 13]);
  await startFight(gm, ['Brannoch', 'Ysolde', 'Goblin 1', 'Goblin 2', 'Goblin 3']);

  const turns = {
    'Round 1 Ysolde': async () => {
      await aim(bo, 'Shortbow', 'Goblin 1');
      await expect(odds(bo)).toContainText(
        /4 tiles, 20 ft\s*Range penalty\s*−1d4, 1 tile too far\s*Chance to hit\s*100%/,
      );
      await commit(bo);
      await expect(log(ann)).toContainText('4 tiles away, 1 tile too far');
    },
    'Round 2 Ysolde': async () => {
      await aim(bo, 'Shortbow');
      await clickTile(bo, [5, 13]);
      await expect(odds(bo)).toContainText('−1d4, 1 tile too close');
      await commit(bo);
      await expect(log(gm)).toContainText('1 tile away, 1 tile too close');
    },
    'Round 2 Brannoch': async () => {
      await aim(ann, 'Oil flask');
      await clickTile(ann, [9, 14]);
      await expect(odds(ann)).toContainText(/Chance to ignite\s*50%[^]*Goblin 2/);
      await commit(ann);
      await expect(log(bo)).toContainText(
        /Goblin 1 takes (\d) fire damage[^]*Goblin 2 takes \1 fire damage|Goblin 2 takes (\d) fire damage[^]*Goblin 1 takes \2 fire damage/,
      );
    },
    'Round 3 Brannoch': async () => {
      await openTab(ann, 'Fight');
      await ann
        .getByRole('tabpanel')
        .getByRole('textbox', { name: "Change Brannoch's hit points" })
        .fill('-7');
      await ann.keyboard.press('Enter');
      await expect(log(gm)).toContainText('Brannoch takes 7 damage (13/20)');
    },
  };

  const played = [];
  for (let round; (round = /Round \d+/.exec(await turnBar(gm).innerText())[0]) !== 'Round 4';) {
    const name = await activeName(gm);
    const page = { Brannoch: ann, Ysolde: bo }[name] ?? gm;
    if (page !== gm) await expect(turnBar(page)).toContainText(`Your turn, ${name}`);
    await turns[`${round} ${name}`]?.();
    played.push(`${round} ${name}`);
    await endTurn(page, gm);
  }
  expect(played).toEqual(expect.arrayContaining(Object.keys(turns)));
  await expectAgreement(gm, [ann, bo], Infinity);

  await test.step('the GM changes a result, in view of all', async () => {
    await openTab(gm, 'Log');
    await log(gm)
      .locator('article', { hasText: 'Brannoch takes 7' })
      .getByRole('button', { name: 'Overrule this result' })
      .click();
    await gm.getByRole('textbox', { name: 'Your ruling' }).fill('His shield took most of it');
    await gm.getByRole('spinbutton', { name: 'Damage to Brannoch' }).fill('2');
    await button(gm, 'Overrule').click();
    await expect(log(bo)).toContainText(/The GM overrules[^]*His shield took most of it/);
    await expect(log(bo).locator('article', { hasText: 'Brannoch takes 7' })).toContainText(
      'Overruled by the GM',
    );
    expect((await tracker(bo)).join()).toContain('Brannoch 18/20');
  });
});
