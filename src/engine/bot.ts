import type { BaseState, Input } from './rules.js';

/** One thing that a player can do. It ends early if the run ends or comes to rest. */
export interface Move {
  /** The input of its first tick. An angle has at most two decimals, as in a replay. */
  input: Input;
  ticks: number;
  /** Whether every later tick has that input too. Otherwise they have none. */
  holds?: boolean;
}

/**
 * What a game tells the search of `arcade-elements/testing`, which tries moves on copies of the state with the real
 * rules. So a bot need not be right: a better one only makes the search quicker, and takes it further.
 */
export interface Bot<State extends BaseState = BaseState> {
  /** How many moves a mistake may take to end the run. `Infinity` has a short game searched to its end. */
  foresight: number;
  /** What a tick with this much of the rules' `work` costs, counted in simple ticks. By default, 1 more than its work. */
  tickCost?(work: number): number;
  /** The moves to try, the likeliest first. `setbacks` counts the dead ends that the search has just met. */
  moves(state: State, setbacks: number): readonly Move[];
  /** How promising a state is, among those that as many moves lead to. */
  worth(state: State): number;
  /** Of the states that as many moves lead to, only one with each key is followed. By default all differ. */
  key?(state: State): string;
  /** A score that the run cannot pass within so many more ticks. */
  limit?(state: State, ticks: number): number;
  /** The moves to try in order to lose, where they are not `moves`. */
  losingMoves?(state: State): readonly Move[];
  /** How near a state is to a loss. */
  danger?(state: State): number;
}
