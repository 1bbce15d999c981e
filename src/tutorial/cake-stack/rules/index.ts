import { createRandom, draw, type Random } from '../../../engine/random.js';
import type { BaseState, Difficulty, GameEvent, Rules } from '../../../engine/rules.js';
import { baseSettings } from '../../../engine/settings.js';

// Lengths are in px from the middle of the plate. Speeds are in px a tick.
const FIRST_WIDTH = 190;
/** A sliding layer turns round this far from the middle. */
const RANGE = 130;
const FIRST_SPEED: Record<Difficulty, number> = { easy: 1.5, normal: 2.2, hard: 3 };
const SPEED_PER_LAYER = 0.08;
/** A drop that is off by no more than this loses nothing. */
const PERFECT = 6;
/** The state keeps this many layers. The rest have left the screen. */
const KEPT_LAYERS = 12;

export interface Layer {
  /** The middle. */
  x: number;
  width: number;
}

export interface CakeState extends BaseState {
  difficulty: Difficulty;
  random: Random;
  /** From the top down. */
  cake: Layer[];
  sliding: Layer & { velocity: number };
}

function serveLayer({ random, difficulty, score, cake }: Omit<CakeState, 'sliding'>): CakeState['sliding'] {
  const side = draw(random) < 0.5 ? -1 : 1;
  const speed = FIRST_SPEED[difficulty] + SPEED_PER_LAYER * score;
  return { x: side * RANGE, width: cake[0].width, velocity: -side * speed };
}

function slide({ sliding }: CakeState): void {
  if (Math.abs(sliding.x + sliding.velocity) > RANGE) sliding.velocity = -sliding.velocity;
  sliding.x += sliding.velocity;
}

/** What hangs over the edge is cut off. */
function drop(state: CakeState, events: GameEvent[]): void {
  const [top] = state.cake;
  const { x } = state.sliding;
  const offset = Math.abs(x - top.x) > PERFECT ? x - top.x : 0;
  const width = top.width - Math.abs(offset);
  if (width <= 0) {
    state.outcome = 'lost';
    events.push({ type: 'miss', x });
    return;
  }
  state.cake = [{ x: top.x + offset / 2, width }, ...state.cake.slice(0, KEPT_LAYERS - 1)];
  state.score++;
  state.sliding = serveLayer(state);
  events.push({ type: offset ? 'cut' : 'perfect', x: top.x + Math.sign(offset) * (top.width / 2) });
}

export const cakeStackRules: Rules<CakeState> = {
  game: 'cake-stack',
  revision: 1,
  tickMs: 1000 / 60,
  settings: baseSettings,
  actions: { drop: 'press' },

  create({ difficulty }, seed) {
    const cake = [{ x: 0, width: FIRST_WIDTH }];
    const state = { score: 0, outcome: null, difficulty, random: createRandom(seed), cake };
    return { ...state, sliding: serveLayer(state) };
  },

  step(state, input, events) {
    if (input.drop) drop(state, events);
    else slide(state);
  },
};
