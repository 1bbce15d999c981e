// What happens to a draft before the first shot, by the game's own rules.
import { NO_INPUT } from '../../src/engine/input-log.js';
import { createState, pythonBirdsRules } from '../../src/games/python-birds/rules/index.js';
import { clashes } from '../../src/games/python-birds/rules/model.js';
import { count } from './count.js';
import { toLevel, type Draft, type Piece } from './draft.js';

/** A piece, where it comes to rest. */
export interface Settled extends Piece {
  falls: boolean;
  /** Squashed or blown up on the way. */
  lost: boolean;
  /** Within the hit distance of a bird that waits on the python. */
  touches: boolean;
}

function settle(draft: Draft): Settled[] {
  const level = toLevel(draft);
  const birds = createState(level).birds;
  const state = createState({ ...level, birds: [] });
  while (!pythonBirdsRules.atRest!(state)) pythonBirdsRules.step(state, NO_INPUT, []);
  const touches = ({ x, y }: Piece): boolean =>
    birds.some((bird) => clashes(bird, { x, y, active: true }, draft.interval));
  return draft.pieces.map((piece) => {
    if (piece.kind === 'python') return { ...piece, falls: false, lost: false, touches: false };
    const { y, active } = (piece.kind === 'pig' ? state.pigs : state.obstacles).shift()!;
    const rest = { ...piece, y: y === piece.y ? y : Number(y.toFixed(3)) };
    return { ...rest, falls: y !== piece.y, lost: !active, touches: touches(piece) || (active && touches(rest)) };
  });
}

const known = new WeakMap<Draft, Settled[]>();

/** Each of the draft's pieces, in order, once all is at rest. */
export function settledOf(draft: Draft): Settled[] {
  if (!known.has(draft)) known.set(draft, settle(draft));
  return known.get(draft)!;
}

export function touchWarning(draft: Draft): string {
  const touching = settledOf(draft).filter(({ touches }) => touches).length;
  if (!touching) return '';
  const [verb, them] = touching === 1 ? ['touches', 'it'] : ['touch', 'them'];
  return `${count(touching, 'piece')} ${verb} the python, and would hit its birds before they fly. Move ${them} more than ${draft.interval} m away.`;
}

export function lossWarning(draft: Draft): string {
  const lost = settledOf(draft).filter((piece) => piece.lost).length;
  return lost ? `Before the first shot, falling puts out ${count(lost, 'piece')}, marked with a cross.` : '';
}
