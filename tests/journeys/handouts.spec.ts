import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import {
  button,
  connection,
  expect,
  expectAccessible,
  inviteLink,
  join,
  log,
  newTable,
  press,
  test,
} from './support';

/** Silence, at 8,000 one-byte samples a second. */
function wav(seconds: number): Buffer {
  const file = Buffer.alloc(44 + 8000 * seconds, 128);
  file.write('RIFF....WAVEfmt ');
  file.write('1000000001000100401f0000401f000001000800', 16, 'hex');
  file.write('data', 36);
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(file.length - 44, 40);
  return file;
}

/** Playwright's own calls count as presses, so the browser's ban is stood in for. */
function banAutoplay() {
  const { play } = HTMLMediaElement.prototype;
  let isPressed = false;
  addEventListener('click', () => (isPressed = true), { capture: true });
  HTMLMediaElement.prototype.play = function () {
    return isPressed ? play.call(this) : Promise.reject(new DOMException('', 'NotAllowedError'));
  };
}

const loop = (page: Page) => page.locator('audio[data-channel=loop]');

async function dropOnChat(page: Page, name: string, type = 'image/png') {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, fileType, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], fileName, { type: fileType }));
      return transfer;
    },
    [name, type, [...PNG.sync.write(new PNG({ width: 90, height: 120 }))]] as const,
  );
  await log(page).dispatchEvent('drop', { dataTransfer });
}

test('a player comes back to a handout and music, and the GM clears the music away', async ({
  visitor,
}) => {
  const [gm, ann] = [await visitor(), await visitor({ viewport: { width: 375, height: 667 } })];
  await newTable(gm);
  await ann.addInitScript(banAutoplay);
  await join(ann, await inviteLink(gm), 'Ann');
  for (const page of [gm, ann]) {
    await dropOnChat(page, 'Rules.pdf', 'application/pdf');
    await expect(page.getByRole('alert')).toContainText('“Rules.pdf” cannot be handed out');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await button(page, 'Dismiss').click();
  }
  const address = ann.url();
  await ann.goto('about:blank');

  await dropOnChat(gm, 'The_letter.png');
  await gm.getByRole('checkbox', { name: 'Ann' }).check();
  await press(gm.getByRole('dialog'), 'Hand out');
  await button(gm, 'Sound').click();
  const sounds = gm.getByRole('dialog', { name: 'Sound' });
  await expect(button(gm, 'Upload sounds')).toBeVisible();
  await sounds.locator('input[type=file]').setInputFiles([
    { name: 'Rain.wav', mimeType: 'audio/wav', buffer: wav(60) },
    { name: 'Words.mp3', mimeType: 'audio/mpeg', buffer: Buffer.from('No sound.') },
  ]);
  await expect(sounds.getByRole('alert')).toContainText('Words.mp3 was not added');
  await press(sounds, 'Loop Rain');
  await expect(loop(gm)).toHaveJSProperty('paused', false);
  await expectAccessible(gm);

  await ann.goto(address);
  const letter = ann
    .getByRole('dialog', { name: 'The letter' })
    .getByRole('img', { name: 'The letter' });
  await expect(letter).toBeVisible();
  await expect(button(ann, 'Turn sound on')).toBeAttached();
  await ann.keyboard.press('Escape');
  await button(ann, 'Turn sound on').click();
  await expect(loop(ann)).toHaveJSProperty('paused', false);
  await expect(button(ann, 'Turn sound on')).toBeHidden();

  await press(sounds, 'Delete Rain');
  await expect(loop(ann)).toHaveJSProperty('paused', true);
  await press(sounds, 'Close');
  await expect(connection(gm)).toContainText('saved');
  await button(gm, 'Settings').click();
  await button(gm, 'Storage').click();
  await expect(gm.getByRole('heading', { name: 'Pictures in pages: 1 file' })).toBeVisible();
  await button(gm, 'Remove what nothing uses (1 file, 469 KB)').click();
  await expect(gm.getByText('Images and sounds take 1 KB of 8,192 MB')).toBeVisible();
});
