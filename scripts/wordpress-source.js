// Finds the files of a WordPress to run.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './games.js';

const DEBIAN = '/usr/share/wordpress';
/** This package holds 6.5. At 158 MB it is no dependency, and is fetched on first use. */
const BUILDS = { name: '@wp-playground/wordpress-builds@0.9.19', file: 'wp-playground-wordpress-builds-0.9.19.tgz' };

function fetchSixFive() {
  const cache = join(ROOT, '.cache/wordpress-6.5');
  // The package splits WordPress in two: PHP in a zip, and static files in a folder.
  const [zip, assets] = ['package/src/wordpress/wp-6.5.zip', 'package/public/wp-6.5'];
  const layers = [join(cache, 'php'), join(cache, assets)];
  if (existsSync(join(layers[0], 'wp-load.php'))) return layers;
  console.log(`Fetching ${BUILDS.name} into ${cache}.`);
  mkdirSync(cache, { recursive: true });
  const run = (program, ...args) => execFileSync(program, args, { cwd: cache, stdio: ['ignore', 'ignore', 'inherit'] });
  run('npm', 'pack', '--loglevel=error', BUILDS.name);
  run('tar', '-xzf', BUILDS.file, zip, assets);
  run('unzip', '-qo', zip, '-d', 'php');
  rmSync(join(cache, BUILDS.file));
  return layers;
}

/** The folders to lay over each other. `choice` is `6.5` or the folder of any WordPress; by default, Debian's. */
export function findWordPress(choice) {
  if (choice === '6.5') return fetchSixFive();
  const folder = !choice || choice === '6.1' ? DEBIAN : resolve(choice);
  if (existsSync(join(folder, 'wp-load.php'))) return [folder];
  throw new Error(
    `There is no WordPress in ${folder}. Install Debian's wordpress, or set WORDPRESS to 6.5 or a folder.`,
  );
}
