// The dotted lines that help a player aim, as places in the world.
import type { Point } from '../../../engine/geometry.js';
import { listOf } from '../../../engine/lists.js';
import type { Difficulty } from '../../../engine/rules.js';
import type { BirdState } from '../rules/index.js';
import { BIRDS } from '../rules/kinds.js';
import { flightFrom, positionAt } from '../rules/model.js';

/** The seconds of flight between two dots. */
export const DOT_SECONDS = 0.1;
const ARC_DOTS: Record<Difficulty, number> = { easy: 80, normal: 9, hard: 3 };

/** The first part of a shot's parabola. */
export function arcOf(bird: BirdState, angle: number, difficulty: Difficulty): Point[] {
  const flight = flightFrom(bird, BIRDS[bird.kind].speed, angle, -DOT_SECONDS);
  const dots = listOf(ARC_DOTS[difficulty], (index) => positionAt(flight, index * DOT_SECONDS));
  return dots.filter(({ y }) => y > 0);
}
