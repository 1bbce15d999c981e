import type { Bot, Move } from '../engine/bot.js';
import { listOf } from '../engine/lists.js';
import type { Rules } from '../engine/rules.js';

const DEGREES_BETWEEN_ANGLES = 10;
/** In moves. */
const FORESIGHT = { reflexes: 40, turns: 3 };
/** The ticks of a move in a game of reflexes, by the number of setbacks. Some games need timing, and others rest. */
const MOVE_TICKS = [1, 4, 12, 1, 8, 2];

/** Each action on its own. */
function actsOf({ actions }: Rules, ticks: number): Move[] {
  return Object.entries(actions).flatMap(([action, kind]): Move[] => {
    if (kind !== 'angle') return [{ input: { [action]: true }, ticks, holds: kind === 'hold' }];
    return listOf(360 / DEGREES_BETWEEN_ANGLES, (step) => ({
      input: { [action]: step * DEGREES_BETWEEN_ANGLES },
      ticks,
    }));
  });
}

/** A bot for a game that brings none. It knows only the actions, and follows the score. */
export function createGeneralBot(rules: Rules): Bot {
  const worth: Bot['worth'] = ({ score }) => score;
  if (rules.atRest) {
    const turns = actsOf(rules, Infinity);
    const wait = [{ input: {}, ticks: Infinity }];
    return { foresight: FORESIGHT.turns, moves: (state) => (rules.atRest!(state) ? turns : wait), worth };
  }
  const moves = MOVE_TICKS.map((ticks) => [{ input: {}, ticks }, ...actsOf(rules, ticks)]);
  return { foresight: FORESIGHT.reflexes, moves: (_, setbacks) => moves[setbacks % moves.length], worth };
}
