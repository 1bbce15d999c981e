export type ThemeName = 'day' | 'night' | 'mono' | 'contrast';

/** One colour in each theme, as `#rrggbb`. In `mono` it is the page's text colour at this opacity. */
export type Swatch = readonly [day: string, night: string, contrast: string, mono: number];
/** Each name is also the CSS property `--arcade-<name>` for the page, and `var(--_<name>)` for our own styles. */
export type Palette = Readonly<Record<string, Swatch>>;
export type Colors = Readonly<Record<string, string>>;

/** What to draw with. */
export interface Theme {
  readonly name: ThemeName;
  readonly colors: Colors;
  /** A font family for the canvas. */
  readonly font: string;
  /** The visitor asks for reduced motion: no shake, particles or parallax. */
  readonly calm: boolean;
  /** The page asks for its pictures with sharp pixels, by `image-rendering`. */
  readonly pixelated: boolean;
  /** The colours of any theme, with the page's own laid over them. */
  colorsOf(theme: ThemeName): Colors;
}
