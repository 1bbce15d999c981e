import { define } from '../../src/shell/define.js';
import { GameElement } from '../../src/shell/element.js';
import type { Game } from '../../src/shell/game.js';
import { PAD } from '../../src/shell/input/controls.js';
import { ICONS } from '../../src/shell/screens/icons.js';
import { palette } from './art.js';
import { cakeRules, type CakeState } from './rules.js';
import { createUi, FIELD } from './view.js';

const cakeStack: Game<CakeState> = {
  rules: cakeRules,
  field: FIELD,
  reflex: true,
  controls: {
    actions: { drop: { keys: ['Space', 'ArrowDown'], buttons: [PAD.a] } },
    tap: 'drop',
    hints: [{ text: 'drop', actions: ['drop'], touch: ICONS.tap }],
  },
  palette,
  strings: { title: 'Cake Stack', help: 'Drop each layer on the last.', drop: 'Drop' },
  createUi,
};

/**
 * Stack a cake as high as it will go.
 *
 * @tag cake-stack
 */
export class CakeStack extends GameElement {
  /** @internal */
  static override game: Game = cakeStack;
}

define(CakeStack);
