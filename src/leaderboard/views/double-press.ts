/** The second tap of a double tap comes within this time. */
export const DOUBLE_TAP_MS = 500;

/** Tells the second half of a double press, which falls on whatever has taken the place of the first half's button. */
export class DoublePress {
  #lastPress = -Infinity;

  /** A phone may not count its taps, so they are timed. */
  isRepeat({ detail, timeStamp }: MouseEvent): boolean {
    const isQuickTap = detail > 0 && timeStamp - this.#lastPress < DOUBLE_TAP_MS;
    this.#lastPress = timeStamp;
    return detail > 1 || (isQuickTap && matchMedia('(any-pointer: coarse)').matches);
  }
}
