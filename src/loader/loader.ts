// arcade-loader.js: it keeps the room of each of our tags, and fetches a tag's script when the tag comes near.
import { BOARD_TAG, boardsOf, gameOf } from './boards.js';
import { holdStarts } from './hold-start.js';
import { scriptsBeside, type Suffixes } from './scripts.js';

/** A tag that takes the focus, or that must keep its form from being sent, cannot wait to be seen. */
const URGENT = ':is([autofocus],[kiosk],[required]):not(arcade-picker>*)';
/** Marks a tag whose script has failed, for the styles that say so. */
const FAILED = 'data-failed';

export interface LoaderCatalog {
  tags: string[];
  /** The styles that keep the tags' room. */
  css: string;
  languages: Suffixes;
}

export function startLoader({ tags, css, languages }: LoaderCatalog): void {
  const fetchScript = scriptsBeside('arcade-loader', languages);
  const sheet = new CSSStyleSheet();
  const changes = new MutationObserver((records) => {
    // The parser reports every node, and searching within each would search a deep one many times.
    const seen = new Set<Node>();
    for (const { attributeName, target, addedNodes } of records) {
      for (const node of attributeName ? [target] : addedNodes) {
        if (!seen.has(target) && node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(inspect);
        seen.add(node);
      }
    }
  });
  // The first margin widens the window, and the second each box that scrolls, in the browsers that know it.
  const observers = [{ rootMargin: '100%' }, { scrollMargin: '100%' }].map(
    (margin) =>
      new IntersectionObserver(
        (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && serve(target)),
        { root: document, ...margin },
      ),
  );

  async function load(element: Element, inOrder?: boolean): Promise<void> {
    element.removeAttribute(FAILED);
    try {
      await fetchScript(element, inOrder);
      // The focus may have come while the tag was empty, and now belongs on what is inside it.
      if (element.matches(':focus') && !element.shadowRoot?.activeElement) {
        (element as HTMLElement).blur();
        (element as HTMLElement).focus();
      }
    } catch (error) {
      const detail = { game: element.localName, code: 'script', message: (error as Error).message };
      if (element.hasAttribute(FAILED)) return;
      element.setAttribute(FAILED, '');
      console.warn(`<${detail.game}> ${detail.message}`);
      element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
    }
  }

  /**
   * A game's leaderboards run first, wherever they are on the page. So does a picker that has a child of its kind,
   * which must be given the picker's `storage` before it starts.
   */
  function serve(element: Element): void {
    const children = document.querySelectorAll(`arcade-picker>${element.localName}`);
    const first = [...boardsOf(element), ...[...children].map((child) => child.parentElement!)];
    for (const each of [...first, element]) void load(each, !!first[0]);
  }

  /** An observer reports on each new target once, even if that is already near. */
  function observe(element: Element): void {
    if (element.matches(URGENT)) serve(element);
    for (const observer of observers) {
      observer.unobserve(element);
      observer.observe(element);
    }
  }

  function watch(root: Document | ShadowRoot): void {
    changes.observe(root, { subtree: true, childList: true, attributeFilter: ['lang'] });
    root.querySelectorAll('*').forEach(inspect);
  }

  function inspect(element: Element): void {
    const { localName: tag, shadowRoot } = element;
    if (tags.includes(tag)) {
      const root = element.getRootNode() as Document;
      const game = tag === BOARD_TAG && gameOf(element);
      if (root.adoptedStyleSheets?.includes(sheet) === false) root.adoptedStyleSheets.unshift(sheet);
      // A game gives itself this too. Without it, Tab would pass over one that is far away.
      if (!/board|campaign/.test(tag) && !element.hasAttribute('tabindex')) element.setAttribute('tabindex', '0');
      observe(element);
      if (game && tags.includes(game.localName)) observe(game);
    } else if (shadowRoot) {
      watch(shadowRoot);
    } else if (tag.includes('-')) {
      // The page's own element may have a shadow tree once it is defined.
      customElements.whenDefined(tag).then(() => element.shadowRoot && watch(element.shadowRoot), Boolean);
    }
  }

  function retry(): void {
    watch(document);
  }

  sheet.replaceSync(css);
  watch(document);
  holdStarts(load);
  addEventListener('online', retry);
  for (const type of ['click', 'keyup']) {
    addEventListener(type, (event) => (event.composedPath()[0] as Element).hasAttribute?.(FAILED) && retry());
  }
}
