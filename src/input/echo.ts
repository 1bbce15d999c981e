import type { Point } from '../engine/geometry.js';

/** The second half of a double press comes within this time, and for a pointer within this many CSS pixels. */
export const ECHO_MS = 400;
const ECHO_REACH = 32;
const NOWHERE: Point = { x: 0, y: 0 };

/** Whether a press is soon and near enough to be the second half of an earlier one. */
export function isEchoOf({ x, y, timeStamp }: PointerEvent, earlier: PointerEvent): boolean {
  return timeStamp - earlier.timeStamp < ECHO_MS && Math.hypot(x - earlier.x, y - earlier.y) < ECHO_REACH;
}

/** Knows the second half of a double press on a button, which would fall on the game that the first half uncovered. */
export class Echo {
  #first = { source: '', at: NOWHERE };
  #leftMs = 0;

  /** A key, a gamepad's button or the pointer has pressed a button. */
  expect(source: string, at = NOWHERE): void {
    this.#first = { source, at };
    this.#leftMs = ECHO_MS;
  }

  matches(source: string, { x, y } = NOWHERE): boolean {
    const { at } = this.#first;
    return this.#leftMs > 0 && source === this.#first.source && Math.hypot(x - at.x, y - at.y) < ECHO_REACH;
  }

  /** Lets `ms` pass, and says whether one may still come. */
  advance(ms: number): boolean {
    this.#leftMs = Math.max(0, this.#leftMs - ms);
    return this.#leftMs > 0;
  }
}
