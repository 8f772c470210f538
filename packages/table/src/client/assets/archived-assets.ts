import { ok, type Result } from '@darklantern/rules';
import { assetTypeOf } from '../../protocol/assets';
import { paced, type OnProgress } from '../../protocol/paced';
import type { Archive, ArchivedAsset } from '../core/types';

export interface AssetSource {
  readonly hashes: readonly string[];
  /** Undefined where it turns out to be out of reach. */
  read(hash: string): Promise<Uint8Array | undefined>;
}

interface AssetsWanted {
  source(): Promise<AssetSource>;
  readonly used: ReadonlySet<string> | undefined;
}

export const assetOf = (bytes: Uint8Array): ArchivedAsset => ({
  size: bytes.length,
  type: assetTypeOf(bytes),
  read: async () => bytes,
});

/** Those that are in memory, and those that are not. */
export const everyAsset = ({ images, assets = new Map() }: Archive): Map<string, ArchivedAsset> =>
  new Map([...[...images].map(([hash, bytes]) => [hash, assetOf(bytes)] as const), ...assets]);

export async function readAssets(source: AssetSource, only?: ReadonlySet<string>) {
  const images = new Map<string, Uint8Array>();
  for (const hash of source.hashes) {
    const bytes = only && !only.has(hash) ? undefined : await source.read(hash);
    if (bytes) images.set(hash, bytes);
  }
  return images;
}

/** Made apart from the loop that reads the bytes, so that it cannot hold on to them. */
const readerOf = (source: AssetSource, hash: string) => async () => {
  const bytes = await source.read(hash);
  if (!bytes) throw new Error('an image or a sound is no longer within reach');
  return bytes;
};

/**
 * Gathers a log and then its assets, under one progress. With `used`, each of those is read once, to
 * find that it is there and what it is, and none is kept. Without, all are kept.
 */
export async function gatherWithAssets<Rest>(
  log: { readonly chapters: number; gather(onProgress: OnProgress): Promise<Result<Rest>> },
  { source, used }: AssetsWanted,
  onProgress?: OnProgress,
): Promise<Result<Rest & Pick<Archive, 'images' | 'assets'>>> {
  const total = log.chapters + (used?.size ?? 0);
  const rest = await log.gather((done) => onProgress?.(done, total));
  if (!rest.ok) return rest;
  const found = await source();
  if (!used) return ok({ ...rest.value, images: await readAssets(found) });
  const [held, assets] = [new Set(found.hashes), new Map<string, ArchivedAsset>()];
  for await (const hash of paced([...used], (done) => onProgress?.(log.chapters + done, total))) {
    const bytes = held.has(hash) ? await found.read(hash) : undefined;
    if (bytes) assets.set(hash, { ...assetOf(bytes), read: readerOf(found, hash) });
  }
  return ok({ ...rest.value, images: new Map(), assets });
}
