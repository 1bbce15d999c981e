import { clamp, lerp } from '../engine/geometry.js';

// The theme hands out every colour as `#rrggbb` or `#rrggbbaa`, whatever the page wrote, and these work on that form.

/** Red, green, blue and opacity, each from 0 to 1. */
function channels(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16) / 255);
}

function toHex(values: number[]): string {
  return `#${values
    .map((value) =>
      Math.round(clamp(value, 0, 1) * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

/** Reads a computed `color(srgb r g b / a)` or `rgb(r, g, b)`. */
export function fromComputed(color: string): string {
  const [red = 0, green = 0, blue = 0, opacity = 1] = (color.match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
  const unit = color.startsWith('rgb') ? 255 : 1;
  return toHex([red / unit, green / unit, blue / unit, opacity]);
}

/** The colour `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return toHex(channels(from).map((value, index) => lerp(value, target[index], share)));
}

export function fade(color: string, opacity: number): string {
  return toHex(channels(color).map((value, index) => (index === 3 ? value * opacity : value)));
}

export function isOpaque(color: string): boolean {
  return channels(color)[3] === 1;
}

/** Whether black reads better on it than white does. */
export function isLight(color: string): boolean {
  const [red, green, blue] = channels(color).map((value) => ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179;
}
