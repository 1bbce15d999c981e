import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import { ROOT } from '../scripts/games.js';
import { brandFiles, brandFragments } from './build/brand-page.ts';
import { provideGames, readGames, readPicker } from './build/catalog.js';
import { builtFiles } from './build/downloads.js';
import { insertFragments } from './build/fragments.js';
import { homeFragments } from './build/home.js';
import { layout } from './build/layout.js';
import { addPlainFiles } from './build/plain-files.js';
import { readyFiles, readyFragments } from './build/ready-pages.js';

const DEMO = join(ROOT, 'demo');
/** The ready pages are copied as they are. */
const NOT_BUNDLED = /^ready[\\/][^\\/]+[\\/]/;

const pages = readdirSync(DEMO, { recursive: true })
  .filter((path) => basename(path) === 'index.html' && !NOT_BUNDLED.test(path))
  .map((path) => join(DEMO, path));

const [games, picker] = [readGames(), readPicker()];

export default defineConfig({
  root: DEMO,
  base: './',
  appType: 'mpa',
  plugins: [
    insertFragments({ ...layout, ...homeFragments(games, picker), ...readyFragments, ...brandFragments(games) }),
    provideGames(games, picker),
    addPlainFiles({ ...builtFiles(), ...readyFiles(), ...brandFiles() }),
  ],
  build: { outDir: join(ROOT, 'dist/demo'), emptyOutDir: true, rolldownOptions: { input: pages } },
});
