// Levels of Python Birds that cost much to play.
import { listOf } from '../../src/engine/lists.ts';
import { readLevel } from '../../src/games/python-birds/rules/level.ts';

export const levelWith = (fields) => readLevel({ interval: 3, birds: [['red', 3, 6]], pigs: [[80, 2]], ...fields });

/** Bombs in one spot, which fall one at a time. 200 of them take 176 s of game time. */
export const bombHeap = (bombs = 200) => levelWith({ gravity: true, obstacles: Array(bombs).fill([32, 30, 'bomb']) });

/** A wall of crates with gravity, under a row of five pigs, for six birds. `stagger` shifts every other row. */
export function wall(columns, rows, stagger = 0) {
  const place = (column, row) => [20 + 4 * column + stagger * (row % 2), 2 + 4 * row];
  return levelWith({
    gravity: true,
    birds: Array(6).fill(['yellow', 3, 6]),
    pigs: listOf(5, (column) => place(column, rows)),
    obstacles: listOf(columns * rows, (index) => place(index % columns, Math.floor(index / columns))),
  });
}
