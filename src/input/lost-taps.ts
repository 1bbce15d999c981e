import { buttonAt, ownTarget } from './targets.js';

function click(button: HTMLElement, { clientX, clientY }: Touch | MouseEvent): void {
  if (button.matches(':disabled')) return;
  button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

/** A browser clicks only for a finger that is alone on the screen. */
function clickForOtherFingers(root: ShadowRoot, signal: AbortSignal): void {
  let crowded = false;
  const onStart = ({ touches }: TouchEvent): void => {
    crowded = touches.length > 1;
  };
  const onEnd = (event: TouchEvent): void => {
    // The end of a scroll or a pinch cannot be cancelled, and is no tap.
    if (!(crowded || event.touches.length) || !event.cancelable) return;
    for (const touch of event.changedTouches) {
      const button = buttonAt(root.elementFromPoint(touch.clientX, touch.clientY));
      if (!button?.contains(touch.target as Node) || !root.contains(button)) continue;
      event.preventDefault();
      click(button, touch);
    }
  };
  root.addEventListener('touchstart', onStart as EventListener, { signal, passive: true });
  root.addEventListener('touchend', onEnd as EventListener, { signal });
}

/** A script that makes its own clicks out of touches takes the browser's for a duplicate, and stops it on its way in. */
function clickForStoppedTaps(root: ShadowRoot, window: Window, signal: AbortSignal): void {
  const options = { signal, capture: true };
  let byFinger = false;
  let underWay: Event | undefined;
  const onSetOut = (event: MouseEvent): void => {
    const button = buttonAt(ownTarget(root, event));
    if (!button || !byFinger || !event.isTrusted) return;
    underWay = event;
    window.setTimeout(() => underWay === event && click(button, event));
  };
  window.addEventListener('pointerdown', ({ pointerType }) => (byFinger = pointerType === 'touch'), options);
  window.addEventListener('click', onSetOut, options);
  root.addEventListener('click', () => (underWay = undefined), options);
}

/** Clicks our buttons for the taps whose click would never reach them. */
export function rescueLostTaps(root: ShadowRoot, window: Window, signal: AbortSignal): void {
  clickForOtherFingers(root, signal);
  clickForStoppedTaps(root, window, signal);
}
