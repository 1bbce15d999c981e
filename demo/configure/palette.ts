// A picture's main colours, and a game dressed in them.
import type { PropertyInfo } from '../shared/games.js';

type Rgb = [number, number, number];
/** Two of a picture's colours, as `#rrggbb`, which a whole game is dressed in. */
export type Tint = [leading: string, second: string];

const MOST_COLORS = 5;
/** Between two colours on offer, in RGB steps. */
const LEAST_DISTANCE = 70;
/** A colour that covers less of the picture is taken for the blur between two others. */
const LEAST_SHARE = 0.01;
/** How much a grey counts beside a pure colour, since most logos stand on white. */
const GREY_WEIGHT = 0.03;
/** What takes the leading colour, and what takes the next. Pieces that are told apart by colour keep theirs. */
const LEADING = ['sky', 'haze', 'glow', 'panel', 'ink', 'ground', 'sea', 'path'];
const SECOND = ['hill', 'grass', 'leaf', 'moon', 'pillar', 'player'];
/** A logo stands on a ground of one colour, which takes at least this share of the picture's edge. */
const PLAIN_EDGE_SHARE = 0.7;
/** In RGB steps. It allows for the noise of a JPEG. */
const PLAIN_DISTANCE = 16;

const toHex = (rgb: Rgb): string => `#${rgb.map((each) => Math.round(each).toString(16).padStart(2, '0')).join('')}`;
const distance = (a: Rgb, b: Rgb): number => Math.hypot(...a.map((each, index) => each - b[index]));

/** The colours of RGBA pixels that catch the eye, the most striking first. */
export function mainColors(pixels: Uint8ClampedArray): string[] {
  const buckets = new Map<string, Rgb[]>();
  let opaque = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 128) continue;
    const rgb: Rgb = [pixels[at], pixels[at + 1], pixels[at + 2]];
    const key = rgb.map((each) => each >> 5).join();
    if (!buckets.get(key)?.push(rgb)) buckets.set(key, [rgb]);
    opaque++;
  }
  const ranked = [...buckets.values()]
    .filter(({ length }) => length >= opaque * LEAST_SHARE)
    .map((members) => {
      const rgb = [0, 1, 2].map((index) => members.reduce((sum, each) => sum + each[index], 0) / members.length) as Rgb;
      return { rgb, weight: members.length * (GREY_WEIGHT + (Math.max(...rgb) - Math.min(...rgb)) / 255) };
    })
    .sort((a, b) => b.weight - a.weight);
  const kept: Rgb[] = [];
  for (const { rgb } of ranked) if (kept.every((other) => distance(rgb, other) >= LEAST_DISTANCE)) kept.push(rgb);
  return kept.slice(0, MOST_COLORS).map(toHex);
}

/** Whether a square of RGBA pixels is filled to its edges with varied colour, as a photo is and a logo is not. */
export function looksLikePhoto(pixels: Uint8ClampedArray): boolean {
  const side = Math.sqrt(pixels.length / 4);
  const edge: Rgb[] = [];
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 128) return false;
    const place = [(at / 4) % side, Math.floor(at / 4 / side)];
    if (place.includes(0) || place.includes(side - 1)) edge.push([pixels[at], pixels[at + 1], pixels[at + 2]]);
  }
  const countLike = (rgb: Rgb): number => edge.filter((other) => distance(rgb, other) <= PLAIN_DISTANCE).length;
  return edge.every((rgb) => countLike(rgb) < edge.length * PLAIN_EDGE_SHARE);
}

/** Each of a picture's colours can lead, with the most striking of the others beside it. */
export function tintsFrom(colors: string[] = []): Tint[] {
  return colors.map((color, index) => [color, colors[index ? 0 : 1] ?? color]);
}

const toRgb = (color: string): Rgb => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)) as Rgb;

function luminance(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((each) => (each / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A colour at another lightness, from 0 to 255, with its hue and saturation. Adding white would turn a dark one grey. */
function atLightness(rgb: Rgb, lightness: number): Rgb {
  const own = (Math.max(...rgb) + Math.min(...rgb)) / 2;
  const room = (middle: number): number => Math.min(middle, 255 - middle);
  return rgb.map((each) => lightness + ((each - own) * room(lightness)) / (room(own) || 1)) as Rgb;
}

/** A tint or shade of `color` that looks as light as `model`. */
function asLightAs(model: string, color: string): string {
  const wanted = luminance(toRgb(model));
  const miss = (rgb: Rgb): number => Math.abs(luminance(rgb) - wanted);
  const steps = Array.from({ length: 256 }, (_, lightness) => atLightness(toRgb(color), lightness));
  return toHex(steps.reduce((best, each) => (miss(each) < miss(best) ? each : best)));
}

/** A property's colour under a tint. It is as light as the theme's own, so that what can be told apart still can. */
export function tintedColor(
  { name, themes }: PropertyInfo,
  theme: string,
  [leading, second]: Tint,
): string | undefined {
  const role = name.replace('--arcade-', '');
  if (role === 'accent') return leading;
  const color = LEADING.includes(role) ? leading : SECOND.includes(role) && second;
  return color && themes?.[theme] ? asLightAs(themes[theme], color) : undefined;
}
