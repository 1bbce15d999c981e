import { quote } from '../engine/error.js';

/** The property whose values an `--arcade-*` property takes, where that is not a colour. */
const STYLE_KINDS: Record<string, string> = { '--arcade-radius': 'border-radius', '--arcade-font': 'font-family' };

/** Sets an `--arcade-*` property from text that cannot be trusted. It gives the reason if it refuses the value. */
export function setStyle(element: HTMLElement, name: string, raw: string): string | undefined {
  const kind = STYLE_KINDS[name] ?? 'color';
  // A bare `#` would end a query, so a hex colour may come without it.
  const value = raw.trim().replace(/^[\da-f]{3,8}$/i, kind === 'color' ? '#$&' : '$&');
  // With one of these functions in it, any text at all counts as supported.
  const isPlain = !/(var|env|attr|if|inherit|--[\w-]*)\(|\\/i.test(value);
  if (isPlain && CSS.supports(kind, value)) return void element.style.setProperty(name, value);
  return value ? `${name} takes a CSS ${kind}, not ${quote(value)}.` : undefined;
}
