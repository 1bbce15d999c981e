import type { Game } from '../../kit.js';
import { controls } from './controls.js';
import { feats } from './feats.js';
import { FIELD } from './art/layout.js';
import { palette } from './art/palette.js';
import { bbTanRules, type BbTanSettings, type BbTanState } from './rules/index.js';
import { strings } from './strings.js';
import { Aim } from './ui/aim.js';
import { createScreens, followPowerUps } from './ui/bars.js';
import { followLessons } from './ui/lessons.js';
import { Narrator } from './ui/narrator.js';
import { BbTanSteering } from './ui/steering.js';
import { createView } from './view/index.js';
import { sounds } from './view/sounds.js';

export const bbTan: Game<BbTanState, BbTanSettings> = {
  rules: bbTanRules,
  field: FIELD,
  aspect: 9 / 16,
  lasting: true,
  controls,
  feats,
  palette,
  sounds,
  strings,

  createParts(context) {
    const { scene, sound, play, hud } = context;
    const aim = new Aim();
    const narrator = new Narrator(context, aim);
    const steering = new BbTanSteering(context, aim, narrator);
    return {
      view: createView(scene, sound, aim),
      followers: [aim, narrator, followPowerUps(hud), followLessons(hud, aim, steering)],
      steering,
      screens: createScreens({ text: scene.text, play, hud }, steering),
    };
  },
};
