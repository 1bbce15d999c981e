// From revision 3 on, a run opens with a shield round the runner, so that a newcomer has time to learn the jump.
// Nothing passes through it, since that would teach that trees are scenery.
import type { GameEvent } from '../../../engine/rules.js';
import { shortWay, touches, type EarthChaseState } from './world.js';

/** In degrees: just too far to touch. */
const CLEAR = 11;
/** In degrees. A runner who was already this near to where a tree stops it is only leaning on the tree. */
const LEANING = 0.01;
/** The velocity with which the chaser bounces off. It skids about 60 degrees. */
const REBOUND = 3;

/** The share that is left of the shield's time. */
export function shieldLeft({ shieldTicks, ticks }: EarthChaseState): number {
  return shieldTicks ? Math.max(0, 1 - ticks / shieldTicks) : 0;
}

export function stopAtTree({ runner, trees }: EarthChaseState, events: GameEvent[]): void {
  const tree = trees.find(({ angle }) => touches(runner, angle));
  if (!tree) return;
  const side = Math.sign(shortWay(runner.angle - tree.angle)) || -runner.facing;
  const stop = shortWay(tree.angle + side * CLEAR);
  if (Math.abs(shortWay(runner.angle - runner.velocity - stop)) > LEANING) events.push({ type: 'bump' });
  runner.angle = stop;
  runner.velocity = 0;
}

export function repelChaser({ runner, chaser }: EarthChaseState, events: GameEvent[]): void {
  if (!touches(runner, chaser.angle)) return;
  const side = Math.sign(shortWay(chaser.angle - runner.angle)) || -chaser.facing;
  chaser.angle = shortWay(runner.angle + side * CLEAR);
  chaser.velocity = side * REBOUND;
  // Otherwise a rhythm that never looks would get past the chaser for nothing, and find it as simple as at the start.
  if (chaser.wits) chaser.wits.wary = true;
  events.push({ type: 'repel' });
}
