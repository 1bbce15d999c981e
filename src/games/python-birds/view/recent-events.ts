import type { Point } from '../../../engine/geometry.js';
import type { GameEvent } from '../../../engine/rules.js';
import { TICKS_PER_SECOND, type BirdState, type PythonBirdsState, type Target } from '../rules/index.js';
import type { Level } from '../rules/level.js';
import { nextBird, positionAt, type Body } from '../rules/model.js';
import { DOT_SECONDS } from './marks.js';

/** How long a throw wobbles, what was hit tumbles, and the camera stays on it. */
const AFTERMATH_MS = 800;

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

export function flyingIn({ awake, birds }: PythonBirdsState): BirdState[] {
  return awake.map((index) => birds[index]).filter((bird) => bird.flight);
}

/** The time in the run that a frame shows. */
export const timeShown = ({ tick }: PythonBirdsState, lag: number): number => (tick - 1 - lag) / TICKS_PER_SECOND;

/** What the picture shows of the recent past, which the rules do not keep. An age runs from 0 to 1, when it is over. */
export class RecentEvents {
  /** The time of the animation, in milliseconds. */
  now = 0;
  /** Where the last shot went. */
  trail: Point[] = [];
  /** Where the python holds its bird. */
  perch: Point = { x: 0, y: 0 };
  /** The time in the run up to which the trail is noted. */
  #trailTime = 0;
  #thrownAt = -AFTERMATH_MS;
  #last?: Point & { time: number };
  /** When each bird or pig was knocked out. */
  readonly #knockOuts = new WeakMap<Body, number>();
  // By place, since that is how an event names an actor.
  readonly #landings = new Map<string, number>();
  readonly #squashes = new Set<string>();
  #floating?: Target[];

  open({ birds: [[, x, y]] }: Level, state: PythonBirdsState): void {
    this.#restartTrail(state);
    this.#movePerch(nextBird(state.birds) ?? { x, y });
    this.#forgetPlaces();
    // One that was out before the run came on show stays away.
    this.#noteKnockOuts(state, -AFTERMATH_MS);
    this.#last = this.#floating = undefined;
  }

  note({ type, x, y }: GameEvent, state: PythonBirdsState): void {
    if (x === undefined || y === undefined || type === 'fall') return;
    this.#last = { x, y, time: this.now };
    this.#floating = undefined;
    if (type === 'land') this.#landings.set(keyOf(this.#last), this.now);
    if (type === 'squash') this.#squashes.add(keyOf(this.#last));
    if (type !== 'launch') return;
    this.#thrownAt = this.now;
    this.#restartTrail(state);
    this.#movePerch(nextBird(state.birds) ?? this.perch);
  }

  advance(state: PythonBirdsState, lag: number, now: number): void {
    this.now = now;
    const flying = flyingIn(state).slice(-3);
    for (; this.#trailTime < timeShown(state, lag); this.#trailTime += DOT_SECONDS) {
      for (const { flight } of flying) this.trail.push(positionAt(flight!, this.#trailTime));
    }
    this.#noteKnockOuts(state, now);
    if (!this.recent) this.#forgetPlaces();
  }

  /** Where the last thing happened, while its aftermath lasts. */
  get recent(): Point | undefined {
    return this.#last && this.#ageOf(this.#last.time) < 1 ? this.#last : undefined;
  }

  get throwAge(): number {
    return this.#ageOf(this.#thrownAt);
  }

  knockOutAge(actor: Body): number {
    return this.#ageOf(this.#knockOuts.get(actor));
  }

  landingAge(piece: Point): number {
    return this.#landings.size ? this.#ageOf(this.#landings.get(keyOf(piece))) : 1;
  }

  wasSquashed(pig: Point): boolean {
    return this.#squashes.has(keyOf(pig));
  }

  /** The targets of a classic level that have nothing beneath them. It is worked out once after each hit. */
  findFloating({ obstacles, pigs, interval, pile }: PythonBirdsState): Target[] {
    if (!this.#floating) {
      const targets = pile ? [] : [...obstacles, ...pigs].filter(({ active }) => active);
      const stands = ({ x, y }: Point): boolean =>
        y <= interval || targets.some((other) => Math.hypot(other.x - x, other.y - y + interval) < 0.8 * interval);
      this.#floating = targets.filter((target) => !stands(target));
    }
    return this.#floating;
  }

  #noteKnockOuts({ birds, pigs }: PythonBirdsState, time: number): void {
    for (const actor of [...birds, ...pigs]) {
      if (!actor.active && !this.#knockOuts.has(actor)) this.#knockOuts.set(actor, time);
    }
  }

  #forgetPlaces(): void {
    this.#landings.clear();
    this.#squashes.clear();
  }

  #ageOf(time = -AFTERMATH_MS): number {
    return Math.min(1, (this.now - time) / AFTERMATH_MS);
  }

  #movePerch({ x, y }: Point): void {
    this.perch = { x, y };
  }

  #restartTrail({ tick }: PythonBirdsState): void {
    this.trail = [];
    this.#trailTime = tick / TICKS_PER_SECOND;
  }
}
