import { clamp, type Point } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import { RADIANS_PER_DEGREE } from '../../engine/trig.js';
import type { Frame } from '../../shell/game.js';
import { Aim } from './aim.js';
import { Camera } from './camera.js';
import { FIGURE_INTERVALS, type Figure } from './figures.js';
import type { BirdsRun, BirdsShell } from './game.js';
import { arcOf, Trail } from './marks.js';
import { drawFigure, facing, type Look } from './painter.js';
import { BLAST_RADIUS, climbAt, levelOf, spareBirds, TICKS_PER_SECOND } from './rules.js';
import type { BirdState, PythonBirdsState, Target } from './rules.js';
import { nextBird, positionAt } from './rules/model.js';
import { drawScenery } from './scenery.js';
import { SOUNDS } from './sounds.js';
import { drawText } from './text-view.js';

/** How long a throw wobbles, what was hit tumbles, and the camera stays on it. */
const AFTERMATH_MS = 800;
const SLIDE_IN = -140;
const QUEUE_LENGTH = 4;

/** Draws a level, and answers what happens in it. */
export class View {
  readonly #shell: BirdsShell;
  readonly #camera = new Camera();
  readonly #trail = new Trail();
  readonly aim: Aim;
  #time = 0;
  #score = 0;
  /** Where the python holds its bird. */
  #perch!: Point;
  #thrownAt = -Infinity;
  /** Where and when the last thing happened. */
  #last?: Point & { time: number };
  /** When each bird or pig was knocked out. */
  readonly #fallen = new WeakMap<object, number>();
  /** The targets with nothing beneath them, worked out again after each hit. */
  #floating?: Target[];

