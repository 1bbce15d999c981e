/** In CSS pixels: a shorter move scrolls nothing worth a swipe. */
const MIN_LENGTH = 48;
/** A swipe goes less than this far across for each pixel up or down: within 27° of upright. */
const MAX_SLANT = 0.5;
/** A finger is at rest once it has stayed within so many CSS pixels for so long. */
const REST = { reach: 10, ms: 150 };

/** Tells a finger's swipe to scroll the page from a drag that aims. Whoever aims stops to look before letting go. */
export class SwipeDetector {
  readonly #start: PointerEvent;
  /** Where and when the finger last moved by more than a tremble. */
  #lastMove: PointerEvent;

  constructor(start: PointerEvent) {
    this.#start = this.#lastMove = start;
  }

  follow(event: PointerEvent): void {
    if (Math.hypot(event.x - this.#lastMove.x, event.y - this.#lastMove.y) > REST.reach) this.#lastMove = event;
  }

  /** Whether the drag that ends with this event was a swipe. */
  endsAsSwipe({ pointerType, x, y, timeStamp }: PointerEvent): boolean {
    const [across, along] = [Math.abs(x - this.#start.x), Math.abs(y - this.#start.y)];
    const isMoving = timeStamp - this.#lastMove.timeStamp < REST.ms;
    return pointerType === 'touch' && isMoving && along > MIN_LENGTH && across < MAX_SLANT * along;
  }
}
