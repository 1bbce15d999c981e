// Writes the package's dist/: the server with the games' rules in it, its pages, and a copy of the games' scripts.
//   --keep-games  takes the games' scripts as they are, however old
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Plugin } from 'esbuild';
import ts from 'typescript';
import { readGames } from '../../demo/build/catalog.js';
import type { GameInfo } from '../../demo/shared/games.js';
import { ROOT } from '../../scripts/games.js';
import { isLookAttribute } from '../../src/embed/look.js';
import { GAMES } from '../../src/games/list.js';
import { toAttributeName } from '../../src/ui/attributes.js';

const { values } = parseArgs({ options: { 'keep-games': { type: 'boolean' } } });
const HERE = join(ROOT, 'integrations/server');
const DIST = join(HERE, 'dist');
const PLUGIN = 'arcade-elements-wordpress.zip';

if (!values['keep-games']) {
  execFileSync(process.execPath, ['demo/build/update-games.js'], { cwd: ROOT, stdio: ['ignore', 2, 2] });
}

/** A game with only the attributes that a board can set. A run for two players is never listed. */
function forBoards(game: GameInfo): GameInfo {
  const settings = Object.keys(GAMES[game.tag as keyof typeof GAMES].settings).map(toAttributeName);
  const isOffered = (name: string): boolean => isLookAttribute(name) || (settings.includes(name) && name !== 'players');
  return { ...game, attributes: game.attributes.filter(({ name }) => isOffered(name)) };
}

/** The editor takes the games as the configurator does, whose controls it shares. */
const provideGames: Plugin = {
  name: 'provide-games',
  setup(build) {
    build.onResolve({ filter: /^virtual:games$/ }, ({ path }) => ({ path, namespace: 'games' }));
    build.onLoad({ filter: /./, namespace: 'games' }, () => {
      return { contents: JSON.stringify(readGames().map(forBoards)), loader: 'json' };
    });
  },
};

rmSync(DIST, { recursive: true, force: true });
const shared = { absWorkingDir: HERE, bundle: true, format: 'esm', logLevel: 'warning' } as const;
await build({
  ...shared,
  entryPoints: ['src/index.ts', 'src/main.ts', 'src/worker.ts'],
  outdir: DIST,
  platform: 'node',
  target: 'node20',
  packages: 'external',
  splitting: true,
});
await build({
  ...shared,
  entryPoints: ['pages/admin.css', 'pages/admin.ts', 'pages/campaign/*'],
  entryNames: '[name]',
  outdir: join(DIST, 'pages'),
  minify: true,
  plugins: [provideGames],
});
cpSync(join(ROOT, 'dist', PLUGIN), join(DIST, 'pages', PLUGIN));
cpSync(join(ROOT, 'dist/cdn'), join(DIST, 'cdn'), { recursive: true });
cpSync(join(ROOT, 'LICENSE'), join(DIST, 'LICENSE'));
// The entry's types name nothing from the other modules.
const types = ts.transpileDeclaration(readFileSync(join(HERE, 'src/index.ts'), 'utf8'), {});
writeFileSync(join(DIST, 'index.d.ts'), types.outputText);
