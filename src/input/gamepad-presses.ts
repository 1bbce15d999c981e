import { isDirection, pluggedGamepads, pressedButtons } from './gamepad-state.js';

/** Presses that go on from before, as after the end of a run, are ignored until they have stopped for this long. */
const CALM_MS = 400;
const REPEAT_MS = { first: 350, next: 110 };

/**
 * Reads the gamepads on each frame until the signal. A direction acts as it goes down, and repeats. Any other button
 * acts as it comes up, so that the game beneath a dialog that it closes never sees it held.
 */
export function followPresses(window: Window, onPress: (button: number) => void, signal: AbortSignal): void {
  /** When each button that is down next repeats. */
  const down = new Map<number, number>();
  let calmAt: number | undefined;
  let request: number;

  function read(now: number): void {
    const pads = pluggedGamepads(window);
    const pressed = pads.flatMap(pressedButtons);
    request = window.requestAnimationFrame(read);
    if (now < (calmAt ??= now + CALM_MS)) {
      if (pressed.length) calmAt = now + CALM_MS;
      return;
    }
    for (const button of down.keys()) {
      if (!pressed.includes(button) && down.delete(button) && !isDirection(button)) onPress(button);
    }
    for (const button of pressed) {
      const due = down.get(button);
      if (due !== undefined && now < due) continue;
      down.set(button, now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.next));
      if (isDirection(button)) onPress(button);
    }
  }

  request = window.requestAnimationFrame(read);
  signal.addEventListener('abort', () => window.cancelAnimationFrame(request));
}
