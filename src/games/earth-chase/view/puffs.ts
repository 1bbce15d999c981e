import type { Burst, Scene } from '../../../kit.js';
import { PLANET_RADIUS, type EarthChaseState } from '../rules/world.js';
import { polar } from './camera.js';
import type { Role } from './panes.js';

/** Particles that fly from a figure. */
interface Puff extends Omit<Burst, 'colors'> {
  from: Role;
  /** Above the figure's feet. */
  height: number;
  /** Keys of the palette. */
  colors: string[];
}

const DUST = { height: 2, count: 5, speed: 45, radius: 3.2, seconds: 0.35 };
const SPARKS = { height: 12, count: 12, speed: 130, radius: 3.8, seconds: 0.6 };
const TRAIL = { height: 12, count: 1, speed: 12, radius: 4, seconds: 0.4 };
const SKID: Puff = { ...DUST, from: 'chaser', colors: ['star'] };

/** By the type of the event that each answers. */
const PUFFS: Record<string, Puff | undefined> = {
  jump: { ...DUST, from: 'runner', colors: ['star'] },
  land: { ...DUST, from: 'runner', colors: ['star', 'ground'] },
  fast: { ...SPARKS, from: 'runner', colors: ['fast', 'light'] },
  slow: { ...SPARKS, from: 'runner', colors: ['slow'] },
  bump: { ...SPARKS, from: 'runner', colors: ['tree', 'light'] },
  repel: { ...SPARKS, from: 'chaser', colors: ['chaser', 'light'] },
  'shield-gone': { ...SPARKS, from: 'runner', colors: ['light'] },
  crash: { ...SPARKS, from: 'runner', colors: ['tree', 'player', 'ground'] },
  caught: { ...SPARKS, from: 'runner', colors: ['player', 'scarf', 'fast'] },
  cut: SKID,
  lunge: { ...DUST, from: 'chaser', colors: ['scarf', 'fast'] },
  keener: { ...SPARKS, from: 'chaser', colors: ['scarf', 'fast'] },
  dazed: { ...SPARKS, from: 'chaser', colors: ['fast', 'light'] },
};

/** Particles are in the planet's own units, so that they turn with it and show in both panes. */
function release({ effects, theme }: Scene, state: EarthChaseState, { from, height, colors, ...burst }: Puff): void {
  const feet = PLANET_RADIUS + (from === 'runner' ? state.runner.height : 0);
  const { x, y } = polar(state[from].angle, feet + height);
  effects.burst(x, y, { ...burst, colors: colors.map((key) => theme.colors[key]) });
}

export function puffForEvent(scene: Scene, state: EarthChaseState, type: string): void {
  const puff = PUFFS[type];
  if (puff) release(scene, state, puff);
}

/** What the figures leave behind them: the colour of a power-up, and the dust of a skid. */
export function puffTrails(scene: Scene, state: EarthChaseState): void {
  const { runner, chaser } = state;
  if (runner.power && runner.velocity) release(scene, state, { ...TRAIL, from: 'runner', colors: [runner.power] });
  if (chaser.mood === 'tell' || chaser.velocity * chaser.facing < 0) release(scene, state, SKID);
}
