// The games' scripts as an earlier release built them, to measure beside the present ones.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, TAGS } from '../../scripts/games.js';

export const RELEASE = 'a55a387';
/** It lies inside the checkout, so that the release's build finds the packages that are installed here. */
const FOLDER = join(ROOT, '.cache/released', RELEASE);

const scriptPath = (tag: string): string => join(FOLDER, `dist/cdn/${tag}.js`);

function build(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: FOLDER, input: archive });
  const tags = TAGS.filter((tag) => existsSync(join(FOLDER, 'src/games', tag)));
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', ...tags], { cwd: FOLDER });
}

/** The release's script of each game that it had, by tag. It is built once. Without the commit, there are none. */
export function releasedScripts(): Map<string, string> {
  if (!existsSync(join(FOLDER, 'dist/cdn'))) {
    if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: ROOT }).status !== 0) return new Map();
    build();
  }
  const tags = TAGS.filter((tag) => existsSync(scriptPath(tag)));
  return new Map(tags.map((tag) => [tag, readFileSync(scriptPath(tag), 'utf8')]));
}
