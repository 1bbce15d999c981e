import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { contrast } from '../../support/luminance.js';
import { RELEASED } from '../../support/released.js';

/** What a player must see in each game, and the large areas that it is seen against. */
const SCENES = {
  'blappy-fird': { pieces: 'player pillar', grounds: 'sky haze hill' },
  'the-runner': { pieces: 'player snail fly', grounds: 'sky haze hill path' },
  'earth-chase': { pieces: 'player chaser tree fast slow', grounds: 'sky haze moon cloud' },
  'bb-tan': { pieces: 'ball block1 block2 block3 block4 block5 block6', grounds: 'sky glow ice' },
  'python-birds': {
    pieces: 'player yellow split drill bounce pig crate stone',
    grounds: 'sky haze cloud hill dusk rock',
  },
};

const elements = JSON.parse(readFileSync(new URL('../../../custom-elements.json', import.meta.url), 'utf8'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);

for (const tag of RELEASED) {
  // In `mono` every outline is the page's own text colour.
  for (const theme of ['day', 'night', 'contrast']) {
    test(`each piece of <${tag}> has 3:1 in ${theme}, by its fill or its outline`, () => {
      const { cssProperties } = elements.find(({ tagName }) => tagName === tag);
      const colorOf = (key) => {
        const hex = cssProperties.find(({ name }) => name === `--arcade-${key}`).themes[theme];
        return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
      };
      const faint = [];
      for (const piece of SCENES[tag].pieces.split(' ')) {
        for (const ground of SCENES[tag].grounds.split(' ')) {
          const ratio = Math.max(...[piece, 'ink'].map((key) => contrast(colorOf(key), colorOf(ground))));
          if (ratio < 3) faint.push(`${piece} on ${ground}: ${ratio.toFixed(2)}`);
        }
      }
      assert.deepEqual(faint, []);
    });
  }
}
