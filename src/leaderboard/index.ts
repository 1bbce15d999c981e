import { define } from '../ui/define.js';
import { ArcadeLeaderboard } from './element.js';

define('arcade-leaderboard', ArcadeLeaderboard);

export { ArcadeLeaderboard };
export type { LeaderboardEventMap } from './events.js';

declare global {
  interface HTMLElementTagNameMap {
    'arcade-leaderboard': ArcadeLeaderboard;
  }
}
