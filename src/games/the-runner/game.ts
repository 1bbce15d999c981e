import type { Game } from '../../shell/game.js';
import { PAD } from '../../shell/input/controls.js';
import { ICONS } from '../../shell/screens/icons.js';
import { palette } from './palette.js';
import { FIELD, theRunnerRules, type TheRunnerState } from './rules.js';
import { strings } from './strings.js';
import { styles } from './styles.js';
import { TheRunnerView } from './view.js';

export const theRunner: Game<TheRunnerState> = {
  rules: theRunnerRules,
  field: FIELD,
  reflex: true,
  ghosts: true,
  cues: true,
  controls: {
    actions: {
      jump: { keys: ['Space', 'ArrowUp', 'KeyW'], buttons: [PAD.a, PAD.up] },
      duck: { keys: ['ArrowDown', 'KeyS'], buttons: [PAD.down, PAD.b] },
    },
    tap: 'jump',
    pads: [
      { action: 'duck', icon: ICONS.down, side: 'left' },
      { action: 'jump', icon: ICONS.up, side: 'right' },
    ],
    hints: [
      { text: 'jump', actions: ['jump'], touch: ICONS.tap },
      { text: 'duck', actions: ['duck'] },
    ],
  },
  palette,
  strings,
  pictures: ['background', 'snail', 'fly'],
  styles,

  createUi(shell) {
    const view = new TheRunnerView(shell);
    return {
      draw: (frame) => view.draw(frame),
      react: (event, state) => view.react(event, state),
      show: () => view.clear(),
    };
  },
};
