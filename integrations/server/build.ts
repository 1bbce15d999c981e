// Writes the package's dist/: the server with the games' rules in it, its pages, and a copy of the games' scripts.
//   --keep-games  takes the games' scripts as they are, however old
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import ts from 'typescript';
import { ROOT } from '../../scripts/games.js';

const { values } = parseArgs({ options: { 'keep-games': { type: 'boolean' } } });
const HERE = join(ROOT, 'integrations/server');
const DIST = join(HERE, 'dist');

if (!values['keep-games']) {
  execFileSync(process.execPath, ['demo/build/update-games.js'], { cwd: ROOT, stdio: ['ignore', 2, 2] });
}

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
  entryPoints: ['pages/style.css', 'pages/admin.ts'],
  outdir: join(DIST, 'pages'),
  minify: true,
});
cpSync(join(ROOT, 'dist/cdn'), join(DIST, 'cdn'), { recursive: true });
cpSync(join(ROOT, 'LICENSE'), join(DIST, 'LICENSE'));
// The entry's types name nothing from the other modules.
const types = ts.transpileDeclaration(readFileSync(join(HERE, 'src/index.ts'), 'utf8'), {});
writeFileSync(join(DIST, 'index.d.ts'), types.outputText);
