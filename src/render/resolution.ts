/** The device pixels to a CSS pixel that a slow device steps down through. */
const STEPS = [2, 1.5, 1];
const FRAME_MS = 1000 / 60;
/** A frame is late when it takes this many times as long as the screen's own. */
const LATE = 1.4;
/** So many late frames among so many make a step down. One hitch does not. */
const SAMPLE = { frames: 40, late: 3 };
/** Unless the lowest step makes frames this much shorter, pixels were not what made them late. */
const WORTHWHILE = 0.95;

/** Lowers the canvas's resolution while frames come late, and takes it back at rest. */
export class Resolution {
  /** The most device pixels to a CSS pixel, for now. */
  limit = Infinity;
  #gaps: number[] = [];
  /** The screen's own time between frames, which is longer on a phone that is saving its battery. */
  #screenMs = FRAME_MS;
  /** The mean frame before the first step down. */
  #sharpMs = 0;
  #gaveUp = false;

  /** A frame of a moving picture came `ms` after the last, on a canvas of `pixelRatio`. */
  note(ms: number, pixelRatio: number): void {
    if (!ms || this.#gaveUp || this.#gaps.push(ms) < SAMPLE.frames) return;
    const gaps = this.#gaps.splice(0).sort((a, b) => a - b);
    const usualMs = Math.max(FRAME_MS, gaps[gaps.length >> 1]);
    this.#screenMs = Math.min(this.#screenMs, usualMs);
    if (gaps[gaps.length - SAMPLE.late] < LATE * this.#screenMs) return;

    const meanMs = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    if (this.limit === Infinity) this.#sharpMs = meanMs;
    const lower = STEPS.find((step) => step < pixelRatio);
    if (lower) {
      this.limit = lower;
    } else if (meanMs > WORTHWHILE * this.#sharpMs) {
      this.limit = Infinity;
      this.#screenMs = usualMs;
      this.#gaveUp = true;
    }
  }

  rest(): void {
    this.limit = Infinity;
    this.#gaps = [];
    this.#gaveUp = false;
  }
}
