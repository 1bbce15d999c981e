import { clamp, lerp } from '../../../engine/geometry.js';
import type { GameEvent } from '../../../engine/rules.js';
import type { Run } from '../../../engine/run.js';
import type { Frame, Scene, GameSound, View } from '../../../kit.js';
import { Camera } from './camera.js';
import { bangSprite, pestSprite, runnerSprite, shadowSprite } from './figures.js';
import { drawGarden } from './garden.js';
import { gaitOf } from '../art/poses.js';
import { ENEMIES, FIELD, GROUND_Y, RUNNER, TICK_MS, TICKS_PER_POINT, type TheRunnerState } from '../rules/index.js';

const RUNNER_X = RUNNER.left + RUNNER.size / 2;
const SHADOW_Y = GROUND_Y - 2;
/** How much taller each event makes the runner for a moment. */
const STRETCH: Record<string, number | undefined> = { jump: 0.2, dive: 0.25, land: -0.22, duck: -0.15 };
const STRETCH_MS = 150;
/** How many grains of dust each event kicks up. */
const DUST: Record<string, number | undefined> = { jump: 5, land: 7, duck: 4 };
/** The ghost runs a little behind, or the runner would hide it. */
const GHOST = { behind: 30, opacity: 0.45 };
/** The menu's figures are this much larger, and stand this far in from the sides, in a box as wide as the field. */
const CAST = { scale: 2, leastScale: 1.5, runner: 140, pests: 174 };

export class TheRunnerView implements View<TheRunnerState> {
  readonly #scene: Scene;
  readonly #sound: GameSound;
  /** The run's `speed` setting. */
  #pace = 1;
  /** How far the ground has scrolled on the stage, when the run had gone how far. */
  #ground = { scroll: 0, distance: 0 };
  #stretch = 0;
  #stretchMs = 0;
  /** Kept after the ghost's run has ended, to leave it behind where it fell. */
  #ghost?: TheRunnerState;

  constructor(scene: Scene, sound: GameSound) {
    this.#scene = scene;
    this.#sound = sound;
  }

  show({ settings }: Run<TheRunnerState>): void {
    this.#pace = settings.speed;
    this.#ground = { scroll: 0, distance: 0 };
    this.#stretchMs = 0;
    this.#ghost = undefined;
  }

