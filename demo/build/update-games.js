// The demo shows the built scripts. This builds them where they are missing or older than their source.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/games.js';

const SOURCES = ['src', 'integrations/wordpress', 'scripts/build'];
/** Only a whole build writes this. */
const BUILT = 'dist/arcade-elements-cdn.zip';

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesOf = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file));

const builtAt = changedAt(BUILT);
if ([...SOURCES.flatMap(filesOf), 'custom-elements.json'].some((path) => changedAt(path) > builtAt)) {
  const args = ['--import=tsx', 'scripts/build.ts', '--lenient'];
  const build = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  process.exitCode = build.status ?? 1;
}
