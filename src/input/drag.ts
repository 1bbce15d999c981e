import type { Point } from '../engine/geometry.js';
import { SwipeDetector } from './swipe.js';

export type PointerPhase = 'down' | 'move' | 'up' | 'cancel' | 'hover';

/** Whatever knows the field's place in the play area, such as the stage. */
export interface Field {
  toField(x: number, y: number): Point;
}

/** Follows one pointer over the field, for a game that aims. Each method says whether it told the game anything. */
export class Drag {
  readonly #field: Field;
  readonly #onPoint: (phase: PointerPhase, point: Point) => void;
  /** The pointer that is down on the field, as last seen. */
  #pointer?: PointerEvent;
  #swipe?: SwipeDetector;

  /** `onPoint` hears of the pointer during play, in field units. */
  constructor(field: Field, onPoint: (phase: PointerPhase, point: Point) => void) {
    this.#field = field;
    this.#onPoint = onPoint;
  }

  begin(event: PointerEvent): boolean {
    if (this.#pointer) return false;
    this.#swipe = new SwipeDetector(event);
    return this.#tell('down', (this.#pointer = event));
  }

  move(event: PointerEvent, isInPlay: boolean): boolean {
    if (!this.#pointer) return isInPlay && this.#tell('hover', event);
    if (event.pointerId !== this.#pointer.pointerId) return false;
    this.#swipe!.follow(event);
    return this.#tell('move', (this.#pointer = event));
  }

  /** The page does not scroll during play, but while it is in sight, whoever tries that must not pay with a shot. */
  end(event: PointerEvent, isPageInSight: boolean): boolean {
    if (event.pointerId !== this.#pointer?.pointerId) return false;
    const isCalledOff = event.type === 'pointercancel' || (isPageInSight && this.#swipe!.endsAsSwipe(event));
    this.#pointer = undefined;
    return this.#tell(isCalledOff ? 'cancel' : 'up', event);
  }

  /** Ends a drag without its release. */
  cancel(): boolean {
    const pointer = this.#pointer;
    this.#pointer = undefined;
    return !!pointer && this.#tell('cancel', pointer);
  }

  #tell(phase: PointerPhase, { offsetX, offsetY, target }: PointerEvent): true {
    // The offset is in the play area's own pixels, whatever transforms the page has put round it, but for CSS `zoom`.
    const zoom = (target as Element | null)?.currentCSSZoom ?? 1;
    this.#onPoint(phase, this.#field.toField(offsetX / zoom, offsetY / zoom));
    return true;
  }
}
