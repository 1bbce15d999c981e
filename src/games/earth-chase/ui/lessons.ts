import type { Follower, Hud, Lesson } from '../../../kit.js';
import { shortWay, type EarthChaseState } from '../rules/world.js';

const JUMP: Lesson = { name: 'jump-chaser', text: 'jumpLesson', actions: ['jump'] };
/** In degrees between the two: where the lesson comes, and where they meet, in the air or on the ground. */
const NEAR = 130;
const MET = 12;

/** Teaches a player who is alone that the chaser can be jumped, as it first comes near. */
export function followLessons({ controlHints }: Hud): Follower<EarthChaseState> {
  return {
    advance({ state: { runner, chaser, players, caught } }) {
      const gap = Math.abs(shortWay(chaser.angle - runner.angle));
      if (controlHints.lesson && (caught || gap < MET)) controlHints.retire(JUMP);
      // Once on show it stays, so that it does not flicker as the gap changes.
      controlHints.offer(controlHints.lesson, players === 1 && gap < NEAR && JUMP);
    },
  };
}
