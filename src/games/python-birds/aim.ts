import { clamp, type Point } from '../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../engine/trig.js';
import type { PointerPhase } from '../../shell/game.js';
import type { Camera } from './camera.js';
import type { BirdsShell } from './game.js';
import { AIM } from './rules/kinds.js';
import { nextBird } from './rules/model.js';
import { SOUNDS } from './sounds.js';

const FIRST_ANGLE = 30;
/** In CSS pixels. A press that stays this near its start is a tap, and a drag that returns here is called off. */
const DEAD_ZONE = 18;
/** In CSS pixels. A tap this near the bird launches it, however small it is drawn. */
const BIRD_REACH = 26;

/** The angle of the next shot, in whole degrees, and every way to set and launch it. */
export class Aim {
  angle = FIRST_ANGLE;
  /** The press in hand. `pulled` is unset until it first leaves the dead zone, and false while it is back there. */
  drag?: { from: Point; angleBefore: number; pulled?: boolean };
  readonly #shell: BirdsShell;
  readonly #camera: Camera;
  #spokenAngle = FIRST_ANGLE;

  constructor(shell: BirdsShell, camera: Camera) {
    this.#shell = shell;
    this.#camera = camera;
  }

  turnTo(degrees: number): void {
    const angle = clamp(Math.round(degrees), AIM.min, AIM.max) + 0;
    if (angle !== this.angle) this.#shell.sound.play(SOUNDS.aim, 1.5 + angle / 90);
    this.angle = angle;
  }

  launch(): void {
    if (nextBird(this.#shell.session.shown.state.birds)) this.#shell.input.send({ launch: this.angle });
  }

  /** Reads the angle out once it has stopped turning. */
  speak(): void {
    const { input, text, session } = this.#shell;
    if (this.angle === this.#spokenAngle || this.drag || input.isHeld('up') || input.isHeld('down')) return;
    this.#spokenAngle = this.angle;
    if (session.live) text.announce(text.get('aimed', { angle: this.angle }));
  }

  onPointer(phase: PointerPhase, to: Point): void {
    const { birds, pigs } = this.#shell.session.shown.state;
    const { pixel, width } = this.#camera;
    const bird = nextBird(birds);
    if (phase === 'down') this.drag = { from: to, angleBefore: this.angle };
    const { drag } = this;
    if (phase === 'up' || phase === 'cancel' || !bird) this.drag = undefined;
    if (!drag || !bird) return;

    const [pullX, pullY] = [drag.from.x - to.x, drag.from.y - to.y];
    if (phase !== 'cancel' && Math.hypot(pullX, pullY) > DEAD_ZONE * pixel) {
      drag.pulled = true;
      // Pulling back is the usual way. A drag toward the only side that has pigs can only mean "that way".
      const way = !pullX || pigs.some((pig) => pig.active && (pig.x - bird.x) * pullX >= 0) ? 1 : -1;
      this.#pointAlong(pullX * way, pullY * way);
      if (phase === 'up') this.launch();
    } else if (phase === 'up' && drag.pulled === undefined) {
      const { x, y } = this.#camera.place(bird);
      if (Math.hypot(to.x - x, to.y - y) < Math.max(BIRD_REACH * pixel, width * 0.6)) this.launch();
      else this.#pointAlong(to.x - x, to.y - y);
    } else if (drag.pulled) {
      drag.pulled = false;
      this.turnTo(drag.angleBefore);
    }
  }

  /** Aims along a direction on the screen, where y is down. */
  #pointAlong(x: number, y: number): void {
    const degrees = Math.atan2(-y, x) / RADIANS_PER_DEGREE;
    this.turnTo(degrees < -135 ? AIM.max : degrees);
  }
}
