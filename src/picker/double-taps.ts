import type { ReactiveElement } from 'lit';
import { isEchoOf } from '../input/echo.js';
import { Controller } from '../ui/controller.js';
import type { Choice } from './choice.js';

/**
 * The tiles and the game lie in one place. So the second half of a double tap on a tile, or on a way back, would fall
 * on a button that the visitor has not yet seen, and this drops its click.
 */
export class DoubleTaps extends Controller {
  readonly #choice: Pick<Choice, 'game'>;

  constructor(host: ReactiveElement, choice: Pick<Choice, 'game'>) {
    super(host);
    this.#choice = choice;
  }

  protected override connect(signal: AbortSignal): void {
    const options = { signal, capture: true };
    let last: { press: PointerEvent; game?: Element } | undefined;
    let isStray = false;

    const onPress = (press: PointerEvent): void => {
      const { game } = this.#choice;
      isStray = !!last && last.game !== game && isEchoOf(press, last.press);
      last = { press, game };
    };
    // A key's click has no count, and the system counts a mouse's by the visitor's own setting.
    const onClick = (click: MouseEvent): void => {
      if (isStray && click.detail >= (last!.press.pointerType === 'mouse' ? 2 : 1)) click.stopPropagation();
    };
    this.host.addEventListener('pointerdown', onPress, options);
    // A game makes up for a finger's click that is stopped on its way in, so that one must never set out.
    this.host.addEventListener('touchend', (touch) => isStray && touch.preventDefault(), options);
    this.host.addEventListener('click', onClick, options);
  }
}
