import type { ReactiveElement } from 'lit';
import { fade, fromComputed, isLight } from '../render/color.js';
import type { Colors, Palette, Theme, ThemeName } from '../render/theme.js';
import { toAttributeName } from './attributes.js';
import { Controller } from './controller.js';
import { SHARED_PALETTE, SWATCH_THEMES } from './palette.js';

/** What a probe shows while the page has not set its property. */
const UNSET = '#01020304';

export interface ThemeOptions {
  /** The element's own colours, beside the shared ones. */
  palette?: Palette;
  /** Selects the node that is given each colour as `--_<name>`. */
  target: string;
  /** The value of the `theme` attribute. */
  wanted(): 'auto' | ThemeName;
  onChange(): void;
  /** Reading the page's styles forces a layout, so a host may put off the first reading and call `refresh` itself. */
  readsLater?: boolean;
}

/**
 * The theme and its colours. Hidden probes, in the host's `.probes`, take their colours from the page's CSS, and a
 * transition on each tells us when one changes, so that an idle element needs no timer to notice.
 */
export class ThemeController extends Controller implements Theme {
  name: ThemeName = 'day';
  colors: Colors = {};
  font = '';
  calm = false;
  pixelated = false;
  readonly #options: ThemeOptions;
  readonly #palette: Palette;
  readonly #probes = new Map<string, HTMLElement>();
  #overrides: Colors = {};
  #pageText = '#000000';

  constructor(host: ReactiveElement, options: ThemeOptions) {
    super(host);
    this.#options = options;
    this.#palette = { ...SHARED_PALETTE, ...options.palette };
    if (options.readsLater) this.colors = this.colorsOf(this.name);
  }

  colorsOf(theme: ThemeName): Colors {
    const colors: Record<string, string> = {};
    const column = SWATCH_THEMES.indexOf(theme);
    for (const [name, swatch] of Object.entries(this.#palette)) {
      colors[name] = theme === 'mono' ? fade(this.#pageText, swatch[3]) : (swatch[column] as string);
    }
    const { accent, panel } = this.#overrides;
    if (accent) colors.accentText = isLight(accent) ? '#000000' : '#ffffff';
    if (panel) colors.text = isLight(panel) ? '#000000' : '#ffffff';
    return { ...colors, ...this.#overrides };
  }

  /** Reads the page's styles again, and tells the host if they changed anything. */
  refresh(): void {
    const { window } = this;
    // In a slot that is not on show, nothing has a colour.
    const read = ({ color }: CSSStyleDeclaration): string => (color ? fromComputed(color) : UNSET);
    const probed = Object.fromEntries(
      [...this.#probes].map(([name, probe]) => [name, read(window.getComputedStyle(probe))]),
    );
    const { pageText, scheme, ...properties } = probed;
    const forced = window.matchMedia('(forced-colors: active)').matches;
    const theme = this.#options.wanted();
    const before = JSON.stringify([this.name, this.colors, this.font, this.pixelated]);
    this.#overrides = Object.fromEntries(Object.entries(properties).filter(([, color]) => !forced && color !== UNSET));
    this.#pageText = forced ? scheme : pageText;
    this.name = forced ? 'mono' : theme !== 'auto' ? theme : isLight(scheme) ? 'night' : 'day';
    this.colors = this.colorsOf(this.name);
    this.font = window.getComputedStyle(this.find('.probes')).fontFamily;
    this.pixelated = /pixelated|crisp/.test(window.getComputedStyle(this.host).imageRendering);
    if (before === JSON.stringify([this.name, this.colors, this.font, this.pixelated])) return;
    const { style } = this.find(this.#options.target);
    for (const [name, color] of Object.entries(this.colors)) style.setProperty(`--_${name}`, color);
    style.setProperty('--_backdrop', this.name === 'mono' && !isLight(this.#pageText) ? '#fff' : '#000');
    this.#options.onChange();
  }

  protected override connect(): void {
    const probes = this.find('.probes');
    const isFirst = !this.#probes.size;
    if (isFirst) {
      this.#addProbe(probes, 'pageText', 'currentcolor');
      // This system colour is light exactly when the element's colour scheme is dark.
      this.#addProbe(probes, 'scheme', 'CanvasText');
      for (const name in this.#palette) this.#addProbe(probes, name, `var(--arcade-${toAttributeName(name)},${UNSET})`);
    }
    this.listen(probes, 'transitionend', () => this.refresh());
    for (const query of ['(prefers-color-scheme: dark)', '(forced-colors: active)']) {
      this.listen(this.window.matchMedia(query), 'change', () => this.refresh());
    }
    const motion = this.window.matchMedia('(prefers-reduced-motion: reduce)');
    this.calm = motion.matches;
    this.listen(motion, 'change', () => {
      this.calm = motion.matches;
      this.#options.onChange();
    });
    if (!isFirst || !this.#options.readsLater) this.refresh();
  }

  #addProbe(parent: HTMLElement, name: string, color: string): void {
    const probe = parent.appendChild(parent.ownerDocument.createElement('i'));
    // What recolours a page does so with important rules, which only an important inline style outranks.
    probe.style.setProperty('color', color, 'important');
    // Mixing turns any way of writing a colour into sRGB numbers.
    probe.style.setProperty('color', `color-mix(in srgb,${color},${color})`, 'important');
    this.#probes.set(name, probe);
  }
}
