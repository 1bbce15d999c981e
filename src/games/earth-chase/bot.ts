import type { Bot, Move } from '../../engine/bot.js';
import type { Input } from '../../engine/rules.js';
import { shortWay, TICKS_PER_SECOND, type EarthChaseState } from './rules/world.js';

const TICKS_PER_POINT = TICKS_PER_SECOND / 10;
const RUNS: Input[] = [{}, { left: true }, { right: true }];
const JUMPS = RUNS.map((run) => ({ ...run, jump: true }));
const CHASES = RUNS.flatMap((run) => [
  { ...run, chaserLeft: true },
  { ...run, chaserRight: true },
]);

const hold = (inputs: Input[]): Move[] => inputs.map((input) => ({ input, ticks: TICKS_PER_POINT, holds: true }));
const ON_GROUND = hold([...RUNS, ...JUMPS]);
const IN_AIR = hold(RUNS);
const FOR_TWO = hold([...RUNS, ...CHASES]);

/** In degrees. A chaser that is further off than this is no reason to move. */
const SAFE_GAP = 90;

const gapTo = ({ runner }: EarthChaseState, { angle }: { angle: number }): number =>
  Math.abs(shortWay(angle - runner.angle));

/** In a game for two it has both players' keys, and the chaser stays where it is until the run is to be lost. */
export const earthChaseBot: Bot<EarthChaseState> = {
  foresight: 12,
  moves: ({ runner }) => (runner.airTicks ? IN_AIR : ON_GROUND),
  worth: (state) => Math.min(gapTo(state, state.chaser), SAFE_GAP),
  key: ({ runner, chaser }) => `${Math.round(runner.angle / 5)} ${runner.airTicks} ${Math.round(chaser.angle / 10)}`,
  limit: (state, ticks) => Math.floor((state.ticks + ticks) / TICKS_PER_POINT),
  losingMoves: ({ players }) => (players === 2 ? FOR_TWO : IN_AIR),
  danger: (state) => -Math.min(...[state.chaser, ...state.trees].map((thing) => gapTo(state, thing))),
};
