// Writes what follows from the games' folders: the main entry, custom-elements.json and docs/reference.md.
import { writeFiles } from './build/files.js';
import { createManifest } from './manifest/analyze.js';
import { writeMainEntry } from './manifest/main-entry.js';
import { writeReference } from './manifest/reference.js';

const manifest = await createManifest();
writeFiles('.', {
  'src/index.ts': writeMainEntry(),
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/reference.md': writeReference(manifest),
});