  constructor(shell: BirdsShell) {
    this.#shell = shell;
    this.aim = new Aim(shell, this.#camera);
  }

  show(run: BirdsRun): void {
    const { session, theme } = this.#shell;
    const level = levelOf(run.settings.level);
    const [, x, y] = level.birds[0];
    this.#camera.open(level, run === session.run && !run.tick && !theme.calm ? SLIDE_IN : 0);
    this.#trail.restart(run.state);
    this.#perch = { x, y };
    this.#score = run.score;
    this.#last = this.#floating = undefined;
  }

  react({ type, x, y = 0 }: GameEvent, state: PythonBirdsState): void {
    const { sound, effects, theme, text } = this.#shell;
    const { size, pixel, closeZoom } = this.#camera;
    const { colors } = theme;
    sound.play(SOUNDS[type]);
    if (x === undefined) return;
    const at = this.#camera.home({ x, y });
    const blast = type === 'bomb';
    this.#last = { x, y, time: this.#time };
    this.#floating = undefined;
    if (type === 'launch') {
      this.#thrownAt = this.#time;
      this.#trail.restart(state);
    }
    // One number for all that a tick scored, or a blast would bury itself in them.
    if (state.score > this.#score) {
      effects.pop(
        at.x,
        at.y - size,
        text.number(state.score - this.#score),
        Math.max(0.6 * size, (16 * pixel) / closeZoom),
      );
      effects.shake(blast ? 7 : 2);
    }
    this.#score = state.score;
    effects.burst(at.x, at.y, {
      colors: [colors[type] ?? colors.yellow, blast ? colors.player : colors.light],
      count: blast ? 30 : 12,
      // The fire reaches as far as the blast does.
      speed: size * (blast ? (2 * BLAST_RADIUS) / FIGURE_INTERVALS : 3),
      radius: size * (blast ? 0.55 : 0.16),
      gravity: size * 4,
    });
  }

  draw({ state, screen, lag, time, elapsed }: Frame<PythonBirdsState>): boolean {
    const shell = this.#shell;
    const camera = this.#camera;
    const { aim } = this;
    const { stage, theme, session, text, effects } = shell;
    const next = nextBird(state.birds);
    const aiming = next && (screen === 'playing' || screen === 'paused');
    const arc = aiming ? arcOf(next, aim.angle, session.shown.settings.difficulty) : [];
    const readOut = aiming ? `${text.number(aim.angle)}\u00b0` : '';
    const flying = state.awake.map((index) => state.birds[index]).filter((bird) => bird.flight);
    const recent = this.#last && time - this.#last.time < AFTERMATH_MS ? this.#last : undefined;
    this.#time = time;
    this.#trail.extend(state);
    aim.speak();
    camera.fit(shell);
    if (shell.attributes.values.renderer === 'text') {
      camera.follow(shell, undefined, Infinity);
      drawText(shell, camera, state, [...this.#trail.dots, ...arc], readOut);
      return false;
    }

    const moving = camera.follow(shell, theme.calm || aim.drag ? undefined : (flying.at(-1) ?? recent), elapsed);
    const dotWidth = Math.max(40, 34 * camera.pixel);
    drawScenery(shell, camera);
    for (const dot of this.#trail.dots) this.#put('dot', camera.place(dot), { width: dotWidth / 2 });
    this.#drawTargets(state, flying, !theme.calm && (screen === 'menu' || state.outcome === 'lost'));
    for (const dot of arc) this.#put('dot', camera.place(dot), { width: dotWidth });
    this.#drawPython(next, readOut);
    for (const bird of flying) this.#drawFlying(bird, (state.tick - 1 - lag) / TICKS_PER_SECOND);
    for (const actor of [...state.birds, ...state.pigs]) if (!actor.active) this.#drawFallen(actor);
    stage.pen.at(camera.panX, camera.panY, 0, camera.zoom, () => effects.draw());
    this.#drawQueue(spareBirds(state).slice(1));
    // A drag that comes back to the cross is called off.
    if (aim.drag?.pulled !== undefined) stage.pen.text('\u00d7', aim.drag.from.x, aim.drag.from.y, dotWidth);
    return moving || !!recent;
  }

  #put(figure: Figure, place: Point, look?: Look): void {
    drawFigure(this.#shell, this.#camera, figure, place, look);
  }

  /** Pigs stare at a bird that comes near, and rock with glee on the menu and when they have won. */
  #drawTargets({ obstacles, pigs, interval }: PythonBirdsState, flying: BirdState[], gleeful: boolean): void {
    const camera = this.#camera;
    const targets = [...obstacles, ...pigs].filter(({ active }) => active);
    const near = (others: Point[], x: number, y: number, intervals: number): boolean =>
      others.some((other) => Math.hypot(other.x - x, other.y - y) < intervals * interval);
    this.#floating ??= targets.filter(({ x, y }) => y > 1.2 * interval && !near(targets, x, y - 1.2 * interval, 0.8));
    for (const target of this.#floating) this.#put('cloud', camera.place(target));
    for (const target of targets) {
      const { kind, x, y } = target;
      const mood = { upset: near(flying, x, y, 6), degrees: gleeful ? 6 * Math.sin(this.#time / 160 + x) : 0 };
      this.#put(kind, camera.place(target), kind === 'pig' ? mood : {});
    }
  }

  #drawPython(next: BirdState | undefined, readOut: string): void {
    const camera = this.#camera;
    const { width, pixel } = camera;
    const { stage, theme } = this.#shell;
    const since = theme.calm ? 1 : Math.min(1, (this.#time - this.#thrownAt) / AFTERMATH_MS);
    const stretch = this.aim.drag?.pulled ? -0.1 : 0.3 * Math.cos(since * 20) * (1 - since) ** 3;
    if (next) this.#perch = { ...next };
    const at = camera.place(this.#perch);
    // The python is 1.5 figures high, and stretches from its foot.
    if (camera.groundY + camera.lift - at.y > 1.7 * width)
      this.#put('cloud', { x: at.x, y: at.y + width * 0.7 }, { scaleX: 1.5 });
    at.y -= 1.5 * width * stretch;
    this.#put('python', at, { scaleX: 1 - stretch / 2, scaleY: 1 + stretch, upset: since < 0.4 });
    if (next?.active) this.#put(next.kind, at, facing(readOut ? this.aim.angle : 0, clamp(since * 5 - 0.5, 0, 1), 0.4));
    stage.pen.text(readOut, at.x, at.y - width * 0.7 - 16 * pixel, Math.max(22, 17 * pixel));
  }

  /** A bird above the top of the field shows there, small, so that the player can follow it. */
  #drawFlying({ kind, flight }: BirdState, time: number): void {
    const { x, y } = this.#camera.place(positionAt(flight!, time));
    const { top } = this.#shell.stage.box;
    const heading = Math.atan2(climbAt(flight!, time), flight!.vx) / RADIANS_PER_DEGREE;
    this.#put(kind, { x, y: y < top ? top + 14 : y }, facing(heading, y < top ? 0.5 : 1, 1));
  }

  /** Whoever has just been knocked out tumbles and fades. One that was out before the run came on show stays away. */
  #drawFallen(actor: BirdState | Target): void {
    if (!this.#fallen.has(actor)) this.#fallen.set(actor, this.#last?.time ?? -Infinity);
    const age = (this.#time - this.#fallen.get(actor)!) / AFTERMATH_MS;
    if (age >= 1) return;
    const { x, y } = this.#camera.place(actor);
    const way = this.#shell.theme.calm ? 0 : actor.kind === 'pig' ? age : -age / 2;
    const leap = this.#camera.width * way;
    const look = { degrees: 300 * way, opacity: 2.5 - 2.5 * age, upset: true };
    this.#put(actor.kind, { x: x + leap, y: y - Math.abs(leap) * (5 - 5 * age) }, look);
  }

  /** The birds that wait their turn stand in the foreground, at one size for every level. */
  #drawQueue(birds: BirdState[]): void {
    const { stage, text } = this.#shell;
    const { groundY, pixel, lift } = this.#camera;
    const width = Math.max(40, 30 * pixel);
    const y = (groundY + stage.box.bottom) / 2 + 7 + lift;
    birds.slice(0, QUEUE_LENGTH + 1).forEach(({ kind }, place) => {
      const x = stage.box.left + (place + 0.7) * width * 1.1;
      if (place < QUEUE_LENGTH) this.#put(kind, { x, y }, { width });
      else stage.pen.text(`+${text.number(birds.length - place)}`, x, y, width / 2);
    });
  }
}
