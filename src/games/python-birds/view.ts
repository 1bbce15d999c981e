import { clamp, type Point } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import { RADIANS_PER_DEGREE } from '../../engine/trig.js';
import type { Frame } from '../../shell/game.js';
import type { Aim } from './aim.js';
import type { Camera } from './camera.js';
import { FIGURE_INTERVALS, type Figure } from './figures.js';
import type { BirdsRun, BirdsShell } from './game.js';
import { arcOf, DOT_SECONDS } from './marks.js';
import { drawFigure, facing, type Look } from './painter.js';
import { BLAST_RADIUS, climbAt, levelOf, spareBirds, TICKS_PER_SECOND } from './rules.js';
import type { BirdState, PythonBirdsState, Target } from './rules.js';
import { nextBird, positionAt } from './rules/model.js';
import { drawScenery } from './scenery.js';
import { SOUNDS } from './sounds.js';
import { drawText } from './text-view.js';

/** How long a throw wobbles, what was hit tumbles, and the camera stays on it. */
const AFTERMATH_MS = 800;
const SLIDE_IN = 140;

export interface View {
  show(run: BirdsRun): void;
  react(event: GameEvent, state: PythonBirdsState): void;
  draw(frame: Frame<PythonBirdsState>): boolean;
}

/** Draws a level, and answers what happens in it. */
export function createView(shell: BirdsShell, camera: Camera, aim: Aim): View {
  const { stage, theme, session, text, effects } = shell;
  /** When each bird or pig was knocked out. */
  const fallen = new WeakMap<object, number>();
  let now = 0;
  let score = 0;
  /** Where the last shot went, and the time in the run up to which that is noted. */
  let trail: Point[] = [];
  let trailTime = 0;
  /** Where the python holds its bird. */
  let perch: Point;
  let thrownAt = -AFTERMATH_MS;
  /** Where and when the last thing happened. */
  let last: (Point & { time: number }) | undefined;
  /** The targets with nothing beneath them, worked out again after each hit. */
  let floating: Target[] | undefined;

  const put = (figure: Figure, at: Point, look?: Look): void => drawFigure(shell, figure, at, camera.width, look);
  /** From 0 at that time to 1 when its aftermath is over. */
  const since = (time: number): number => Math.min(1, (now - time) / AFTERMATH_MS);

  function restartTrail({ tick }: PythonBirdsState): void {
    trail = [];
    trailTime = tick / TICKS_PER_SECOND;
  }

  /** Pigs stare at a bird that comes near, and rock with glee on the menu and when they have won. */
  function drawTargets({ obstacles, pigs, interval, outcome }: PythonBirdsState, flying: BirdState[]): void {
    const targets = [...obstacles, ...pigs].filter(({ active }) => active);
    const gleeful = !theme.calm && (session.screen === 'menu' || outcome);
    const near = (others: Point[], x: number, y: number, intervals: number): boolean =>
      others.some((other) => Math.hypot(other.x - x, other.y - y) < intervals * interval);
    floating ??= targets.filter(({ x, y }) => y > interval && !near(targets, x, y - interval, 0.8));
    for (const target of floating) put('cloud', camera.place(target));
    for (const target of targets) {
      const { kind, x, y } = target;
      const mood = kind === 'pig' && {
        upset: near(flying, x, y, 6),
        degrees: gleeful ? 6 * Math.sin(now / 160 + x) : 0,
      };
      put(kind, camera.place(target), mood || {});
    }
  }

  function drawPython(next: BirdState | undefined, readOut: string): void {
    const { width, pixel } = camera;
    const age = theme.calm ? 1 : since(thrownAt);
    const stretch = aim.drag?.pulled ? -0.1 : 0.3 * Math.cos(age * 20) * (1 - age) ** 3;
    if (next) perch = { ...next };
    const { x, y } = camera.place(perch);
    // The python is 1.5 figures high, and stretches from its foot.
    const head = { x, y: y - 1.5 * width * stretch };
    if (camera.groundY - y > 1.7 * width) put('cloud', { x, y: y + width });
    put('python', head, { scaleX: 1 - stretch, scaleY: 1 + stretch });
    if (next?.active) put(next.kind, head, facing(readOut ? aim.angle : 0, clamp(age * 5 - 0.5, 0, 1), 0.4));
    stage.pen.text(readOut, x, y - width * 0.7 - 16 * pixel, Math.max(22, 17 * pixel));
  }

  /** A bird above the top of the field shows there, small, so that the player can follow it. */
  function drawFlying({ kind, flight }: BirdState, time: number): void {
    const { x, y } = camera.place(positionAt(flight!, time));
    const { top } = stage.box;
    const heading = Math.atan2(climbAt(flight!, time), flight!.vx) / RADIANS_PER_DEGREE;
    put(kind, { x, y: y < top ? top + 14 : y }, facing(heading, y < top ? 0.5 : 1, 1));
  }

  /** Whoever has just been knocked out tumbles away. One that was out before the run came on show stays away. */
  function drawFallen(actor: BirdState | Target): void {
    if (!fallen.has(actor)) fallen.set(actor, last?.time ?? -AFTERMATH_MS);
    const age = since(fallen.get(actor)!);
    const { x, y } = camera.place(actor);
    const leap = camera.width * age;
    const look = { degrees: 300 * age, scaleX: 1 - age ** 4, upset: true };
    if (age < 1 && !theme.calm) put(actor.kind, { x: x + leap, y: y - leap * (5 - 5 * age) }, look);
  }

  /** The birds that wait their turn stand in the foreground, at one size for every level. */
  function drawQueue(birds: BirdState[], width: number): void {
    const { left, bottom } = stage.box;
    const y = (camera.groundY + bottom) / 2 + 9;
    birds.forEach(
      ({ kind }, place) => place && drawFigure(shell, kind, { x: left + (place - 0.3) * width * 1.1, y }, width),
    );
  }

  return {
    show(run) {
      const level = levelOf(run.settings.level);
      const [, x, y] = level.birds[0];
      camera.open(level, run === session.run && !run.tick && !theme.calm ? SLIDE_IN : 0);
      restartTrail(run.state);
      perch = { x, y };
      score = run.score;
      last = floating = undefined;
    },

    react({ type, x, y = 0 }, state) {
      const { width } = camera;
      const { colors } = theme;
      shell.sound.play(SOUNDS[type]);
      if (x === undefined) return;
      const at = camera.place({ x, y });
      const blast = type === 'bomb';
      last = { x, y, time: now };
      floating = undefined;
      if (type === 'launch') {
        thrownAt = now;
        restartTrail(state);
      }
      // One number for all that a tick scored, or a blast would bury itself in them.
      if (state.score > score) {
        effects.pop(at.x, at.y - width * (blast ? 2.5 : 1), text.number(state.score - score), 16 + width / 3);
        effects.shake(blast ? 7 : 2);
      }
      score = state.score;
      effects.burst(at.x, at.y, {
        colors: [colors[type] ?? colors.yellow, blast ? colors.player : colors.light],
        count: blast ? 30 : 12,
        // The fire reaches as far as the blast does.
        speed: width * (blast ? (2 * BLAST_RADIUS) / FIGURE_INTERVALS : 3),
        radius: width * (blast ? 0.55 : 0.16),
        gravity: width * 4,
      });
    },

    draw({ state, screen, lag, time, elapsed }) {
      const { drag, angle } = aim;
      const next = nextBird(state.birds);
      const aiming = next && (screen === 'playing' || screen === 'paused');
      const arc = aiming ? arcOf(next, angle, session.shown.settings.difficulty) : [];
      const readOut = aiming ? `${text.number(angle)}\u00b0` : '';
      const flying = state.awake.map((index) => state.birds[index]).filter((bird) => bird.flight);
      const runTime = (state.tick - 1 - lag) / TICKS_PER_SECOND;
      const asText = shell.attributes.values.renderer === 'text';
      now = time;
      const recent = last && since(last.time) < 1 ? last : undefined;
      const moving = camera.follow(
        shell,
        theme.calm || asText || drag ? undefined : (flying.at(-1) ?? recent),
        elapsed,
      );
      const smallWidth = Math.max(40, 30 * camera.pixel);
      for (; trailTime < runTime; trailTime += DOT_SECONDS) {
        for (const { flight } of flying.slice(-3)) trail.push(positionAt(flight!, trailTime));
      }

      if (asText) {
        drawText(shell, camera, state, [...trail, ...arc], readOut);
      } else {
        drawScenery(shell, camera);
        for (const dot of trail) drawFigure(shell, 'dot', camera.place(dot), smallWidth / 2);
        drawTargets(state, flying);
        for (const dot of arc) drawFigure(shell, 'dot', camera.place(dot), smallWidth);
        drawPython(next, readOut);
        for (const bird of flying) drawFlying(bird, runTime);
        for (const actor of [...state.birds, ...state.pigs]) if (!actor.active) drawFallen(actor);
        if (screen !== 'menu') drawQueue(spareBirds(state).slice(0, 20), smallWidth);
        effects.draw();
      }
      // A drag that comes back to the cross is called off.
      if (drag?.pulled !== undefined) stage.pen.text('\u00d7', drag.x, drag.y, smallWidth);
      return moving || !!recent;
    },
  };
}
