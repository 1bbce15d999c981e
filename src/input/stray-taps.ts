import { isEchoOf } from './echo.js';
import type { LatePresses } from './late-presses.js';
import { buttonAt, isExpanded, ownTarget } from './targets.js';

/** Whoever taps on means to play on. */
const WELCOMES_ANY_TAP = '[part~=play], [part~=resume]';
/** Whoever has tapped on a button for this long has seen it, and means it. */
const INSIST_MS = 1500;

interface Press {
  event: PointerEvent;
  /** What could be pressed then. */
  buttons: Set<Element>;
  expanded: boolean;
}

/**
 * Drops the click of a press that cannot have been meant for what it hit: the second of a double tap, or the next of
 * a stream, on a button that has only just appeared, or on the page that an expanded game has only just uncovered. A
 * `late` tap is dropped wherever on the result it falls, on what the page has slotted in too.
 */
export function dropStrayTaps(late: LatePresses, root: ShadowRoot, window: Window, signal: AbortSignal): void {
  const options = { signal, capture: true };
  let last: Press | undefined;
  let strayButton: Element | undefined;
  let straySince = 0;
  let straysOnPage = false;
  let isLate = false;

  function onPressAnywhere(event: PointerEvent): void {
    straysOnPage = !!last?.expanded && isEchoOf(event, last.event) && !isExpanded(root);
  }

  function onPress(event: PointerEvent): void {
    isLate = late.takeOnButton();
    const button = buttonAt(ownTarget(root, event));
    const isNew = button && last && isEchoOf(event, last.event) && !last.buttons.has(button);
    if (button !== strayButton) straySince = event.timeStamp;
    const insists = event.timeStamp - straySince > INSIST_MS;
    strayButton = isNew && !insists && !button.matches(WELCOMES_ANY_TAP) ? button : undefined;
    const buttons = strayButton ? last!.buttons : new Set(root.querySelectorAll('button'));
    last = { event, buttons, expanded: isExpanded(root) };
  }

  /** A key's click has no count, and the system counts a mouse's by the player's own setting. */
  function drop(click: MouseEvent): void {
    if (click.detail < (last?.event.pointerType === 'mouse' && !isLate ? 2 : 1)) return;
    click.stopPropagation();
    click.preventDefault();
  }

  function onClick(click: MouseEvent): void {
    if (isLate || (strayButton && strayButton === buttonAt(ownTarget(root, click)))) drop(click);
  }

  window.addEventListener('pointerdown', onPressAnywhere, options);
  window.addEventListener('click', (click) => straysOnPage && drop(click), options);
  root.addEventListener('pointerdown', onPress as EventListener, options);
  root.addEventListener('click', onClick as EventListener, options);
}
