import { isExpanded } from './targets.js';

const STOPS = '[tabindex="0"], button:enabled:not([tabindex="-1"])';

/**
 * A script that keeps the focus in a dialog takes the element for a single control. So a Tab between our own controls
 * is kept from the page, and one that leaves them is shown to it as the element's. An expanded game hides
 * all else, so there Tab goes round.
 */
export function routeTab(root: ShadowRoot, from: Element, event: KeyboardEvent): void {
  const stops = [...root.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => stop.getClientRects().length);
  event.stopPropagation();
  if (from !== stops.at(event.shiftKey ? 0 : -1)) return;
  if (isExpanded(root)) {
    event.preventDefault();
    return stops.at(event.shiftKey ? -1 : 0)!.focus();
  }
  const allowed = root.host.dispatchEvent(new KeyboardEvent(event.type, event));
  // WebKit moves the focus for a made-up Tab too, and would then move it twice.
  if (!allowed || root.activeElement !== from) event.preventDefault();
}
