import {
  button,
  chat,
  connection,
  expect,
  expectAccessible,
  join,
  log,
  Relay,
  test as base,
} from './support';

/** Only ever read from a link: every page is opened on loopback. */
const PUBLIC = 'https://den.test';

const test = base.extend({
  relay: async ({ browserName }, use) => {
    expect(browserName).toBe('chromium');
    const relay = await Relay.create(['--public-url', PUBLIC, '--create-key', 'open-sesame']);
    await use(relay);
    await relay.destroy();
  },
});

test('links carry the public address, and a player with an empty browser gets their seat back', async ({
  relay,
  visitor,
}) => {
  const [gm, ann, phone] = await Promise.all([
    visitor(),
    visitor({ viewport: { width: 800, height: 600 } }),
    visitor({ viewport: { width: 375, height: 667 } }),
  ]);
  const linkBox = (name: string) => gm.getByRole('textbox', { name });
  expect(relay.printed).toContain(`${PUBLIC}/#create=open-sesame`);
  await gm.goto('/#create=open-sesame');
  await button(gm, 'New table').click();
  await expect(connection(gm)).toContainText('Online');
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  await gm.route('**/reach', (route) => held.then(() => route.continue()));
  await button(gm, 'Invite').click();
  await expect(gm.getByRole('dialog')).toContainText('Asking the relay for its address');
  await expect(linkBox('Invite link')).toHaveCount(0);
  answer();
  expect(await linkBox('Invite link').inputValue()).toMatch(/^https:\/\/den\.test\/t\//);
  await expect(linkBox('Invite link')).toBeFocused();
  const invite = (await linkBox('Invite link').inputValue()).replace(PUBLIC, relay.url);
  await gm.getByLabel('Address that friends use').fill('https://other.test/');
  await gm.keyboard.press('Enter');
  await gm.reload();
  await button(gm, 'Settings').click();
  await button(gm, 'Seats').click();
  await button(gm, 'Show the co-GM link').click();
  await expect(linkBox('Co-GM link')).toHaveValue(/^https:\/\/other\.test\/t\//);
  await button(gm, 'My seat').click();
  await button(gm, 'Show my link').click();
  await expect(linkBox('GM link')).toHaveValue(/^https:\/\/other\.test\/t\//);
  await gm.keyboard.press('Escape');

  await join(ann, invite, 'Ann');
  await chat(gm, '/w Ann The mayor did it');
  await expect(log(ann)).toContainText('The mayor did it');

  await phone.goto(invite);
  await phone.getByRole('textbox', { name: 'Your name' }).fill('ann');
  await button(phone, 'Join').click();
  await expect(phone.getByRole('alert')).toContainText('Somebody at this table is called Ann.');
  await button(phone, 'I already have a seat').click();
  await button(phone, 'That seat is mine: Ann').click();
  const code = await phone.getByText(/^\d{4}$/).innerText();
  await phone.reload();
  await expect(phone.getByRole('status')).toContainText(code);
  await expectAccessible(phone);
  const request = gm.getByRole('region', { name: 'A seat to let back in' });
  await expect(request).toContainText(code);
  await expect(request).toContainText('Ann is at the table now.');
  await button(gm, 'Let them back in').click();

  await expect(connection(phone)).toContainText('Online');
  await expect(ann.getByRole('region', { name: 'Your seat' })).toContainText('no longer holds');
  await chat(phone, 'Back again');
  await expect(log(phone)).toContainText('The mayor did it');
  await expect(log(gm)).toContainText('Back again');
});
