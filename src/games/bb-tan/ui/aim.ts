import { clamp, type Point } from '../../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../../engine/trig.js';
import type { PointerPhase } from '../../../kit.js';
import { FIELD, SEA_Y, toStage } from '../art/layout.js';
import { limitAngle, MAX_ANGLE, MIN_ANGLE } from '../rules/aim.js';
import { FLOOR_Y, type BbTanState } from '../rules/state.js';
import { Slider } from './slider.js';

/**
 * The angle of the next shot. On the field the aim points at the pointer, and letting go over the sea calls the shot
 * off. A drag that begins in the sea is a slider, so that one thumb can play without covering the field.
 */
export class Aim {
  angle = 90;
  /** False while letting go would call the shot off. */
  shown = true;
  #slider?: Slider;
  /** The angle when the pointer went down, to which a shot that is called off returns. */
  #angleBefore = 90;
  /** Whether the pointer has aimed since it went down. A tap that began during the last shot has not. */
  #armed = false;
  /** Whether the pointer has been on the field since it went down. A tap on a bar has not. */
  #entered = false;

  get sliding(): boolean {
    return !!this.#slider?.hasTurned;
  }

  /** Each run begins straight up. */
  show(): void {
    this.angle = 90;
  }

  turn(degrees: number): void {
    this.angle = limitAngle(Math.round(this.angle) + degrees);
  }

  /** Follows the pointer, and says whether it launched. */
  point(phase: PointerPhase, point: Point, { aiming, launchpadX }: BbTanState): boolean {
    if (phase === 'down') {
      this.#angleBefore = this.angle;
      this.#slider = point.y > SEA_Y ? new Slider(point) : undefined;
    }
    const wanted = this.#slider ? this.#slideTo(this.#slider, point) : this.#pointAt(phase, point, launchpadX);
    const angle = phase === 'cancel' ? undefined : wanted;
    if (aiming) this.angle = angle ?? (phase === 'hover' ? this.angle : this.#angleBefore);
    const held = phase === 'down' || phase === 'move';
    const launched = phase === 'up' && aiming && this.#armed && angle !== undefined;
    this.#armed = held && aiming;
    // A thumb that has only just come down on the sea needs to see which aim it is about to turn.
    this.shown = !held || angle !== undefined || this.#slider?.hasTurned === false;
    if (!held) this.#slider = undefined;
    return launched;
  }

  #slideTo(slider: Slider, point: Point): number | undefined {
    const turn = slider.moveTo(point);
    return turn === undefined ? undefined : clamp(this.#angleBefore + turn, MIN_ANGLE, MAX_ANGLE);
  }

  /** The angle from the launchpad to the pointer, or nothing where that does not aim. */
  #pointAt(phase: PointerPhase, { x, y }: Point, launchpadX: number): number | undefined {
    const inSea = y > SEA_Y;
    const onField = !inSea && y >= 0 && x >= 0 && x <= FIELD.width;
    this.#entered = onField || (this.#entered && (phase === 'move' || phase === 'up'));
    if (inSea || !this.#entered) return undefined;
    return limitAngle(Math.atan2(toStage(FLOOR_Y) - y, x - toStage(launchpadX)) / RADIANS_PER_DEGREE);
  }
}
