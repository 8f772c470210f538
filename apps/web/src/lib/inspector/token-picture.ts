import { fail, type Result } from '@darklantern/rules';
import type { Images } from '@darklantern/table';

/** Pixels: enough for a token four tiles wide, at any usual zoom. */
const SIDE = 512;

/** Keeps the middle square of a picture, made small, and gives its hash. */
export async function keepPicture(images: Images, file: File): Promise<Result<string>> {
  const unread = fail(`${file.name} is not a picture that this browser can read.`);
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return unread;
  const crop = Math.min(picture.width, picture.height);
  const side = Math.min(crop, SIDE);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) return unread;
  context.imageSmoothingQuality = 'high';
  const [left, top] = [(picture.width - crop) / 2, (picture.height - crop) / 2];
  context.drawImage(picture, left, top, crop, crop, 0, 0, side, side);
  picture.close();
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, 'image/webp', 0.9));
  return blob ? images.put(new Uint8Array(await blob.arrayBuffer())) : unread;
}
