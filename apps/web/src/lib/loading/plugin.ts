import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/** Vite wraps every `import()` in this function, and tells it the files that the import needs. */
const HELPER = { id: '\0vite/preload-helper.js', declaration: 'export const __vitePreload =' };
const FILES = fileURLToPath(new URL('files.ts', import.meta.url));

/** Puts `fetchForImport` before every `import()`, those of SvelteKit and Pixi included. */
export function fetchBeforeImport(): Plugin {
  let isWrapped = false;
  return {
    name: 'fetch-before-import',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    config: () => ({
      build: {
        // Vite lists nothing for a file that imports no other.
        modulePreload: { resolveDependencies: (file, needs) => [...new Set([file, ...needs])] },
      },
    }),
    transform(code, id) {
      if (id !== HELPER.id || !code.includes(HELPER.declaration)) return undefined;
      isWrapped = true;
      return `import { fetchForImport } from ${JSON.stringify(FILES)};
        ${code.replace(HELPER.declaration, 'const linkAndImport =')};
        ${HELPER.declaration} (load, paths, importer) =>
          fetchForImport(paths, importer).then(() => linkAndImport(load, paths, importer));`;
    },
    generateBundle() {
      if (!isWrapped)
        this.error('Vite’s preload helper has changed, so a failed import could not be retried.');
    },
  };
}
