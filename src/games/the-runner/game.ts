import { touchButtons, type Game } from '../../kit.js';
import { palette } from './art/palette.js';
import { controls } from './controls.js';
import { feats } from './feats.js';
import { FIELD, theRunnerRules, type TheRunnerState } from './rules/index.js';
import { strings } from './strings.js';
import { followLessons } from './ui/lessons.js';
import { framing } from './view/camera.js';
import { TheRunnerView } from './view/index.js';
import { sounds } from './view/sounds.js';

export const theRunner: Game<TheRunnerState> = {
  rules: theRunnerRules,
  field: FIELD,
  framing,
  reflex: true,
  cues: true,
  controls,
  touchButtons,
  feats,
  palette,
  sounds,
  strings,
  createParts: ({ scene, sound, play, hud }) => ({
    view: new TheRunnerView(scene, sound),
    followers: [followLessons(hud, play)],
  }),
};
