import { PAD } from './controls.js';

/** Being out of line counts for little beside being far, and so only decides within a row. */
const ASIDE_WEIGHT = 0.05;

/** The element that a direction leads to on screen, if there is one that way. */
export function nearestInDirection<Stop extends Element>(
  from: Element,
  stops: Stop[],
  button: number,
): Stop | undefined {
  const here = from.getBoundingClientRect();
  const isVertical = button === PAD.up || button === PAD.down;
  const [start, end, side, otherSide] = isVertical
    ? (['top', 'bottom', 'left', 'right'] as const)
    : (['left', 'right', 'top', 'bottom'] as const);
  const distances = stops.map((stop) => {
    const there = stop.getBoundingClientRect();
    const ahead = button === PAD.down || button === PAD.right ? there[start] - here[end] : here[start] - there[end];
    const middle = (here[side] + here[otherSide]) / 2;
    const aside = Math.max(0, there[side] - middle, middle - there[otherSide]);
    // Sideways, it keeps to its row. Up and down, it takes the next row however that is aligned, and so misses none.
    if (ahead < -1 || (!isVertical && aside)) return Infinity;
    return ahead + aside * ASIDE_WEIGHT;
  });
  const least = Math.min(...distances);
  return least < Infinity ? stops[distances.indexOf(least)] : undefined;
}
