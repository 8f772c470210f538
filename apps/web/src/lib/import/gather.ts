import {
  contentsOf,
  fitArt,
  FORMAT_NAMES,
  type ImportedMap,
  type ImportedScene,
} from '@darklantern/maps';
import { fail, ok, type Result } from '@darklantern/rules';

export interface ReadScene extends ImportedScene {
  readonly format: string;
  readonly contents: string;
}

export interface ImportBatch {
  readonly scenes: readonly ReadScene[];
  readonly skipped: readonly string[];
}

export interface ReadFile {
  readonly name: string;
  readonly map: Result<ImportedMap>;
}

const stemOf = (path: string) =>
  (path.split(/[/\\]/).at(-1) ?? '')
    .replace(/\.\w+$/, '')
    .replaceAll('%20', ' ')
    .toLowerCase();

/** The scenes of files that came together. An image goes to the scene that was missing it. */
export function gather(files: readonly ReadFile[]): Result<ImportBatch> {
  const all = files.flatMap(({ name, map }) =>
    map.ok ? map.value.scenes.map((found) => ({ name, format: map.value.format, found })) : [],
  );
  const images = all.filter(({ format }) => format === 'image');
  const lonePair = all.length === 2 && images.length === 1;
  const used = new Set<(typeof all)[number]>();

  const paired = all.map((entry) => {
    const { scene, imagePath = entry.name, notices } = entry.found;
    const stems = [stemOf(imagePath), stemOf(entry.name)];
    const match =
      scene.artFrame && images.find(({ name }) => lonePair || stems.includes(stemOf(name)));
    const image = match?.found.image;
    if (!match || !image) return entry;
    const { art, fits } = fitArt(scene, image);
    if (!fits) return entry;
    used.add(match);
    const notice = `Took the image from ${match.name}.`;
    return {
      ...entry,
      found: { ...entry.found, scene: { ...scene, art }, image, notices: [...notices, notice] },
    };
  });

  const scenes = paired
    .filter((entry) => !used.has(entry))
    .map(({ format, found }) => ({
      ...found,
      format: FORMAT_NAMES[format],
      contents: contentsOf(found.scene),
    }));
  const skipped = files.flatMap(({ name, map }) =>
    map.ok ? map.value.skipped : `${name}: ${map.error}`,
  );
  return scenes.length > 0 ? ok({ scenes, skipped }) : fail(skipped.join('\n'));
}
