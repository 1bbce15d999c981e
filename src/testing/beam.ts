// One step of a beam search: make every move from a few positions, and keep the best few of what they lead to.
import type { Bot, Move } from '../engine/bot.js';
import { draw, type Random } from '../engine/random.js';
import type { BaseState } from '../engine/rules.js';
import type { Position, Simulator } from './simulator.js';

export interface Choice {
  width: number;
  rank(state: BaseState): number;
  bot: Pick<Bot, 'key'>;
  random: Random;
}

export function expand(
  simulator: Simulator,
  beam: readonly Position[],
  movesFrom: (state: BaseState) => readonly Move[],
): Position[] {
  const reached: Position[] = [];
  for (const from of beam) {
    for (const move of movesFrom(from.state)) {
      const position = simulator.play(from, move);
      if (position) reached.push(position);
    }
  }
  return reached;
}

/** The `width` positions of the highest rank, no two alike. A wide beam breaks ties by lot, so that it stays varied. */
export function narrow(positions: readonly Position[], { width, rank, bot, random }: Choice): Position[] {
  const ranked = positions
    .map((position) => ({ position, rank: rank(position.state), lot: width > 1 ? draw(random) : 0 }))
    .sort((a, b) => b.rank - a.rank || a.lot - b.lot);
  const kept = new Map<string, Position>();
  for (const { position } of ranked) {
    if (width === 1) return [position];
    const key = bot.key?.(position.state) ?? JSON.stringify(position.state);
    if (!kept.has(key)) kept.set(key, position);
    if (kept.size === width) break;
  }
  return [...kept.values()];
}
