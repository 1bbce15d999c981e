import type { ReactiveElement } from 'lit';
import { Controller } from '../../ui/controller.js';
import { targetIn } from './challenge-link.js';

/** Brings a game with `share` into view when the visitor comes by a link that was shared from it. It takes no focus. */
export class LinkTarget extends Controller {
  readonly #isShared: () => boolean;
  #arrived = false;

  constructor(host: ReactiveElement, isShared: () => boolean) {
    super(host);
    this.#isShared = isShared;
  }

  /** What a link to this page calls the game: its tag, with a number if it is not the first of its kind to share. */
  get name(): string {
    const { host } = this;
    const kind = (host.getRootNode() as ParentNode).querySelectorAll<HTMLElement & { share?: unknown }>(host.localName);
    const index = [...kind].filter(({ share }) => share).indexOf(host);
    return index > 0 ? `${host.localName}.${index + 1}` : host.localName;
  }

  /** A framework may set `share` only after the element has connected. */
  hostUpdated(): void {
    if (this.#arrived || !this.connected || !this.#isShared()) return;
    this.#arrived = true;
    if (this.#visitorHasPlace || !this.#reveal()) return;
    // Whatever is still loading above the game may push it away again.
    const { window } = this;
    const { scrollY } = window;
    this.listen(window, 'load', () => window.scrollY === scrollY && this.#reveal());
  }

  protected override connect(): void {
    this.listen(this.window, 'hashchange', () => this.#isShared() && this.#reveal());
  }

  /** After a reload or Back the browser restores the place. A visitor may also scroll before a slow script arrives. */
  get #visitorHasPlace(): boolean {
    const { performance, scrollY, document } = this.window;
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return /reload|back/.test(visit?.type) || (scrollY > 0 && !document.querySelector(':target'));
  }

  /** Says whether the address is meant for this game. */
  #reveal(): boolean {
    const { host } = this;
    if (targetIn(host.ownerDocument.URL) !== this.name) return false;
    const { top, bottom } = host.getBoundingClientRect();
    // A game that fills its iframe is in view there, so it never scrolls the page round that.
    const isInView = top >= 0 && Math.floor(bottom) <= this.window.innerHeight;
    if (!isInView) host.scrollIntoView({ block: 'center', behavior: 'instant' });
    return true;
  }
}
