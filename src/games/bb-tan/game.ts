import type { Game } from '../../shell/game.js';
import { barStyles } from './bars.js';
import { controls } from './controls.js';
import { FIELD } from './layout.js';
import { palette } from './palette.js';
import { bbTanRules, type BbTanSettings, type BbTanState } from './rules.js';
import { strings } from './strings.js';
import { createUi } from './ui.js';

export const bbTan: Game<BbTanState, BbTanSettings> = {
  rules: bbTanRules,
  field: FIELD,
  aspect: 9 / 16,
  lasting: true,
  controls,
  palette,
  strings,
  styles: barStyles,
  createUi,
};
