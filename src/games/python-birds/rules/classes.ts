// The classic game as classes, for teaching. Each method is a line or two over the functions that the element runs.
import { BIRDS, CHARACTERS } from './kinds.js';
import { clashes, flightFrom, fly, hitsGround, nextBird, outcomeOf, positionAt, type Flight } from './model.js';

/** What to draw, and where. */
export class Point {
  x: number;
  y: number;
  character: string;

  constructor(x: number, y: number, character: string) {
    this.x = x;
    this.y = y;
    this.character = character;
  }
}

/** Anything on the field. Metres and seconds; y is up, and the ground is at 0. */
export class Actor {
  x: number;
  y: number;
  active = true;
  /** When it was destroyed. */
  clashTime = 0;
  /** Its character while it is active, then once it is destroyed. */
  characters = 'A+';

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  get status(): 'active' | 'destroyed' {
    return this.active ? 'active' : 'destroyed';
  }

  set status(status: 'active' | 'destroyed') {
    this.active = status === 'active';
  }

  /** A plain actor never moves. */
  calculatePosition(_time?: number): [x: number, y: number] {
    return [this.x, this.y];
  }

  /** Destroys both, if both are active and neither axis differs by more than `interval`. */
  clash(other: Actor, time: number, interval = 1): void {
    if (!clashes(this, other, interval)) return;
    this.destroy(time);
    other.destroy(time);
  }

  character(time: number): string {
    return this.characters[this.destroyedBy(time) ? 1 : 0];
  }

  protected destroy(time = 0): void {
    this.active = false;
    this.clashTime = time;
  }

  protected destroyedBy(time: number): boolean {
    return !this.active && !(time < this.clashTime);
  }
}

export class Obstacle extends Actor {
  override characters = CHARACTERS.crate;
}

export class Pig extends Actor {
  override characters = CHARACTERS.pig;
}

export class Bird extends Actor {
  /** In m/s. Each kind of bird sets its own. */
  speed = 10;
  flight: Flight | null = null;

  launch(degrees: number, time = 0): void {
    this.flight = flightFrom(this.flight ?? this, this.speed, degrees, time);
  }

  launched(): boolean {
    return this.flight !== null;
  }

  /** At its start before the launch, where it clashed after a clash, and on a parabola between the two. */
  override calculatePosition(time: number): [x: number, y: number] {
    fly(this, time);
    const { x, y } = this.flight && !this.destroyedBy(time) ? positionAt(this.flight, time) : this;
    return [x, y];
  }

  /** Destroys the bird if it is on or under the ground. */
  groundClash(time: number): void {
    if (hitsGround(this)) this.destroy(time);
  }
}

export class RedBird extends Bird {
  override speed = BIRDS.red.speed;
  override characters = CHARACTERS.red;
}

export class YellowBird extends Bird {
  override speed = BIRDS.yellow.speed;
  override characters = CHARACTERS.yellow;
}

/**
 * One level.
 *
 * @example
 * const phase = new Phase();
 * phase.addBirds(new YellowBird(3, 3));
 * phase.addPigs(new Pig(70, 1));
 * phase.launch(23, 0);
 * for (let tick = 0; phase.status() === 'ON_GOING'; tick++) phase.calculatePoints(tick / 100);
 * phase.status(); // 'VICTORY'
 */
export class Phase {
  readonly interval: number;
  readonly birds: Bird[] = [];
  readonly obstacles: Actor[] = [];
  readonly pigs: Actor[] = [];

  constructor(interval = 1) {
    this.interval = interval;
  }

  addObstacles(...obstacles: Actor[]): void {
    this.obstacles.push(...obstacles);
  }

  addPigs(...pigs: Actor[]): void {
    this.pigs.push(...pigs);
  }

  addBirds(...birds: Bird[]): void {
    this.birds.push(...birds);
  }

  /** Sends the first bird that is not yet launched, if there is one. */
  launch(degrees: number, time: number): void {
    nextBird(this.birds)?.launch(degrees, time);
  }

  /** Plays the moment `time`, and gives a point for each actor: birds, then obstacles, then pigs. */
  calculatePoints(time: number): Point[] {
    const targets = [...this.obstacles, ...this.pigs];
    for (const bird of this.birds) {
      bird.calculatePosition(time);
      for (const target of targets) bird.clash(target, time, this.interval);
      bird.groundClash(time);
    }
    return [...this.birds, ...targets].map(
      (actor) => new Point(...actor.calculatePosition(time), actor.character(time)),
    );
  }

  status(): 'VICTORY' | 'DEFEAT' | 'ON_GOING' {
    const outcome = outcomeOf(this.birds, this.pigs);
    return outcome === 'won' ? 'VICTORY' : outcome === 'lost' ? 'DEFEAT' : 'ON_GOING';
  }
}
