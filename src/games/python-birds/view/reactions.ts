import type { Point } from '../../../engine/geometry.js';
import type { GameEvent } from '../../../engine/rules.js';
import { type Scene, type GameSound } from '../../../kit.js';
import { FIGURE_INTERVALS } from '../art/figures.js';
import { BLAST_RADIUS, type PythonBirdsState } from '../rules/index.js';
import { BIRD_KINDS } from '../rules/kinds.js';
import type { Cameras } from './cameras.js';
import type { Lens } from './lens.js';

/** Each pig of one shot squeals this much higher than the last, up to an octave. */
const STREAK_PITCH = 1.12;

/** Answers what happens with sound, particles and shake. */
export class Reactions {
  readonly #scene: Scene;
  readonly #sound: GameSound;
  readonly #cameras: Cameras;
  #score = 0;
  /** The pigs that are out since the last launch. */
  #streak = 0;
  /** What has happened in one tick. A tower that lands makes one thud, not one for each piece. */
  #heard = { tick: -1, types: new Set<string>() };

  constructor(scene: Scene, sound: GameSound, cameras: Cameras) {
    this.#scene = scene;
    this.#sound = sound;
    this.#cameras = cameras;
  }

  open({ score }: PythonBirdsState): void {
    this.#score = score;
    this.#heard.tick = -1;
  }

  react(event: GameEvent, state: PythonBirdsState): void {
    const { type, x, y = 0 } = event;
    if (this.#heard.tick !== state.tick) this.#heard = { tick: state.tick, types: new Set() };
    if (!this.#heard.types.has(type)) this.#resound(event);
    this.#heard.types.add(type);
    if (x === undefined || type === 'fall') return;
    // One number for all that a tick scored, or a blast would bury itself in them.
    if (state.score > this.#score) this.#count(state.score - this.#score, { x, y }, type === 'bomb', type === 'land');
    this.#score = state.score;
    for (const lens of this.#cameras.lenses) {
      const at = lens.place({ x, y });
      if (!lens.shows(at)) continue;
      if (type === 'land') this.#raiseDust(lens, at);
      else if (type !== 'squash') this.#scatter(lens, at, type);
    }
  }

  /** Confetti from the top of the box, for the end of a world. */
  celebrate(): void {
    const { stage, theme, effects } = this.#scene;
    const { left, top, right, bottom } = stage.box;
    const { pixel } = this.#cameras.whole;
    const colors = BIRD_KINDS.map((kind) => theme.colors[kind] ?? theme.colors.player);
    const confetti = { colors, count: 40, speed: 200 * pixel, radius: 7 * pixel, gravity: 220 * pixel, seconds: 2.6 };
    for (const share of [0.1, 0.5, 0.9])
      effects.burst(left + share * (right - left), top + (bottom - top) / 5, confetti);
    this.#sound.play('fanfare', 1.5);
  }

  #resound({ type, value: pieces = 0 }: GameEvent): void {
    const { effects } = this.#scene;
    if (type === 'launch') this.#streak = 0;
    let pitch = 1;
    if (type === 'pig') pitch = Math.min(2, STREAK_PITCH ** this.#streak++);
    // The longer the fall, the deeper and harder its end.
    if (type === 'land') pitch = Math.max(0.7, 1.3 - pieces / 8);
    if (type === 'land') effects.shake(Math.min(8, 2 + 1.5 * pieces));
    this.#sound.play(type, pitch);
  }

  #count(points: number, place: Point, blast: boolean, last: boolean): void {
    const { effects, text } = this.#scene;
    const lens = this.#cameras.lenses.find((one) => one.shows(one.place(place))) ?? this.#cameras.whole;
    const { x, y } = lens.place(place);
    // A win that waited for the last landing counts its spare birds above the pig's own number.
    effects.pop(x, y - lens.width * (blast || last ? 2.5 : 1), text.number(points), 16 + lens.width / 3);
    effects.shake(blast ? 7 : 2);
  }

  #raiseDust({ width }: Lens, { x, y }: Point): void {
    const { effects, theme } = this.#scene;
    const dust = { colors: [theme.colors.light, theme.colors.haze], count: 5, speed: width, radius: width * 0.26 };
    for (const way of [-1, 1]) {
      effects.burst(x + (way * width) / 2, y + width * 0.4, { ...dust, driftX: way * 2 * width, driftY: -width / 2 });
    }
  }

  #scatter({ width }: Lens, { x, y }: Point, type: string): void {
    const { effects, theme } = this.#scene;
    const { colors } = theme;
    const blast = type === 'bomb';
    effects.burst(x, y, {
      colors: [colors[type] ?? colors.yellow, blast ? colors.player : colors.light],
      count: blast ? 30 : 12,
      // The fire reaches as far as the blast does.
      speed: width * (blast ? (2 * BLAST_RADIUS) / FIGURE_INTERVALS : 3),
      radius: width * (blast ? 0.55 : 0.16),
      gravity: width * 4,
    });
  }
}
