import { POSTER_SIZE } from '../render/poster.js';

/** In CSS pixels. With tiles any smaller than this, the grid scrolls instead. */
const LEAST_TILE_WIDTH = 124;

/** The number of columns in which `count` posters are largest in a box. Of equals it takes the one with fewer rows. */
export function columnsFor(count: number, width: number, height: number): number {
  const most = Math.min(count, Math.max(1, Math.floor(width / LEAST_TILE_WIDTH)));
  let best = { columns: 1, scale: 0 };
  for (let columns = 1; columns <= most; columns++) {
    const rows = Math.ceil(count / columns);
    const scale = Math.min(width / columns / POSTER_SIZE.width, height / rows / POSTER_SIZE.height);
    if (scale >= best.scale) best = { columns, scale };
  }
  return best.columns;
}
