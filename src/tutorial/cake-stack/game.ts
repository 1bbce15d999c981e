import type { Game } from '../../kit.js';
import { palette } from './art/palette.js';
import { controls } from './controls.js';
import { cakeStackRules, type CakeState } from './rules/index.js';
import { strings } from './strings.js';
import { createView, FIELD } from './view/index.js';
import { sounds } from './view/sounds.js';

export const cakeStack: Game<CakeState> = {
  rules: cakeStackRules,
  field: FIELD,
  reflex: true,
  controls,
  palette,
  sounds,
  strings,
  createParts: ({ scene, sound }) => ({ view: createView(scene, sound) }),
};
