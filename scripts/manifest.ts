// Writes what follows from the games' folders: the modules that list them, custom-elements.json and docs/reference.md.
import { writeFiles } from './build/files.js';
import { createManifest } from './manifest/analyze.js';
import { writeGameLists } from './manifest/game-lists.js';
import { writeReference } from './manifest/reference.js';

// The picker imports these lists, and is itself read for the manifest.
writeFiles('.', await writeGameLists());
const manifest = await createManifest();
writeFiles('.', {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/reference.md': writeReference(manifest),
});
