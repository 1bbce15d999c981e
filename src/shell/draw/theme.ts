import { toAttributeName } from '../attributes.js';
import { Controller } from '../controller.js';
import { fade, fromComputed, isLight } from './color.js';

export type ThemeName = 'day' | 'night' | 'mono' | 'contrast';

/** One colour in each theme, as `#rrggbb`. In `mono` it is the page's text colour at this opacity. */
export type Swatch = readonly [day: string, night: string, contrast: string, mono: number];
/** Each name is also the CSS property `--arcade-<name>` for the page, and `var(--_<name>)` for a game's styles. */
export type Palette = Readonly<Record<string, Swatch>>;
export type Colors = Readonly<Record<string, string>>;

export const SHELL_PALETTE: Palette = {
  accent: ['#ffc93c', '#ffc93c', '#ffff00', 0],
  accentText: ['#2b2350', '#1a1538', '#000000', 1],
  panel: ['#fffaf0', '#443d85', '#000000', 0],
  text: ['#2b2350', '#fff6e5', '#ffffff', 1],
  ink: ['#2b2350', '#120e2b', '#ffffff', 1],
  light: ['#ffffff', '#fffaf0', '#000000', 0],
};
const COLUMNS = ['day', 'night', 'contrast'];
/** What a probe shows while the page has not set its property. */
const UNSET = '#01020304';

/**
 * The theme and its colours. Hidden probes take their colours from the page's CSS, and a transition on each tells us
 * when one changes, so that an idle game needs no timer to notice.
 */
export class Theme extends Controller {
  name: ThemeName = 'day';
  colors: Colors = {};
  /** A font family for the canvas. */
  font = '';
  /** The visitor asks for reduced motion: no shake, particles or parallax. */
  calm = false;
  readonly #palette: Palette = { ...SHELL_PALETTE, ...this.shell.game.palette };
  readonly #probes = new Map<string, HTMLElement>();
  #overrides: Colors = {};
  #pageText = '#000000';

  /** The colours of any theme, with the page's own laid over them. */
  colorsOf(theme: ThemeName): Colors {
    const colors: Record<string, string> = {};
    for (const [name, swatch] of Object.entries(this.#palette)) {
      colors[name] = theme === 'mono' ? fade(this.#pageText, swatch[3]) : (swatch[COLUMNS.indexOf(theme)] as string);
    }
    const { accent, panel } = this.#overrides;
    if (accent) colors.accentText = isLight(accent) ? '#000000' : '#ffffff';
    if (panel) colors.text = isLight(panel) ? '#000000' : '#ffffff';
    return { ...colors, ...this.#overrides };
  }

  /** Reads the page's styles again, and repaints if they changed anything. */
  read(): void {
    const { shell } = this;
    const styleOf = (element: HTMLElement): CSSStyleDeclaration => shell.window.getComputedStyle(element);
    const probed = Object.fromEntries(
      [...this.#probes].map(([name, probe]) => [name, fromComputed(styleOf(probe).color)]),
    );
    const { pageText, scheme, ...properties } = probed;
    const forced = shell.window.matchMedia('(forced-colors: active)').matches;
    const { theme } = shell.attributes.values;
    const before = JSON.stringify([this.name, this.colors, this.font]);
    this.#overrides = Object.fromEntries(Object.entries(properties).filter(([, color]) => !forced && color !== UNSET));
    this.#pageText = forced ? scheme : pageText;
    this.name = forced ? 'mono' : theme !== 'auto' ? theme : isLight(scheme) ? 'night' : 'day';
    this.colors = this.colorsOf(this.name);
    this.font = styleOf(shell.find('.probes')).fontFamily;
    if (before === JSON.stringify([this.name, this.colors, this.font])) return;
    const { style } = shell.find('.fit');
    for (const [name, color] of Object.entries(this.colors)) style.setProperty(`--_${name}`, color);
    style.setProperty('--_backdrop', this.name === 'mono' && !isLight(this.#pageText) ? '#fff' : '#000');
    shell.stage.invalidate();
  }

  override attributeChanged(name: string): void {
    if (name === 'theme') this.read();
  }

  protected override connect(): void {
    const { shell } = this;
    const probes = shell.find('.probes');
    if (!this.#probes.size) {
      this.#addProbe(probes, 'pageText', 'currentcolor');
      // This system colour is light exactly when the element's colour scheme is dark.
      this.#addProbe(probes, 'scheme', 'CanvasText');
      for (const name in this.#palette) this.#addProbe(probes, name, `var(--arcade-${toAttributeName(name)},${UNSET})`);
    }
    this.listen(probes, 'transitionend', () => this.read());
    for (const query of ['(prefers-color-scheme: dark)', '(forced-colors: active)']) {
      this.listen(shell.window.matchMedia(query), 'change', () => this.read());
    }
    const motion = shell.window.matchMedia('(prefers-reduced-motion: reduce)');
    this.calm = motion.matches;
    this.listen(motion, 'change', () => {
      this.calm = motion.matches;
      shell.update();
    });
    this.read();
  }

  #addProbe(parent: HTMLElement, name: string, color: string): void {
    const probe = parent.appendChild(parent.ownerDocument.createElement('i'));
    probe.style.color = color;
    // Mixing turns any way of writing a colour into sRGB numbers.
    probe.style.color = `color-mix(in srgb,${color},${color})`;
    this.#probes.set(name, probe);
  }
}