  react(event: GameEvent, state: TheRunnerState): void {
    const { stage, effects, theme, text } = this.#scene;
    const { type } = event;
    const [x, y] = this.#cameraFor(state).locate(event.x ?? 0, event.y ?? 0);
    const { accent, light, player, leaf } = theme.colors;
    this.#sound.play(this.#sound.cues && type in ENEMIES ? `${type}Cue` : type);
    if (STRETCH[type]) [this.#stretch, this.#stretchMs] = [STRETCH[type], STRETCH_MS];
    if (DUST[type]) this.#kickDust(state, DUST[type]);
    if (type === 'pass') {
      effects.burst(x + 30, y, {
        colors: [accent, light],
        count: 5,
        speed: 120,
        radius: 3.5,
        driftX: -90,
        seconds: 0.4,
      });
    } else if (type === 'milestone') {
      const [middle, high] = [(stage.box.left + stage.box.right) / 2, Math.max(170, stage.box.top + 120)];
      effects.burst(middle, high - 10, {
        colors: [accent, player, leaf],
        count: 18,
        speed: 300,
        radius: 6,
        gravity: 300,
        seconds: 0.7,
      });
      effects.pop(middle, high, text.score(state.score), 54);
    } else if (type === 'crash') {
      effects.shake(6);
      effects.burst(x, y, {
        colors: [player, leaf, light],
        count: 16,
        speed: 280,
        radius: 5,
        driftY: -120,
        gravity: 700,
        seconds: 0.6,
      });
    }
  }

  advance({ state }: Frame<TheRunnerState>): void {
    this.#ground = { scroll: this.#scrollAt(state.distance, this.#cameraFor(state)), distance: state.distance };
  }

  draw(frame: Frame<TheRunnerState>): void {
    const { theme, effects } = this.#scene;
    const { state, screen, lag, time } = frame;
    const { hit } = state;
    const onMenu = screen === 'menu';
    const ticks = onMenu ? time / TICK_MS : state.ticks - lag;
    const distance = onMenu ? ticks * state.speed : state.distance - state.speed * lag;
    const camera = this.#cameraFor(state);
    drawGarden(this.#scene, theme.calm ? 0 : this.#scrollAt(distance, camera), onMenu ? 0 : ticks / TICKS_PER_POINT);
    if (onMenu) return this.#drawCast(ticks);
    this.#drawGhost(camera, frame, distance);
    // A large bang behind the two shows where to look, and a small one over them where they touched.
    if (hit) camera.draw(bangSprite(this.#scene, theme.colors.light, 66, 12), hit.x, hit.y);
    this.#drawEnemies(camera, frame);
    this.#drawRunner(camera, frame);
    if (hit) camera.draw(bangSprite(this.#scene, theme.colors.accent, 12, 6), hit.x, hit.y);
    effects.draw();
  }

  rehearse(frame: Frame<TheRunnerState>): void {
    this.draw({ ...frame, screen: 'playing' });
  }

  #cameraFor({ speed }: TheRunnerState): Camera {
    return new Camera(this.#scene.stage, speed * this.#pace);
  }

  /** The ground keeps step with the snails on it, however far the camera has drawn back. */
  #scrollAt(distance: number, { size }: Camera): number {
    return this.#ground.scroll + (distance - this.#ground.distance) * size;
  }

  #kickDust(state: TheRunnerState, count: number): void {
    const { effects, theme } = this.#scene;
    const dust = {
      colors: [theme.colors.cloud],
      count,
      speed: 12 * count,
      radius: 6,
      driftX: -30 * state.speed,
      driftY: -40,
      seconds: 0.4,
    };
    effects.burst(...this.#cameraFor(state).locate(RUNNER_X - 12, GROUND_Y - 5), dust);
  }

  /** The menu: the runner and both pests, large, on either side of the Play button. */
  #drawCast(ticks: number): void {
    const scene = this.#scene;
    const { stage } = scene;
    const [left, right] = [Math.max(0, stage.box.left), Math.min(FIELD.width, stage.box.right)];
    const share = (right - left) / FIELD.width;
    const scale = Math.max(CAST.leastScale, CAST.scale * share);
    const [runnerX, pestX] = [left + CAST.runner * share, right - CAST.pests * share];
    stage.blit(shadowSprite(scene, scale), runnerX, GROUND_Y);
    stage.blit(runnerSprite(scene, 'running', ticks, false, scale), runnerX, GROUND_Y + 2);
    stage.blit(pestSprite(scene, 'snail', ticks, scale), pestX, GROUND_Y - ENEMIES.snail.height * scale);
    stage.blit(pestSprite(scene, 'fly', ticks, scale), pestX, GROUND_Y - 84 * scale + 8 * Math.sin(ticks / 14));
  }

  #drawGhost(camera: Camera, { ghost: racing, lag }: Frame<TheRunnerState>, distance: number): void {
    const ghost = (this.#ghost = racing ?? this.#ghost);
    if (!ghost) return;
    const { player, ticks, outcome } = ghost;
    const x = RUNNER_X - GHOST.behind - (racing ? 0 : distance - ghost.distance);
    if (x < -FIELD.width) return;
    const y = GROUND_Y - lerp(player.lift, player.lastLift, racing ? lag : 0);
    camera.draw(runnerSprite(this.#scene, gaitOf(player), ticks, !!outcome), x, y, {
      opacity: GHOST.opacity,
    });
  }

  #drawEnemies(camera: Camera, { state: { enemies, speed, ticks }, lag }: Frame<TheRunnerState>): void {
    const scene = this.#scene;
    const { stage } = scene;
    for (const { kind, x: latest } of enemies) {
      const { y, width } = ENEMIES[kind];
      let x = latest + speed * lag;
      // Where more than the field is on screen, an enemy hurries over the margin, and never appears from thin air.
      x += Math.max(0, stage.box.right - FIELD.width) * clamp((x - FIELD.width / 2) / (FIELD.width / 2), 0, 1);
      x += Math.min(0, stage.box.left) * clamp(-x / width, 0, 1);
      if (kind === 'fly') camera.draw(shadowSprite(scene), x + width / 2, SHADOW_Y);
      camera.draw(pestSprite(scene, kind, ticks), x, y);
    }
  }

  #drawRunner(camera: Camera, { state, lag, elapsed }: Frame<TheRunnerState>): void {
    const scene = this.#scene;
    const { theme } = scene;
    const { player, ticks, hit } = state;
    const lift = lerp(player.lift, player.lastLift, lag);
    const sprite = runnerSprite(scene, gaitOf(player), ticks, !!hit);
    const stretch = hit || theme.calm ? 0 : (this.#stretch * this.#stretchMs) / STRETCH_MS;
    this.#stretchMs = Math.max(0, this.#stretchMs - elapsed);

    camera.draw(shadowSprite(scene), RUNNER_X, SHADOW_Y, lift ? { scaleX: 1 - lift / 220 } : undefined);
    const pose = stretch ? { scaleX: 1 - stretch * 0.7, scaleY: 1 + stretch } : undefined;
    camera.draw(sprite, RUNNER_X, GROUND_Y - lift, pose);
  }
}
