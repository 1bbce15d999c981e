import type { Follower, Hud, Lesson, Scene } from '../../../kit.js';
import { shieldLeft } from '../rules/shield.js';
import { shortWay, type EarthChaseState } from '../rules/world.js';

const CHASER: Lesson = { name: 'jump-chaser', text: 'jumpLesson', actions: ['jump'] };
/** In degrees from the runner: where the chaser's lesson comes, and where a thing is met, in the air or on the ground. */
const NEAR = 130;
const MET = 12;
/** A runner who is this high over a tree has cleared it. */
const CLEARED_HEIGHT = 40;

/**
 * The lesson on trees, in the given words. The first is for a player who has never cleared one. The second follows a
 * bump and is never retired, since the next person at a shared screen may be new too.
 */
function treeLessons(text: string): Lesson[] {
  return ['jump-tree', 'bump'].map((name) => ({ name, text, actions: ['jump'] }));
}

const TREES = treeLessons('treeLesson');
/** A page's own picture may be of anything. */
const OBSTACLES = treeLessons('obstacleLesson');

/** Teaches that trees must be jumped, and then, to a player who is alone, that the chaser can be. */
export function followLessons({ controlHints }: Hud, pictures: Scene['pictures']): Follower<EarthChaseState> {
  let bumped = false;
  return {
    show() {
      bumped = false;
    },
    react({ type }) {
      bumped ||= type === 'bump';
    },
    advance({ state }) {
      const { runner, chaser, trees, players, caught } = state;
      const gapTo = ({ angle }: { angle: number }): number => Math.abs(shortWay(angle - runner.angle));
      const [firstTree, afterBump] = pictures.get('tree') ? OBSTACLES : TREES;
      const { lesson } = controlHints;
      if (lesson && runner.height > CLEARED_HEIGHT && trees.some((tree) => gapTo(tree) < MET)) {
        bumped = false;
        controlHints.retire(firstTree);
      }
      if (lesson === CHASER && (caught || gapTo(chaser) < MET)) controlHints.retire(CHASER);
      // The chaser's lesson waits until the shield has gone. Then it stays, so that it does not flicker with the gap.
      const chaserIsDue = lesson === CHASER || (players === 1 && !shieldLeft(state) && gapTo(chaser) < NEAR);
      controlHints.offer(bumped && afterBump, chaserIsDue && CHASER, players === 1 && firstTree);
    },
  };
}
