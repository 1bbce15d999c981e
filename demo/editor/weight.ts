import { DEFAULT_BOARD_WORK } from '../../src/engine/verify.js';
import { overloadOf } from '../../src/games/python-birds/rules/cost.js';
import { remembered, toLevel } from './draft.js';

/** Says so if the leaderboard server, with its usual limits, would refuse a board with this playable draft. */
export const weightWarning = remembered((draft): string => {
  const overload = overloadOf(toLevel(draft), DEFAULT_BOARD_WORK);
  return overload ? `This level is too heavy for a leaderboard server to check. ${overload.advice}` : '';
});
