import { lerp } from '../../../engine/geometry.js';
import { createRandom, draw } from '../../../engine/random.js';
import type { BaseSettings, GameEvent, Rules } from '../../../engine/rules.js';
import { baseSettings, numberIn, wholeNumberIn } from '../../../engine/settings.js';
import { launchVelocity } from './aim.js';
import { fly } from './flight.js';
import { revision1 } from './frozen/revision-1.js';
import { addRow, buildSecretLevel, dropRows } from './rows.js';
import {
  COLUMNS,
  LAST_ROW,
  MULTIPLIERS,
  volleySize,
  type BbTanState,
  type Odds,
  type Revision,
  type Volley,
} from './state.js';

export type { BbTanState };

const TICK_MS = 1000 / 60;
const MAX_STARTING_BALLS = 10_000;
/** A round that has lasted this long, a minute, recalls its balls by itself. */
export const MAX_ROUND_TICKS = 3600;

const NEWEST: Revision = {
  revision: 2,
  odds: {
    easy: { block: 2 / 9, powerUp: 1.5 / 9 },
    normal: { block: 3 / 9, powerUp: 1 / 9 },
    hard: { block: 4 / 9, powerUp: 1 / 9 },
  },
  // At its first odds the balls outgrow the blocks, and any low shot would go on for ever.
  lateOdds: { easy: { block: 4 / 9, powerUp: 1 / 9 } },
};

export interface BbTanSettings extends BaseSettings {
  balls: number;
  /** `null` leaves the chance to the difficulty. */
  blockChance: number | null;
  powerUpChance: number | null;
}

/** The difficulty's chance makes room for one that is given. Two given ones that pass 1 shrink in proportion. */
function chooseOdds(usual: Odds, { blockChance, powerUpChance }: BbTanSettings): Odds {
  const block = blockChance ?? Math.min(usual.block, 1 - (powerUpChance ?? 0));
  const powerUp = powerUpChance ?? Math.min(usual.powerUp, 1 - block);
  const total = Math.max(1, block + powerUp);
  return { block: block / total, powerUp: powerUp / total };
}

function createVolley(degrees: number, size: number, landingX: number): Volley {
  const { vx, vy } = launchVelocity(degrees);
  return { vx, vy, size, launched: 0, landed: 0, landingX, ticks: 0, moved: 0 };
}

function noPowerUps(): BbTanState['waiting'] {
  return { extra: 0, coin: 0, damage: 0, balls: 0, finki: 0 };
}

function launch(state: BbTanState, degrees: number, events: GameEvent[]): void {
  state.aiming = false;
  state.volley = createVolley(degrees, volleySize(state), state.launchpadX);
  events.push({ type: 'launch' });
}

function applyPowerUps(state: BbTanState, events: GameEvent[]): void {
  const { waiting, active } = state;
  state.ballCount += waiting.extra;
  for (const kind of MULTIPLIERS) active[kind] = 1 + waiting[kind];
  if (waiting.finki) {
    buildSecretLevel(state);
    events.push({ type: 'secret' });
  }
  state.waiting = noPowerUps();
}

function endRound(state: BbTanState, events: GameEvent[]): void {
  state.aiming = true;
  state.balls = [];
  state.launchpadX = state.volley.landingX;
  state.round++;
  dropRows(state);
  addRow(state);
  events.push({ type: 'round', value: state.round });
  applyPowerUps(state, events);
  if (state.blocks.some(({ row }) => row >= LAST_ROW)) {
    state.outcome = 'lost';
    events.push({ type: 'crash' });
  }
}

const rulesOf = ({ revision, odds, lateOdds }: Revision): Rules<BbTanState, BbTanSettings> => ({
  game: 'bb-tan',
  revision,
  tickMs: TICK_MS,
  settings: {
    ...baseSettings,
    balls: wholeNumberIn(1, MAX_STARTING_BALLS, 1),
    blockChance: numberIn(0, 1, null),
    powerUpChance: numberIn(0, 1, null),
  },
  actions: { launch: 'angle', recall: 'press' },

  create(settings, seed) {
    const random = createRandom(seed);
    const launchpadX = lerp(0.5, COLUMNS - 0.5, draw(random));
    const late = lateOdds[settings.difficulty];
    const state: BbTanState = {
      score: 0,
      outcome: null,
      random,
      odds: chooseOdds(odds[settings.difficulty], settings),
      ...(late && { lateOdds: chooseOdds(late, settings) }),
      round: 1,
      aiming: true,
      launchpadX,
      ballCount: settings.balls,
      active: { coin: 1, damage: 1, balls: 1 },
      waiting: noPowerUps(),
      volley: createVolley(90, 0, launchpadX),
      balls: [],
      blocks: [],
      powerUps: [],
    };
    addRow(state);
    return state;
  },

  step(state, input, events) {
    state.volley.moved = 0;
    if (state.aiming) {
      if (typeof input.launch !== 'number') return;
      launch(state, input.launch, events);
    } else if (input.recall || state.volley.ticks >= MAX_ROUND_TICKS) {
      events.push({ type: 'recall' });
      return endRound(state, events);
    }
    fly(state, events);
    if (state.volley.landed === state.volley.size) endRound(state, events);
  },

  atRest: (state) => state.aiming,
  work: (state) => state.volley.moved,
});

export const bbTanRules: Rules<BbTanState, BbTanSettings> = { ...rulesOf(NEWEST), earlier: [rulesOf(revision1)] };
