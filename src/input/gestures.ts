import type { Receiver } from './receiver.js';
import { isExpanded, ownTarget } from './targets.js';

/** All that follows the `pointerdown` with which every gesture begins. */
const SEQUEL = [
  ...['pointermove', 'pointerup', 'pointercancel'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
  ...['mousedown', 'mousemove', 'mouseup', 'dblclick'],
];

function scrolls(node: EventTarget): boolean {
  const element = node as Element;
  return element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/**
 * Keeps the game's gestures from what holds it: a carousel, a slide show, a link, a card that can be dragged. A gesture
 * has one owner from start to end, so that no script hears half of one. Listeners on the element itself hear them all.
 */
export function claimGestures(receiver: Receiver, root: ShadowRoot, window: Window, signal: AbortSignal): void {
  const { host } = root;
  let claimed = false;

  const listen = (target: EventTarget, type: string, listener: (event: PointerEvent) => void, passive = true): void =>
    target.addEventListener(type, listener as EventListener, { signal, passive, capture: target === window });

  /** The page is out of sight, or a panel has more to scroll to. */
  function movesOurs(event: Event): boolean {
    const path = event.composedPath();
    return isExpanded(root) || path.slice(0, path.indexOf(root)).some(scrolls);
  }

  function isOurs(event: Event): boolean {
    const target = ownTarget(root, event);
    return !!target && (receiver.mode === 'play' || !!target.closest('button') || movesOurs(event));
  }

  listen(window, 'pointerdown', ({ isPrimary }) => (claimed &&= !isPrimary));
  listen(host, 'pointerdown', (event) => {
    claimed ||= isOurs(event);
    if (claimed) event.stopPropagation();
  });
  for (const type of SEQUEL) {
    listen(host, type, (event) => {
      const hovers = type.endsWith('move') && event.buttons === 0;
      if (claimed && !hovers) event.stopPropagation();
    });
  }
  listen(host, 'wheel', (event) => movesOurs(event) && event.stopPropagation());

  const onClick = (event: PointerEvent): void => {
    if (!isOurs(event) && !(claimed && ownTarget(root, event))) return;
    event.stopPropagation();
    // A link, a label or a summary acts on a click without listening for it.
    event.preventDefault();
  };
  listen(host, 'click', onClick, false);
  // The browser's own drag begins at the ancestor that can be dragged, and never passes through the element.
  listen(window, 'dragstart', (event) => claimed && event.preventDefault(), false);
}
