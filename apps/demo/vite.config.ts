import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { aliases } from '../../scripts/aliases.mjs';
import { fromRoot } from '../../scripts/root.mjs';
import { embedFiles } from './plugins/embed-files.mjs';
import { libraryStyles } from './plugins/library-styles.mjs';
import { offline } from './plugins/offline.mjs';
import { quickStart } from './plugins/quick-start.mjs';

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: './',
  appType: 'mpa',
  cacheDir: process.env.VITE_CACHE,
  plugins: [react(), libraryStyles(), embedFiles(), quickStart(), offline()],
  resolve: { alias: aliases, dedupe: ['react', 'react-dom'] },
  build: {
    target: ['safari15', 'chrome90', 'firefox91'],
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: ['index.html', 'school.html'].map((page) => fromRoot('apps/demo', page)),
    },
  },
});
