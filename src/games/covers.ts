// What <arcade-picker> shows of each game before it has the game's script. `npm run manifest` writes this file.
import type { Cover } from '../picker/cover.js';
import { palette as blappyFirdPalette } from './blappy-fird/art/palette.js';
import { poster as blappyFirdPoster } from './blappy-fird/poster.js';
import { palette as theRunnerPalette } from './the-runner/art/palette.js';
import { poster as theRunnerPoster } from './the-runner/poster.js';
import { palette as pythonBirdsPalette } from './python-birds/art/palette.js';
import { poster as pythonBirdsPoster } from './python-birds/poster.js';
import { palette as bbTanPalette } from './bb-tan/art/palette.js';
import { poster as bbTanPoster } from './bb-tan/poster.js';
import { palette as earthChasePalette } from './earth-chase/art/palette.js';
import { poster as earthChasePoster } from './earth-chase/poster.js';

export const COVERS: Record<string, Cover> = {
  'blappy-fird': {
    title: 'Blappy Fird',
    settings: { difficulty: 'normal', speed: 1 },
    varying: ['speed'],
    palette: blappyFirdPalette,
    poster: blappyFirdPoster,
  },
  'the-runner': {
    title: 'The Runner',
    settings: { difficulty: 'normal', speed: 1 },
    varying: ['speed'],
    palette: theRunnerPalette,
    poster: theRunnerPoster,
  },
  'python-birds': {
    title: 'Python Birds',
    settings: { difficulty: 'normal', speed: 1, level: 1 },
    varying: ['speed', 'level'],
    palette: pythonBirdsPalette,
    poster: pythonBirdsPoster,
  },
  'bb-tan': {
    title: 'BB Tan',
    settings: { difficulty: 'normal', speed: 1, balls: 1, blockChance: null, powerUpChance: null },
    varying: ['speed'],
    palette: bbTanPalette,
    poster: bbTanPoster,
  },
  'earth-chase': {
    title: 'Earth Chase',
    settings: { difficulty: 'normal', speed: 1, players: 1, chaserSpeed: null },
    varying: ['speed'],
    palette: earthChasePalette,
    poster: earthChasePoster,
  },
};
