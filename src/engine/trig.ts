// Browsers and Node round Math.sin and its kin differently. These use arithmetic alone, so that every engine gives
// the same bits. Angles are in degrees, which reduce exactly.

export const RADIANS_PER_DEGREE = Math.PI / 180;
const SERIES_TERMS = 9;

/** The Taylor series of cos x (`offset` 0) or of sin x / x (`offset` 1), for x within 45 degrees of zero. */
function series(x: number, offset: number): number {
  let sum = 1;
  for (let n = 2 * SERIES_TERMS + offset; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  return sum;
}

function sineAfter(quarterTurns: number, degrees: number): number {
  const turn = degrees % 360;
  const nearest = Math.round(turn / 90);
  const x = (turn - nearest * 90) * RADIANS_PER_DEGREE;
  const quadrant = (nearest + quarterTurns) & 3;
  const value = quadrant & 1 ? series(x, 0) : x * series(x, 1);
  return quadrant & 2 ? 0 - value : value;
}

export function sin(degrees: number): number {
  return sineAfter(0, degrees);
}

export function cos(degrees: number): number {
  return sineAfter(1, degrees);
}
