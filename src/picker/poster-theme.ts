import { tidy } from '../engine/settings.js';
import { fade, fromComputed } from '../render/color.js';
import type { Palette, Theme, ThemeName } from '../render/theme.js';
import { toAttributeName } from '../ui/attributes.js';
import { windowOf } from '../ui/controller.js';
import { SHARED_PALETTE, SWATCH_THEMES, themeReader } from '../ui/palette.js';
import type { Game } from './lineup.js';

/** The colour that the page gives an element in `--arcade-<name>`, if it does. `probe` is any hidden node of ours. */
function pageColor(style: CSSStyleDeclaration, name: string, probe: HTMLElement): string | undefined {
  const value = style.getPropertyValue(`--arcade-${toAttributeName(name)}`);
  // Mixing turns any way of writing a colour into sRGB numbers.
  const mixed = `color-mix(in srgb,${value},${value})`;
  if (!value || !CSS.supports('color', mixed)) return undefined;
  probe.style.setProperty('color', mixed, 'important');
  return fromComputed(windowOf(probe).getComputedStyle(probe).color);
}

/** The look that a game will have: the picker's, but for what the page has set on that game's own element. */
export function posterTheme(picker: Theme, game: Game, palette: Palette, probe: HTMLElement): Theme {
  const window = windowOf(probe);
  const isForced = window.matchMedia('(forced-colors: active)').matches;
  const asked = themeReader.read(tidy(game.getAttribute('theme'))) ?? 'auto';
  const name = isForced || asked === 'auto' ? picker.name : asked;
  const style = window.getComputedStyle(game.isConnected ? game : probe);

  function colorsOf(theme: ThemeName): Theme['colors'] {
    const pageText = picker.colorsOf('mono').ink;
    const colors = Object.entries({ ...SHARED_PALETTE, ...palette }).map(([color, swatch]) => {
      const ours = theme === 'mono' ? fade(pageText, swatch[3]) : swatch[SWATCH_THEMES.indexOf(theme)];
      return [color, (isForced ? undefined : pageColor(style, color, probe)) ?? ours];
    });
    return Object.fromEntries(colors);
  }

  return { name, colors: colorsOf(name), colorsOf, font: picker.font, calm: true, pixelated: picker.pixelated };
}
