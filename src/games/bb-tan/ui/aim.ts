import { clamp, type Point } from '../../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../../engine/trig.js';
import type { PointerPhase } from '../../../kit.js';
import { FIELD, SEA_Y, toStage } from '../art/layout.js';
import { limitAngle, MAX_ANGLE, MIN_ANGLE } from '../rules/aim.js';
import { FLOOR_Y, type BbTanState } from '../rules/state.js';

/** A drag that begins in the sea turns the aim by this many degrees for each unit sideways. */
const SLIDE_DEGREES = 0.35;
/** A shorter drag there is a slip of the thumb. */
const MIN_SLIDE = 12;

/**
 * The angle of the next shot. On the field the aim points at the pointer, and letting go over the sea calls the shot
 * off. A drag that begins in the sea is a slider, so that one thumb can play without covering the field.
 */
export class Aim {
  angle = 90;
  /** False while letting go would call the shot off. */
  shown = true;
  #slider?: { x: number; angle: number; moved: boolean };
  /** Whether the pointer has aimed since it went down. A tap that began during the last shot has not. */
  #armed = false;
  /** Whether the pointer has been on the field since it went down. A tap on a bar has not. */
  #entered = false;

  get sliding(): boolean {
    return !!this.#slider?.moved;
  }

  /** Each run begins straight up. */
  show(): void {
    this.angle = 90;
  }

  turn(degrees: number): void {
    this.angle = limitAngle(Math.round(this.angle) + degrees);
  }

  /** Follows the pointer, and says whether it launched. */
  point(phase: PointerPhase, { x, y }: Point, { aiming, launchpadX }: BbTanState): boolean {
    const inSea = y > SEA_Y;
    if (phase === 'down') this.#slider = inSea ? { x, angle: this.angle, moved: false } : undefined;
    const onField = !inSea && y >= 0 && x >= 0 && x <= FIELD.width;
    this.#entered = onField || (this.#entered && (phase === 'move' || phase === 'up'));
    const slider = this.#slider;
    if (aiming && phase !== 'cancel') {
      if (slider) {
        slider.moved ||= Math.abs(x - slider.x) > MIN_SLIDE;
        this.angle = clamp(slider.angle - (x - slider.x) * SLIDE_DEGREES, MIN_ANGLE, MAX_ANGLE);
      } else if (!inSea && this.#entered) {
        const degrees = Math.atan2(toStage(FLOOR_Y) - y, x - toStage(launchpadX)) / RADIANS_PER_DEGREE;
        this.angle = limitAngle(degrees);
      }
    }
    const held = phase === 'down' || phase === 'move';
    const launched = phase === 'up' && aiming && this.#armed && (slider ? slider.moved : !inSea && this.#entered);
    this.#armed = held && aiming;
    this.shown = !held || !!slider || !inSea;
    if (!held) this.#slider = undefined;
    return launched;
  }
}
