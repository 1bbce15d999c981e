// The module `arcade-elements/arcade-picker`. It imports a game when that is picked.
import { IMPORTS } from '../games/imports.js';
import { BOARD_TAG } from '../loader/boards.js';
import { define } from '../ui/define.js';
import { ArcadePicker } from './element.js';

ArcadePicker.load = async ({ localName: tag }) => {
  if (!customElements.get(tag)) await (tag === BOARD_TAG ? import('../leaderboard/index.js') : IMPORTS[tag]());
};
define('arcade-picker', ArcadePicker);

export { ArcadePicker };
export type { PickerEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'arcade-picker': ArcadePicker;
  }
}
