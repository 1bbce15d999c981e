// What happens to a draft before the first shot, by the game's own rules.
import { NO_INPUT } from '../../src/engine/input-log.js';
import { createState, pythonBirdsRules, type PythonBirdsState } from '../../src/games/python-birds/rules/index.js';
import type { Level } from '../../src/games/python-birds/rules/level.js';
import { clashes } from '../../src/games/python-birds/rules/model.js';
import { count } from './count.js';
import { remembered, rounded, toLevel, type Draft, type Piece } from './draft.js';

/** In pair tests. The fall is worked out at every edit, and hundreds of pieces in one spot would freeze the page. */
const MAX_WORK = 30_000_000;

/** A piece, where it comes to rest. */
export interface Settled extends Piece {
  falls: boolean;
  /** Squashed or blown up on the way. */
  lost: boolean;
  /** Within the hit distance of a bird that waits on the python. */
  touches: boolean;
}

interface Opening {
  pieces: Settled[];
  /** False if the fall took too much work. The pieces are then where they were placed. */
  isKnown: boolean;
}

function fall(level: Level): PythonBirdsState | undefined {
  const state = createState(level);
  for (let work = 0; work <= MAX_WORK; work += state.pairs) {
    if (pythonBirdsRules.atRest!(state)) return state;
    pythonBirdsRules.step(state, NO_INPUT, []);
  }
  return undefined;
}

function settle(draft: Draft): Opening {
  const level = toLevel(draft);
  const placed = createState(level);
  const fallen = fall({ ...level, birds: [] });
  const state = fallen ?? placed;
  const touches = ({ x, y }: Piece): boolean =>
    placed.birds.some((bird) => clashes(bird, { x, y, active: true }, draft.interval));
  const pieces = draft.pieces.map((piece) => {
    if (piece.kind === 'python') return { ...piece, falls: false, lost: false, touches: false };
    const { y, active } = (piece.kind === 'pig' ? state.pigs : state.obstacles).shift()!;
    const rest = { ...piece, y: y === piece.y ? y : rounded(y) };
    return { ...rest, falls: y !== piece.y, lost: !active, touches: touches(piece) || (active && touches(rest)) };
  });
  return { pieces, isKnown: !!fallen };
}

const openingOf = remembered(settle);

/** Each of the draft's pieces, in order, once all is at rest. */
export function settledOf(draft: Draft): Settled[] {
  return openingOf(draft).pieces;
}

export function touchWarning(draft: Draft): string {
  const touching = settledOf(draft).filter(({ touches }) => touches).length;
  if (!touching) return '';
  const [verb, them] = touching === 1 ? ['touches', 'it'] : ['touch', 'them'];
  return `${count(touching, 'piece')} ${verb} the python, and would hit its birds before they fly. Move ${them} more than ${draft.interval} m away.`;
}

export function fallWarning(draft: Draft): string {
  if (!openingOf(draft).isKnown) return 'Too much falls at the start to show where it lands.';
  const lost = settledOf(draft).filter((piece) => piece.lost).length;
  return lost ? `Before the first shot, falling puts out ${count(lost, 'piece')}, marked with a cross.` : '';
}
