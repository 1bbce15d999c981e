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

/** The angle of the next shot, in whole degrees, and every way to set and launch it. */
export class Aim {
  angle = FIRST_ANGLE;
  /** The press in hand. `pulled` is unset until it first leaves the dead zone, and false while it is back there. */
  drag?: Point & { angleBefore: number; pulled?: boolean };
  readonly #shell: BirdsShell;

  constructor(shell: BirdsShell) {
    this.#shell = shell;
  }

  turnTo(degrees: number): void {
    const angle = clamp(Math.round(degrees), AIM.min, AIM.max) + 0;
    if (angle !== this.angle) this.#shell.sound.play(SOUNDS.aim, 1.5 + angle / 90);
    this.angle = angle;
  }

  launch(): void {
    this.#shell.input.send({ launch: this.angle });
  }

  onPointer(phase: PointerPhase, { x, y }: Point, camera: Camera): void {
    const { birds, pigs } = this.#shell.session.shown.state;
    const bird = nextBird(birds);
    const deadZone = DEAD_ZONE * camera.pixel;
    const released = phase === 'up';
    if (phase === 'down') this.drag = { x, y, angleBefore: this.angle };
    const { drag } = this;
    if (released || phase === 'cancel') this.drag = undefined;
    if (!drag || !bird) return;

    const [pullX, pullY] = [drag.x - x, drag.y - y];
    if (phase !== 'cancel' && Math.hypot(pullX, pullY) > deadZone) {
      drag.pulled = true;
      // Pulling back is the usual way. A drag toward the only side that has pigs can only mean "that way".
      const way = pigs.some((pig) => pig.active && (pig.x - bird.x) * pullX >= 0) ? 1 : -1;
      this.#pointAlong(pullX * way, pullY * way);
      if (released) this.launch();
    } else if (drag.pulled !== undefined) {
      drag.pulled = false;
      this.turnTo(drag.angleBefore);
    } else if (released) {
      const at = camera.place(bird);
      if (Math.hypot(x - at.x, y - at.y) < deadZone + camera.width / 3) this.launch();
      else this.#pointAlong(x - at.x, y - at.y);
    }
  }

  /** Aims along a direction on the screen, where y is down. */
  #pointAlong(x: number, y: number): void {
    const degrees = Math.atan2(-y, x) / RADIANS_PER_DEGREE;
    this.turnTo(degrees < -135 ? AIM.max : degrees);
  }
}
