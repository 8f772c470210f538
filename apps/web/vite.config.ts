import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './src/lib/browser/oldest.ts';
import { gameIcons } from './src/lib/icons/plugin.ts';
import { fetchBeforeImport } from './src/lib/loading/plugin.ts';
import { withoutUnusedPixi } from './src/lib/stage/plugin.ts';

export default defineConfig({
  plugins: [gameIcons(), fetchBeforeImport(), withoutUnusedPixi(), sveltekit()],
  // Its index adds six other generators, which nothing draws from.
  resolve: { alias: [{ find: /^seedrandom$/, replacement: 'seedrandom/seedrandom.js' }] },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version),
    // The Content-Security-Policy allows no fonts from data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { format: 'es' },
});
