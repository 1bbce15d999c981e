// Finds the shots that win a level. It needs no DOM, so it can run in a worker, and is no part of the game's script.
import { NO_INPUT } from '../../../engine/input-log.js';
import type { Input } from '../../../engine/rules.js';
import {
  createState,
  isAtRest,
  pythonBirdsRules,
  spareBirds,
  starsOf,
  type PythonBirdsState as State,
} from './index.js';
import { AIM, hitsOf } from './kinds.js';
import type { Level } from './level.js';

/**
 * The search covers what a keyboard can do: whole degrees, each bird launched once all has come to rest.
 * `impossible` says that every such game was ruled out; `not-found` that the budget ran out first.
 */
export type Solution =
  | {
      verdict: 'solved';
      /** The angle of each shot, from the middle of the run of angles that have the same effect. */
      shots: number[];
      /** For each shot, how many angles that run holds. A shot with few is hard. */
      windows: number[];
      stars: number;
      /** True if no game wins with fewer shots. */
      fewest: boolean;
    }
  | { verdict: 'impossible' | 'not-found' };

/** In pair tests, which makes the answer the same on every machine. It takes a few seconds to spend. */
export const SOLVER_BUDGET = 300_000_000;
/** What a tick, and copying one actor, cost in pair tests. */
const OVERHEAD = 8;
const BEAM_GROWTH = 6;

interface Position {
  state: State;
  shots: number[];
  windows: number[];
}

interface Budget {
  left: number;
}

const standing = (targets: State['pigs']): number => targets.filter((target) => target.active).length;
const ease = ({ windows }: Position): number => Math.min(...windows);

/** What is left standing, and where things fall, how high. */
function keyOf({ obstacles, pigs, pile }: State): string {
  return [...obstacles, ...pigs].map(({ active, y }) => (pile && active ? y.toFixed(2) : +active)).join();
}

/** Copies a state in which nothing is falling. */
function copy(state: State): State {
  const { pile } = state;
  return {
    ...state,
    birds: state.birds.map((bird) => ({ ...bird, springs: [...bird.springs] })),
    pigs: state.pigs.map((pig) => ({ ...pig })),
    obstacles: state.obstacles.map((obstacle) => ({ ...obstacle })),
    awake: [...state.awake],
    ...(pile && { pile: { ...pile, slots: pile.slots.map(({ index, under }) => ({ index, under: [...under] })) } }),
  };
}

/**
 * The state once a shot, or with no angle the level's first tick, has come to rest. A single shot can cost more than
 * the whole budget, so it gives nothing if that runs out on the way.
 */
function play(from: State, launch: number | undefined, budget: Budget): State | undefined {
  const state = copy(from);
  budget.left -= OVERHEAD * (state.birds.length + state.pigs.length + state.obstacles.length);
  for (let input: Input = { launch }; ; input = NO_INPUT) {
    pythonBirdsRules.step(state, input, []);
    budget.left -= state.pairs + OVERHEAD;
    if (state.outcome || isAtRest(state)) return state;
    if (budget.left <= 0) return undefined;
  }
}

/** False only where the birds that are left are too few, whatever they hit. */
function hasHope(state: State): boolean {
  if (state.outcome) return state.outcome === 'won';
  if (state.pile || state.obstacles.some(({ kind, active }) => active && kind === 'bomb')) return true;
  return spareBirds(state).reduce((hits, { kind }) => hits + hitsOf(kind), 0) >= standing(state.pigs);
}

/** Adds to `found` each different result of the next shot, by the easiest way to it. */
function expand(from: Position, found: Map<string, Position>, budget: Budget): void {
  const states: State[] = [];
  for (let angle = AIM.min; angle <= AIM.max && budget.left > 0; angle++) {
    const state = play(from.state, angle, budget);
    if (state) states.push(state);
  }
  // Every win is as good as another, whatever it leaves standing.
  const keys = states.map((state) => (state.outcome === 'won' ? 'won' : hasHope(state) ? keyOf(state) : ''));
  for (let first = 0, end = 1; first < keys.length; first = end++) {
    const key = keys[first];
    while (keys[end] === key) end++;
    const windows = [...from.windows, end - first];
    const rival = found.get(key);
    if (!key || (rival && ease(rival) >= Math.min(...windows))) continue;
    const middle = Math.floor((first + end - 1) / 2);
    found.set(key, { state: states[middle], shots: [...from.shots, AIM.min + middle], windows });
  }
}

function byPromise(a: Position, b: Position): number {
  return (
    standing(a.state.pigs) - standing(b.state.pigs) ||
    standing(a.state.obstacles) - standing(b.state.obstacles) ||
    ease(b) - ease(a)
  );
}

/** Searches shot by shot, keeping the `width` most promising positions. `complete` says that it dropped none. */
function search(
  start: Position,
  width: number,
  maxShots: number,
  budget: Budget,
): { win?: Position; complete: boolean } {
  let complete = true;
  let positions = [start];
  for (let shots = 0; positions.length && shots < maxShots; shots++) {
    complete &&= positions.length <= width;
    const found = new Map<string, Position>();
    for (const position of positions.slice(0, width)) expand(position, found, budget);
    if (found.has('won')) return { win: found.get('won'), complete };
    if (budget.left <= 0) return { complete: false };
    positions = [...found.values()].sort(byPromise);
  }
  return { complete };
}

/** Whether, and how, a level can be won. It starts greedy, and widens the search until it is sure or out of budget. */
export function solve(level: Level, pairTests = SOLVER_BUDGET): Solution {
  const budget = { left: pairTests };
  const state = play(createState(level), undefined, budget);
  if (!state) return { verdict: 'not-found' };
  const start: Position = { state, shots: [], windows: [] };
  let best = start.state.outcome === 'won' ? start : undefined;
  let sure = !!best || !hasHope(start.state);
  for (let width = 1; !sure && budget.left > 0; width *= BEAM_GROWTH) {
    const { win, complete } = search(start, width, best?.shots.length ?? Infinity, budget);
    if (win && (!best || win.shots.length < best.shots.length || ease(win) > ease(best))) best = win;
    sure = complete;
  }
  if (!best) return { verdict: sure ? 'impossible' : 'not-found' };
  return { verdict: 'solved', shots: best.shots, windows: best.windows, stars: starsOf(best.state), fewest: sure };
}
