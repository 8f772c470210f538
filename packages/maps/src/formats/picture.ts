import { ok, type Result } from '@darklantern/rules';
import type { RawScene } from '../scene/raw';
import { guessGrid, tilesAcross } from '../scene/grid';
import { readImage } from '../files/image';

export function readPicture(bytes: Uint8Array, fileName: string, name: string): Result<RawScene> {
  const read = readImage(bytes);
  if (!read.ok) return read;
  const image = read.value;
  const { grid, notice } = guessGrid(fileName, image);
  const [width, height] = [image.pixelWidth / grid.cellWidth, image.pixelHeight / grid.cellHeight];
  const art = { image, box: { x: 0, y: 0, width, height } };
  return ok({ name, ...tilesAcross(image, grid), art, notices: [notice] });
}
