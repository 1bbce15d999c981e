// Writes custom-elements.json and docs/reference.md from the elements' JSDoc and the games' own tables.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './games.js';
import { createManifest } from './manifest-analyze.js';
import { writeReference } from './manifest-reference.js';

const manifest = await createManifest();
writeFileSync(join(ROOT, 'custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
writeFileSync(join(ROOT, 'docs/reference.md'), writeReference(manifest));
