import { PAD } from './controls.js';

/** How far a stick must lean to count as a direction. */
const STICK_THRESHOLD = 0.5;

export const isDirection = (button: number): boolean => button >= PAD.up && button <= PAD.right;

/** A browser lists a gamepad only once one of its buttons has been pressed. */
export function pluggedGamepads({ navigator }: Window): Gamepad[] {
  try {
    // A device with no mapping may be anything, such as pedals, and its buttons and axes may rest anywhere.
    return navigator.getGamepads().filter((pad): pad is Gamepad => !!pad && pad.mapping !== '');
  } catch {
    // The page's permissions policy denies gamepads, or it is not a secure context.
    return [];
  }
}

/** The left stick counts as the direction buttons. */
export function pressedButtons({ buttons, axes: [x, y] }: Gamepad): number[] {
  const pressed = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.abs(x) > STICK_THRESHOLD) pressed.push(x < 0 ? PAD.left : PAD.right);
  if (Math.abs(y) > STICK_THRESHOLD) pressed.push(y < 0 ? PAD.up : PAD.down);
  return pressed;
}
