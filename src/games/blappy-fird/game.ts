import type { Game } from '../../kit.js';
import { palette } from './art/palette.js';
import { controls } from './controls.js';
import { feats } from './feats.js';
import { blappyFirdRules, FIELD, type BlappyFirdState } from './rules/index.js';
import { strings } from './strings.js';
import { renderMedal } from './ui/medals.js';
import { Cues } from './view/cues.js';
import { framing } from './view/framing.js';
import { BlappyFirdView } from './view/index.js';
import { sounds } from './view/sounds.js';

/** A best above this is taken for cheating. */
const BELIEVABLE_BEST = 5000;

export const blappyFird: Game<BlappyFirdState> = {
  rules: blappyFirdRules,
  field: FIELD,
  framing,
  reflex: true,
  ready: true,
  cues: true,
  scoring: { ceiling: { score: BELIEVABLE_BEST, text: 'cheater' } },
  controls,
  feats,
  palette,
  sounds,
  strings,

  createParts: ({ scene, sound, play }) => ({
    view: new BlappyFirdView(scene, sound),
    followers: [new Cues(sound)],
    screens: { panel: () => ({ figures: renderMedal(scene.text, play.shown.score) }) },
  }),
};
