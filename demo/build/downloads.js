import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/games.js';
import { CDN, readBuilt } from './catalog.js';

const ARCHIVES = ['arcade-elements-cdn.zip', 'arcade-elements-wordpress.zip'];

/** What the package's build made, by its path on the site. */
export function builtFiles() {
  return Object.fromEntries([
    ...readdirSync(CDN).map((file) => [`cdn/${file}`, readBuilt(file)]),
    ...ARCHIVES.map((file) => [file, readFileSync(join(ROOT, 'dist', file))]),
  ]);
}
