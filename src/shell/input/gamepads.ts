import { wrap } from '../../engine/geometry.js';
import { Controller } from '../controller.js';
import { actionsOf, PAD } from './controls.js';

/** How far a stick must lean to count as a direction. */
const STICK_THRESHOLD = 0.5;
/** Asking costs more than a tick, so while there is no gamepad only one frame in this many asks. */
const LOOK_EVERY = 16;

function pressedButtons({ buttons, axes: [x, y] }: Gamepad): number[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.abs(x) > STICK_THRESHOLD) pressed.push(x < 0 ? PAD.left : PAD.right);
  if (Math.abs(y) > STICK_THRESHOLD) pressed.push(y < 0 ? PAD.up : PAD.down);
  return pressed;
}

/** Gamepads have no events for their buttons, so they are read on each frame, and only by the focused element. */
export class Gamepads extends Controller {
  /** The buttons that were down at the last reading, by gamepad. */
  #down: number[][] = [];
  #skipped = 0;

  /** Acts on what changed, and says whether there is a gamepad to keep reading. */
  poll(): boolean {
    const { focus, input } = this.shell;
    const before = this.#down;
    if (!focus.within || (!before.length && this.#skipped++ % LOOK_EVERY)) return false;
    const now = (this.#down = this.#read());
    before.forEach((buttons, pad) => {
      for (const button of buttons) if (!now[pad]?.includes(button)) input.release(`${pad}/${button}`);
    });
    now.forEach((buttons, pad) => {
      for (const button of new Set(buttons)) if (!before[pad]?.includes(button)) this.#onPress(pad, button);
    });
    return now.length > 0;
  }

  /** Buttons that are already down when the focus arrives were pressed for something else. */
  forgetHeld(): void {
    this.#down = this.#read();
  }

  protected override connect(): void {
    const { window, clock, focus, input, session } = this.shell;
    this.listen(window, 'gamepadconnected', () => {
      this.#skipped = 0;
      if (focus.within) clock.wake();
    });
    this.listen(window, 'gamepaddisconnected', () => input.device === 'gamepad' && session.pause());
  }

  #read(): number[][] {
    try {
      return this.shell.window.navigator.getGamepads().flatMap((pad) => (pad ? [pressedButtons(pad)] : []));
    } catch {
      // The page's permissions policy denies gamepads, or it is not a secure context.
      return [];
    }
  }

  #onPress(pad: number, button: number): void {
    const { input, session, sound, dialog, watcher, root } = this.shell;
    input.use('gamepad');
    sound.unlock();
    if (session.live) {
      for (const [name, { buttons, gamepad = pad }] of Object.entries(actionsOf(input.controls))) {
        if (gamepad === pad && buttons?.includes(button)) input.press(`${pad}/${button}`, name);
      }
    } else if (button >= PAD.up && button <= PAD.right) {
      this.#moveFocus(button === PAD.up || button === PAD.left ? -1 : 1);
    } else if (button === PAD.b) {
      if (dialog.render) dialog.close();
      else watcher.close();
    } else if (button === PAD.a && root.activeElement?.matches('button')) {
      (root.activeElement as HTMLElement).click();
    } else if ((button === PAD.a || button === PAD.start) && !dialog.render) {
      input.confirm();
    }
  }

  #moveFocus(step: number): void {
    const { root } = this.shell;
    const buttons = [...root.querySelectorAll<HTMLElement>('button:enabled:not(.pad)')];
    const from = buttons.findIndex((button) => button === root.activeElement);
    buttons[from < 0 ? 0 : wrap(from + step, buttons.length)]?.focus();
  }
}
