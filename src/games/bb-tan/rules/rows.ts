import { clamp, lerp } from '../../../engine/geometry.js';
import { listOf } from '../../../engine/lists.js';
import { draw, drawBetween, type Random } from '../../../engine/random.js';
import {
  cellIndex,
  COLUMNS,
  LAST_ROW,
  MULTIPLIERS,
  TRIANGLES,
  type BbTanState,
  type Odds,
  type PowerUpKind,
  type Shape,
} from './state.js';

/** The rounds over which odds that change go from their first values to their late ones. */
const RAMP = { from: 30, to: 80 };
const TRIANGLE_CHANCE = 1 / 5;
const FINKI_CHANCE = 1 / 150;
/** Of the other power-ups, each multiplier takes one ninth and +1 ball the rest. */
const POWER_UP_LOTS = 9;

/** A digit is an index into `TRIANGLES`; they round off the O. */
// prettier-ignore
const SECRET_LEVEL = [
  ' ### 2##3',
  '  #  #  #',
  '  #  #  #',
  '  #  #  #',
  ' ### 1##0',
];

function drawShape(random: Random): Shape {
  return draw(random) < TRIANGLE_CHANCE ? TRIANGLES[drawBetween(random, 0, TRIANGLES.length - 1)] : 'square';
}

function drawPowerUp(random: Random): PowerUpKind {
  if (draw(random) < FINKI_CHANCE) return 'finki';
  return MULTIPLIERS[drawBetween(random, 0, POWER_UP_LOTS - 1)] ?? 'extra';
}

function oddsNow({ odds, lateOdds = odds, round }: BbTanState): Odds {
  const share = clamp((round - RAMP.from) / (RAMP.to - RAMP.from), 0, 1);
  return { block: lerp(odds.block, lateOdds.block, share), powerUp: lerp(odds.powerUp, lateOdds.powerUp, share) };
}

/** Fills the top row. A row that draws no block is given one, so that no round is for nothing. */
export function addRow(state: BbTanState): void {
  const { random, round, blocks, powerUps } = state;
  const odds = oddsNow(state);
  const lots = listOf(COLUMNS, () => draw(random));
  const givenColumn = lots.some((lot) => lot < odds.block) ? -1 : drawBetween(random, 0, COLUMNS - 1);
  lots.forEach((lot, column) => {
    if (lot < odds.block || column === givenColumn) {
      blocks.push({ column, row: 0, hp: round, shape: drawShape(random) });
    } else if (lot < odds.block + odds.powerUp) {
      powerUps.push({ column, row: 0, kind: drawPowerUp(random) });
    }
  });
}

/** A power-up that drops to the launchpad is lost. */
export function dropRows(state: BbTanState): void {
  for (const piece of [...state.blocks, ...state.powerUps]) piece.row++;
  state.powerUps = state.powerUps.filter(({ row }) => row < LAST_ROW);
}

/** Replaces every block with the letters IO, at half the strength of a new row. */
export function buildSecretLevel(state: BbTanState): void {
  const hp = Math.floor(state.round / 2);
  state.blocks = SECRET_LEVEL.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === ' ' ? [] : { column, row, hp, shape: TRIANGLES[+mark] ?? 'square' })),
  );
  const taken = state.blocks.map(cellIndex);
  state.powerUps = state.powerUps.filter((powerUp) => !taken.includes(cellIndex(powerUp)));
}
