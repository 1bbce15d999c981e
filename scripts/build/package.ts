import { embedFiles } from './embed.js';
import { inFolder, type Files } from './files.js';
import { licenceFiles, type Library } from './licences.js';
import { compileModules } from './modules.js';
import { reactEntries } from './react.js';
import { withoutUpdateUri, wordpressFiles } from './wordpress.js';
import { zip } from './zip.js';

/** All that `dist/` holds beside the scripts, by path within it. */
export async function packageFiles(scripts: Files, libraries: Library[]): Promise<Files<string | Uint8Array>> {
  const licences = licenceFiles(libraries);
  const beside = { ...(await embedFiles()), ...licences };
  return {
    ...inFolder('cdn', beside),
    ...compileModules(),
    ...reactEntries(),
    'arcade-elements-wordpress.zip': zip('arcade-elements', { ...(await wordpressFiles(scripts)), ...licences }),
    'arcade-elements-cdn.zip': zip('arcade-elements', { ...scripts, ...beside }),
  };
}

/** The plugin's zip for the WordPress.org directory, by path within `dist/`. */
export async function wordpressDirectoryFiles(scripts: Files, libraries: Library[]): Promise<Files<Uint8Array>> {
  const plugin = { ...withoutUpdateUri(await wordpressFiles(scripts)), ...licenceFiles(libraries) };
  return { 'arcade-elements-wordpress-directory.zip': zip('arcade-elements', plugin) };
}
