import { Run } from '../../src/engine/run.ts';
import { bbTanRules } from '../../src/games/bb-tan/rules/index.ts';

/** A run whose board is replaced by `board`: any fields of the state. It has no piece that is not given. */
export function runOn(board = {}, settings = {}) {
  const run = new Run(bbTanRules, 'board', settings);
  Object.assign(run.state, { blocks: [], powerUps: [], launchpadX: 5.5 }, structuredClone(board));
  return run;
}

export function block(column, row, hp = 1000, shape = 'square') {
  return { column, row, hp, shape };
}

/** Plays one round to its end, and gives all its events. */
export function shoot(run, launch, afterTick = () => {}) {
  const events = [];
  for (let input = { launch }; input || !run.state.aiming; input = undefined) {
    run.step(input);
    events.push(...run.events);
    afterTick(run.state);
  }
  return events;
}

/** Puts balls in flight, as if they had been launched. */
export function setInFlight({ state }, balls) {
  state.aiming = false;
  state.balls = balls.map(({ x, y, vx, vy }) => ({ x, y, vx, vy, straight: 1 }));
  const size = balls.length;
  Object.assign(state.volley, { size, launched: size, landed: 0, ticks: 0, landingX: state.launchpadX });
}
