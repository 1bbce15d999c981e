import { toNumber } from '../../engine/settings.js';
import type { Game } from '../../shell/game.js';
import { PAD } from '../../shell/input/controls.js';
import { ICONS } from '../../shell/screens/icons.js';
import { medalStyles, renderMedal } from './medals.js';
import { palette } from './palette.js';
import { blappyFirdRules, FIELD, type BlappyFirdState } from './rules.js';
import { strings } from './strings.js';
import { BlappyFirdView } from './view.js';

/** A best above this is taken for cheating. */
const BELIEVABLE_BEST = 5000;

/** The original game's `highscore.txt` holds one number. */
function readHighscoreFile(text: string): number | undefined {
  const score = toNumber(text);
  return score >= 0 ? Math.floor(score) : undefined;
}

export const blappyFird: Game<BlappyFirdState> = {
  rules: blappyFirdRules,
  field: FIELD,
  reflex: true,
  ready: true,
  ghosts: true,
  cues: true,
  bestLimit: BELIEVABLE_BEST,
  controls: {
    actions: { hop: { keys: ['Space', 'ArrowUp', 'KeyW'], buttons: [PAD.a, PAD.b, PAD.up] } },
    tap: 'hop',
    hints: [{ text: 'hop', actions: ['hop'], touch: ICONS.tap }],
  },
  palette,
  strings,
  pictures: ['background', 'pillar', 'pillarTop', 'play', 'exit', 'logo', 'help'],
  styles: medalStyles,

  createUi(shell) {
    const view = new BlappyFirdView(shell);
    const { text } = shell;
    return {
      draw: (frame) => view.draw(frame),
      react: (event, state) => view.react(event, state),
      result: (run) => renderMedal(text, run.score),
      formatBest: (best) => (best > BELIEVABLE_BEST ? text.get('cheater') : text.number(best)),
      readForeignSave: readHighscoreFile,
    };
  },
};
