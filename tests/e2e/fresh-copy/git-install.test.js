import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../../scripts/games.js';
import { install, playFrom, useScratch } from '../../support/install.js';

const scratch = useScratch();
const skip = !existsSync(join(ROOT, '.git')) && 'This copy is no git repository.';

test("a game plays from the last commit, installed by the repository's URL", { skip }, async () => {
  const project = join(scratch.folder, 'git');
  await install(project, `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);
  await playFrom(project, scratch);
});
