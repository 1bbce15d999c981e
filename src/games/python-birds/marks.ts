// The dotted lines that help a player aim, as places in the world.
import type { Point } from '../../engine/geometry.js';
import type { Difficulty } from '../../engine/rules.js';
import { TICKS_PER_SECOND, type BirdState, type PythonBirdsState } from './rules.js';
import { BIRDS } from './rules/kinds.js';
import { flightFrom, positionAt } from './rules/model.js';

/** The seconds of flight between two dots, and how many dots of the arc are shown. */
const DOT_SECONDS = 0.1;
const ARC_DOTS: Record<Difficulty, number> = { easy: 80, normal: 9, hard: 3 };
const MAX_TRAIL_DOTS = 300;

/** The first part of a shot's parabola. */
export function arcOf(bird: BirdState, angle: number, difficulty: Difficulty): Point[] {
  const flight = flightFrom(bird, BIRDS[bird.kind].speed, angle, 0);
  const dots = Array.from({ length: ARC_DOTS[difficulty] }, (_, index) =>
    positionAt(flight, (index + 1) * DOT_SECONDS),
  );
  return dots.filter(({ y }) => y > 0);
}

/** Where the last shot went. */
export class Trail {
  dots: Point[] = [];
  #time = 0;

  restart({ tick }: PythonBirdsState): void {
    this.dots = [];
    this.#time = tick / TICKS_PER_SECOND + DOT_SECONDS;
  }

  extend({ tick, awake, birds }: PythonBirdsState): void {
    for (; this.#time < tick / TICKS_PER_SECOND; this.#time += DOT_SECONDS) {
      for (const index of awake) {
        const { flight } = birds[index];
        if (flight && this.dots.length < MAX_TRAIL_DOTS) this.dots.push(positionAt(flight, this.#time));
      }
    }
  }
}
