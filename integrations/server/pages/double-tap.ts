import { DOUBLE_TAP_MS } from '../../../src/leaderboard/views/double-press.js';

/** The second tap of a double tap comes within this distance. A phone may not count its taps. */
const DOUBLE_TAP_PX = 16;

/** Drops the second half of a double tap if it falls on something new, such as a button of the view that the first opened. */
export function ignoreSecondTaps(): void {
  let first: { target: Element; x: number; y: number; time: number } | undefined;
  const hear = (click: MouseEvent): void => {
    const { clientX: x, clientY: y, timeStamp: time } = click;
    const target = click.target as Element;
    // A key makes a click too, and a label passes its own on to its input.
    if (!click.detail || first?.target.closest('label')?.control === target) return;
    const isSecond = first && time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
    if (isSecond && target !== first!.target) {
      click.preventDefault();
      click.stopPropagation();
    } else first = { target, x, y, time };
  };
  addEventListener('click', hear, { capture: true });
}
