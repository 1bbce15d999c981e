import { css, LitElement, type CSSResultGroup, type CSSResultOrNative, type ReactiveController } from 'lit';
import { addLanguage, type Language } from './languages.js';

/** With no doctype, a percentage height looks past every parent whose own is `auto`, and finds the window's. */
const quirksStyles = css`:host { height: fit-content; }`;

/**
 * True of every medium. What recolours a page passes over rules that begin with print, and so leaves ours to match the
 * canvas, which it cannot recolour. The theme follows the page into the dark by itself.
 */
const EVERY_MEDIUM = '@media print, not print';

const sheets = new WeakMap<CSSResultOrNative, CSSStyleSheet>();

/** A constructed sheet works only in the document that made it, so any other gets a copy. */
function sheetFor(view: Window & typeof globalThis, style: CSSResultOrNative): CSSStyleSheet {
  const shared = 'cssText' in style ? sheets.get(style) : style;
  if (view === window && shared) return shared;
  const rules = 'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join('');
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(`${EVERY_MEDIUM}{${rules}}`);
  if (view === window) sheets.set(style, sheet);
  return sheet;
}

/** What each of our elements needs of Lit on other people's pages: its styles in any document, and its size at once. */
export class ArcadeElement extends LitElement {
  /**
   * Lets a second copy of the script hand its language to the copy that defined the tag.
   * @internal
   */
  static addLanguage(code: string, language: Language): void {
    addLanguage(code, language);
  }

  /**
   * A subclass's styles add to those that it inherits, without which there would be nothing to see.
   * @internal
   */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    const inherited = (Object.getPrototypeOf(this) as typeof LitElement).elementStyles;
    return super.finalizeStyles([inherited, styles ?? []]);
  }

  /**
   * The controllers that need the nodes of the first render, in the order in which they connect.
   * @internal
   */
  protected get lateControllers(): readonly ReactiveController[] {
    return [];
  }

  /** @internal */
  override connectedCallback(): void {
    const isFirst = !this.hasUpdated;
    super.connectedCallback();
    const view = this.ownerDocument.defaultView;
    const { elementStyles } = this.constructor as typeof LitElement;
    const styles = this.ownerDocument.compatMode === 'BackCompat' ? [quirksStyles, ...elementStyles] : elementStyles;
    if (view) this.shadowRoot!.adoptedStyleSheets = styles.map((style) => sheetFor(view, style));
    this.performUpdate();
    // From here on Lit connects them itself.
    if (isFirst) for (const controller of this.lateControllers) this.addController(controller);
  }

  /**
   * Lit would adopt the styles here, once, and throw in any document but the script's own.
   * @internal
   */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }
}
