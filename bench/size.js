// Each game's one file, against react-chrome-dino with and without the React that it needs.
import { gzippedSize } from '../scripts/build/sizes.ts';
import { TAGS } from '../scripts/games.js';
import { builtScript } from '../tests/support/hosts.js';
import { DINO, scriptOf } from './support/scripts.js';

const alone = gzippedSize(scriptOf(DINO, { external: ['react', 'react-dom/client'], format: 'esm' }));
const whole = gzippedSize(scriptOf(DINO));
console.log(`react-chrome-dino: ${alone} bytes gzipped, ${whole} with React 18`);
const rowOf = (name) => {
  const bytes = gzippedSize(builtScript(name));
  return [
    name,
    { bytes, 'x dino alone': +(bytes / alone).toFixed(2), 'x dino with React': +(bytes / whole).toFixed(2) },
  ];
};
console.table(Object.fromEntries([...TAGS, 'arcade'].map(rowOf)));
