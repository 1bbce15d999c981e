import type { Shell } from '../../shell/shell.js';
import { activeMultipliers } from './bars.js';
import { traceShot } from './rules/aim.js';
import { shotsLeft, volleySize, type BbTanState } from './rules/state.js';

/** Enough for the flattest shot to cross the field from wall to wall, all the way up and down. */
const BOUNCES_SPOKEN = 32;

/** Tells a screen reader the angle, and the first block in its way. */
export function speakAim({ text }: Shell, state: BbTanState, angle: number): void {
  const block = traceShot(state, angle, BOUNCES_SPOKEN).find((bounce) => bounce.block)?.block;
  const place = block && { hp: block.hp, column: block.column + 1, row: block.row + 1 };
  text.announce(text.get(block ? 'aimAtBlock' : 'aimAtNothing', { angle, ...place }));
}

/** Tells a screen reader what a shot scored, and how the new round stands. */
export function speakResult(shell: Shell, state: BbTanState, points: number): void {
  const { text } = shell;
  const values = { round: state.round, points, balls: volleySize(state), shots: shotsLeft(state) };
  const gains = activeMultipliers(shell, state).map(([kind, amount]) => ` ${text.get(kind)} ${amount}.`);
  text.announce(text.get('roundResult', values) + gains.join(''));
}
