import { clamp, type Point } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import { RADIANS_PER_DEGREE } from '../../engine/trig.js';
import { oval } from '../../shell/draw/pen.js';
import type { Pose } from '../../shell/draw/stage.js';
import type { Frame } from '../../shell/game.js';
import { Aim, DEAD_ZONE } from './aim.js';
import { Camera } from './camera.js';
import { FIGURE_INTERVALS, FIGURE_SIZE, FIGURES, type Figure } from './figures.js';
import type { BirdsRun, BirdsShell } from './game.js';
import { arcOf, Trail } from './marks.js';
import { BLAST_RADIUS, climbAt, levelOf, spareBirds, TICKS_PER_SECOND } from './rules.js';
import type { BirdState, PythonBirdsState, Target } from './rules.js';
import { BIRDS } from './rules/kinds.js';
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
  readonly camera = new Camera();
  readonly aim: Aim;
  readonly #shell: BirdsShell;
  readonly #trail = new Trail();
  #time = 0;
  /** Where the python is, when it last threw, and the last thing that happened, with its place. */
  perch!: Point;
  #thrownAt = -Infinity;
  #last?: Point & { time: number; type: string };
  /** When each bird or pig was knocked out. */
  readonly #fallen = new Map<BirdState | Target, number>();
  /** The targets with nothing beneath them, worked out again after each hit. */
  #floating?: Target[];

  constructor(shell: BirdsShell) {
    this.#shell = shell;
    this.aim = new Aim(shell, this.camera);
  }

  show(run: BirdsRun): void {
    const { session, theme } = this.#shell;
    const level = levelOf(run.settings.level);
    const [, x, y] = level.birds[0];
    this.camera.open(level, run === session.run && !run.tick && !theme.calm ? SLIDE_IN : 0);
    this.#trail.restart(run.state);
    this.perch = { x, y };
    this.#last = this.#floating = undefined;
    this.#fallen.clear();
  }

  react({ type, x = 0, y = 0, value }: GameEvent, state: PythonBirdsState): void {
    const { sound, effects, theme, text } = this.#shell;
    const { size, pixel } = this.camera;
    const { colors } = theme;
    sound.play(SOUNDS[type]);
    if (type === 'won' || type === 'lost') return;
    const at = this.camera.home({ x, y });
    const color = colors[type] ?? colors.yellow;
    const blast = type === 'bomb';
    this.#last = { x, y, type, time: this.#time };
    this.#floating = undefined;
    if (type === 'launch') {
      this.#thrownAt = this.#time;
      this.#trail.restart(state);
    } else if (value) {
      effects.pop(
        at.x,
        at.y - size / 2,
        text.number(value),
        Math.max(size * (type === 'pig' ? 0.6 : 0.35), 12 * pixel),
      );
      effects.shake(blast ? 7 : 2);
    }
    effects.burst(at.x, at.y, {
      colors: [color, blast ? colors.player : color, colors.light],
      count: blast ? 30 : value && type !== 'launch' ? 15 : 8,
      // The fire reaches as far as the blast does.
      speed: size * (blast ? (2 * BLAST_RADIUS) / FIGURE_INTERVALS : 3),
      radius: size * (blast ? 0.55 : 0.16),
      gravity: blast ? 0 : size * 5,
    });
  }

  draw({ state, screen, lag, time, elapsed }: Frame<PythonBirdsState>): boolean {
    const shell = this.#shell;
    const { camera, aim } = this;
    const { calm } = shell.theme;
    const asText = shell.attributes.values.renderer === 'text';
    const next = nextBird(state.birds);
    const aiming = next && (screen === 'playing' || screen === 'paused');
    const arc = aiming ? arcOf(next, aim.angle, shell.session.shown.settings.difficulty) : [];
    const readOut = aiming ? `${shell.text.number(aim.angle)}\u00b0` : '';
    const flying = state.awake.map((index) => state.birds[index]).filter((bird) => bird.flight && bird.active);
    const recent = this.#last && time - this.#last.time < AFTERMATH_MS ? this.#last : undefined;
    this.#time = time;
    this.#trail.extend(state);
    aim.speak();
    camera.fit(shell);
    if (asText) {
      drawText(shell, camera, state, [...this.#trail.dots, ...arc], readOut);
      return false;
    }

    const moving = camera.follow(shell, calm || aim.drag ? undefined : (flying.at(-1) ?? recent), elapsed);
    drawScenery(shell, camera);
    for (const dot of this.#trail.dots) this.#put('dot', camera.place(dot), { scaleX: 0.5, opacity: 0.7 });
    this.#drawTargets(state, flying, screen === 'menu' || (state.outcome === 'lost' && !!recent));
    for (const dot of arc) this.#put('dot', camera.place(dot));
    this.#drawPython(next, readOut);
    for (const bird of flying) this.#drawFlying(bird, (state.tick - 1 - lag) / TICKS_PER_SECOND);
    this.#drawFallen(state);
    shell.stage.pen.at(camera.panX, camera.panY, 0, camera.zoom, () => shell.effects.draw());
    this.#drawQueue(spareBirds(state).slice(1));
    this.#drawDrag();
    return moving || !!recent;
  }

  /** Draws a figure at a place on the field. By default it is as wide as the camera shows it. */
  #put(figure: Figure, { x, y }: Point, pose: Pose = {}, upset = false, width = 0): void {
    const { stage, theme, pictures } = this.#shell;
    const { size, zoom, closeZoom, pixel } = this.camera;
    const shown = width || Math.max(size * zoom, (figure === 'dot' ? 36 : 5) * pixel);
    // A sprite is painted for each end of the zoom, and scaled in between.
    const painted = width || figure === 'dot' || zoom === 1 ? shown : Math.max(size * closeZoom, 5 * pixel);
    const unit = Math.ceil(painted) / FIGURE_SIZE;
    const reach = (figure === 'dot' ? 8 : figure === 'python' ? 96 : 48) * unit;
    const sprite = stage.sprite(`${figure}${upset}${unit}`, [-reach, -reach, 2 * reach, 2 * reach], (pen) =>
      pen.at(0, 0, 0, unit, () => {
        const picture = figure in BIRDS && pictures.get('player');
        if (picture) pen.picture(picture, -23, -23, 46, 46);
        else FIGURES[figure](pen, theme.colors, upset);
      }),
    );
    const scale = shown / painted;
    const { scaleX = 1, scaleY = scaleX } = pose;
    if (scale === 1 && !Object.keys(pose).length) stage.blit(sprite, x, y);
    else stage.stamp(sprite, x, y, { ...pose, scaleX: scaleX * scale, scaleY: scaleY * scale });
  }

  /** Pigs wince at a bird that comes near, and rock with glee on the menu and when they have won. */
  #drawTargets({ obstacles, pigs, interval }: PythonBirdsState, flying: BirdState[], gleeful: boolean): void {
    const { camera } = this;
    const targets = [...obstacles, ...pigs].filter(({ active }) => active);
    const holds = (above: Target, { x, y }: Target): boolean =>
      Math.abs(x - above.x) < interval && y < above.y && above.y - y < 1.6 * interval;
    this.#floating ??= targets.filter((one) => one.y > 1.2 * interval && !targets.some((other) => holds(one, other)));
    for (const target of this.#floating) this.#put('cloud', camera.place(target));
    for (const target of targets) {
      const isPig = target.kind === 'pig';
      const scared = isPig && flying.some(({ x, y }) => Math.hypot(x - target.x, y - target.y) < 6 * interval);
      const pose = isPig && gleeful ? { degrees: 6 * Math.sin(this.#time / 160 + target.x) } : {};
      this.#put(target.kind, camera.place(target), pose, scared);
    }
  }

  #drawPython(next: BirdState | undefined, readOut: string): void {
    const { camera, aim } = this;
    const { stage, theme, session } = this.#shell;
    const since = Math.min(1, (this.#time - this.#thrownAt) / AFTERMATH_MS);
    const wobble = theme.calm ? 0 : 0.3 * Math.cos(since * 20) * (1 - since) ** 3;
    const breath = session.screen === 'menu' ? 0.03 * Math.sin(this.#time / 300) : 0;
    const stretch = aim.drag?.pulled ? -0.1 : wobble + breath;
    const size = camera.size * camera.zoom;
    const { x, y } = (this.perch = next ? { x: next.x, y: next.y } : this.perch);
    const at = camera.place({ x, y });
    // The python is 1.5 figures high, and stretches from its foot.
    if (y * camera.metre > 1.7 * camera.size) this.#put('cloud', { x: at.x, y: at.y + size * 0.7 }, { scaleX: 1.5 });
    at.y -= 1.5 * size * stretch;
    this.#put('python', at, { scaleX: 1 - stretch / 2, scaleY: 1 + stretch }, since < 0.4);
    const arrived = theme.calm ? 1 : clamp(since * 5 - 0.5, 0, 1);
    if (next?.active) this.#put(next.kind, at, facing(readOut ? aim.angle : 0, arrived, 0.4));
    const textSize = Math.max(22, 17 * camera.pixel);
    if (readOut)
      stage.pen.text(
        readOut,
        Math.max(at.x - size / 3, stage.box.left + textSize * 1.3),
        at.y - size * 0.6 - textSize,
        textSize,
      );
  }

  /** A bird above the top of the field shows there, small, so that the player can follow it. */
  #drawFlying({ kind, flight }: BirdState, time: number): void {
    const { x, y } = this.camera.place(positionAt(flight!, time));
    const top = this.#shell.stage.box.top;
    const heading = Math.atan2(climbAt(flight!, time), flight!.vx) / RADIANS_PER_DEGREE;
    this.#put(kind, { x, y: y < top ? top + 14 : y }, facing(heading, y < top ? 0.5 : 1, 1));
  }

  /** Whoever has just been knocked out tumbles and fades. */
  #drawFallen({ birds, pigs }: PythonBirdsState): void {
    for (const actor of [...birds, ...pigs]) {
      if (actor.active) continue;
      // One that was out before this run came on show has no event to its name, and stays away.
      if (!this.#fallen.has(actor)) this.#fallen.set(actor, this.#last?.time ?? -Infinity);
      const age = (this.#time - this.#fallen.get(actor)!) / AFTERMATH_MS;
      if (age >= 1) continue;
      const { x, y } = this.camera.place(actor);
      const way = this.#shell.theme.calm ? 0 : actor.kind === 'pig' ? 1 : -0.5;
      const leap = this.camera.size * age * way;
      const pose = { degrees: 300 * age * way, opacity: Math.min(1, 2.5 - 2.5 * age) };
      this.#put(actor.kind, { x: x + leap, y: y - Math.abs(leap) * (5 - 5 * age) }, pose, true);
    }
  }

  /** The birds that wait their turn stand in the foreground, at one size for every level. */
  #drawQueue(birds: BirdState[]): void {
    const { stage, text } = this.#shell;
    const { groundY, pixel, lift } = this.camera;
    const width = Math.max(42, 32 * pixel);
    const y = (groundY + stage.box.bottom) / 2 + 7 + lift;
    const x = (place: number): number => stage.box.left + (place + 0.8) * width;
    birds.slice(0, QUEUE_LENGTH).forEach(({ kind }, place) => this.#put(kind, { x: x(place), y }, {}, false, width));
    const more = birds.length - QUEUE_LENGTH;
    if (more > 0) stage.pen.text(`+${text.number(more)}`, x(QUEUE_LENGTH), y, width / 2);
  }

  /** The band of a drag, and the ring to which it can return to call the shot off. */
  #drawDrag(): void {
    const { drag } = this.aim;
    if (drag?.pulled === undefined) return;
    const { stage, theme } = this.#shell;
    const { pixel } = this.camera;
    const { x, y } = drag.from;
    const arm = 5 * pixel;
    const cross = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x - arm} ${y + arm}L${x + arm} ${y - arm}`;
    const path = oval(x, y, DEAD_ZONE * pixel) + cross + (drag.pulled ? oval(drag.to.x, drag.to.y, arm) : '');
    stage.pen.line(path, theme.colors.ink, 5 * pixel);
    stage.pen.line(path, theme.colors.light, 2 * pixel);
  }
}

/** A bird that leans `share` of the way toward a heading. One that heads left is mirrored, not turned over. */
function facing(heading: number, scale: number, share: number): Pose {
  const left = Math.abs(heading) > 90;
  const tilt = left ? heading - 180 * Math.sign(heading) : heading;
  return { degrees: -tilt * share, scaleX: left ? -scale : scale, scaleY: scale };
}
