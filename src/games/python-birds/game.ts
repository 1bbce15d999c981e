import type { Run } from '../../engine/run.js';
import { oneOf, textUpTo } from '../../engine/settings.js';
import type { Game } from '../../shell/game.js';
import { PAD } from '../../shell/input/controls.js';
import { ICONS } from '../../shell/screens/icons.js';
import type { Shell } from '../../shell/shell.js';
import { palette } from './palette.js';
import { pythonBirdsRules, type PythonBirdsSettings, type PythonBirdsState } from './rules.js';
import { levelReader, readLevelChoice } from './rules/level-setting.js';
import { LEVEL_LIMITS } from './rules/level.js';
import { styles } from './screens.js';
import { strings } from './strings.js';
import { createUi } from './ui.js';

export type BirdsShell = Shell<PythonBirdsState, PythonBirdsSettings>;
export type BirdsRun = Run<PythonBirdsState, PythonBirdsSettings>;

export const pythonBirds: Game<PythonBirdsState, PythonBirdsSettings> = {
  rules: pythonBirdsRules,
  field: { width: 720, height: 450 },
  controls: {
    actions: {
      up: { keys: ['ArrowUp', 'KeyW', 'ArrowLeft'], buttons: [PAD.up, PAD.left], repeats: true },
      down: { keys: ['ArrowDown', 'KeyS', 'ArrowRight'], buttons: [PAD.down, PAD.right], repeats: true },
      launch: { keys: ['Space', 'Enter'], buttons: [PAD.a] },
      retry: { keys: ['KeyR'], buttons: [PAD.y] },
    },
    pads: [
      { action: 'up', icon: ICONS.up, side: 'right' },
      { action: 'down', icon: ICONS.down, side: 'right' },
      { action: 'launch', icon: ICONS.play, side: 'right' },
    ],
    hints: [
      { text: 'aim', actions: ['up', 'down'], touch: ICONS.tap },
      { text: 'launch', actions: ['launch'] },
    ],
  },
  palette,
  strings,
  styles,
  attributes: {
    // Unlike a run, the element takes a list of levels, and with none it goes on from the player's progress.
    level: { ...levelReader, default: null, read: readLevelChoice },
    levelSrc: textUpTo(LEVEL_LIMITS.characters),
    renderer: oneOf('art', 'text'),
  },
  createUi,
};
