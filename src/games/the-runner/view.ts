import { clamp, lerp } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import type { Frame } from '../../shell/game.js';
import type { Shell } from '../../shell/shell.js';
import { bangSprite, pestSprite, runnerSprite, shadowSprite } from './figures.js';
import { drawGarden } from './garden.js';
import { gaitOf } from './poses.js';
import { ENEMIES, FIELD, GROUND_Y, RUNNER, TICK_MS, TICKS_PER_POINT, type TheRunnerState } from './rules.js';
import { CUES, SOUNDS } from './sounds.js';

const RUNNER_X = RUNNER.left + RUNNER.size / 2;
const SHADOW_Y = GROUND_Y - 2;
/** How much taller each event makes the runner for a moment. */
const STRETCH: Record<string, number | undefined> = { jump: 0.2, dive: 0.25, land: -0.22, duck: -0.15 };
const STRETCH_MS = 150;
/** How many grains of dust each event kicks up. */
const DUST: Record<string, number | undefined> = { jump: 5, land: 7, duck: 4 };
/** The ghost runs a little behind, or the runner would hide it. */
const GHOST = { behind: 30, opacity: 0.45 };
const MENU_SCALE = 2;

export class TheRunnerView {
  readonly #shell: Shell;
  #stretch = 0;
  #stretchMs = 0;
  /** Kept after the ghost's run has ended, to leave it behind where it fell. */
  #ghost?: TheRunnerState;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Forgets the last run. */
  clear(): void {
    this.#stretchMs = 0;
    this.#ghost = undefined;
  }

  react({ type, x = 0, y = 0 }: GameEvent, state: TheRunnerState): void {
    const { sound, effects, theme, choices, text } = this.#shell;
    const { accent, light, player, leaf } = theme.colors;
    const tones = SOUNDS[type] ?? (choices.cues && CUES[type]);
    if (tones) sound.play(tones);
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
      effects.burst(FIELD.width / 2, 160, {
        colors: [accent, player, leaf],
        count: 18,
        speed: 300,
        radius: 6,
        gravity: 300,
        seconds: 0.7,
      });
      effects.pop(FIELD.width / 2, 170, text.score(state.score), 54);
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

  draw(frame: Frame<TheRunnerState>): void {
    const { stage, theme, effects } = this.#shell;
    const { state, screen, lag, time } = frame;
    const { hit } = state;
    const onMenu = screen === 'menu';
    const ticks = onMenu ? time / TICK_MS : state.ticks - lag;
    const distance = onMenu ? ticks * state.speed : state.distance - state.speed * lag;
    drawGarden(this.#shell, theme.calm ? 0 : distance, onMenu ? 0 : ticks / TICKS_PER_POINT);
    if (onMenu) return this.#drawCast(ticks);
    this.#drawGhost(frame, distance);
    // A large bang behind the two shows where to look, and a small one over them where they touched.
    if (hit) stage.blit(bangSprite(this.#shell, theme.colors.light, 66, 12), hit.x, hit.y);
    this.#drawEnemies(frame);
    this.#drawRunner(frame);
    if (hit) stage.blit(bangSprite(this.#shell, theme.colors.accent, 12, 6), hit.x, hit.y);
    effects.draw();
  }

  #kickDust({ speed }: TheRunnerState, count: number): void {
    const { effects, theme } = this.#shell;
    const dust = {
      colors: [theme.colors.cloud],
      count,
      speed: 12 * count,
      radius: 6,
      driftX: -30 * speed,
      driftY: -40,
      seconds: 0.4,
    };
    effects.burst(RUNNER_X - 12, GROUND_Y - 5, dust);
  }

  /** The menu: the runner and both pests, large, on either side of the Play button. */
  #drawCast(ticks: number): void {
    const shell = this.#shell;
    const { stage } = shell;
    stage.blit(shadowSprite(shell, MENU_SCALE), 140, GROUND_Y);
    stage.blit(runnerSprite(shell, 'running', ticks, false, MENU_SCALE), 140, GROUND_Y + 2);
    stage.blit(pestSprite(shell, 'snail', ticks, MENU_SCALE), 626, GROUND_Y - 54);
    stage.blit(pestSprite(shell, 'fly', ticks, MENU_SCALE), 640, 246 + 8 * Math.sin(ticks / 14));
  }

  #drawGhost({ ghost: racing, lag }: Frame<TheRunnerState>, distance: number): void {
    const ghost = (this.#ghost = racing ?? this.#ghost);
    if (!ghost) return;
    const { player, ticks, outcome } = ghost;
    const x = RUNNER_X - GHOST.behind - (racing ? 0 : distance - ghost.distance);
    if (x < -FIELD.width) return;
    const y = GROUND_Y - lerp(player.lift, player.lastLift, racing ? lag : 0);
    this.#shell.stage.stamp(runnerSprite(this.#shell, gaitOf(player), ticks, !!outcome), x, y, {
      opacity: GHOST.opacity,
    });
  }

  #drawEnemies({ state: { enemies, speed, ticks }, lag }: Frame<TheRunnerState>): void {
    const shell = this.#shell;
    const { stage } = shell;
    for (const { kind, x: latest } of enemies) {
      const { y, width } = ENEMIES[kind];
      let x = latest + speed * lag;
      // Where more than the field is on screen, an enemy hurries over the margin, and never appears from thin air.
      x += (stage.box.right - FIELD.width) * clamp((x - FIELD.width / 2) / (FIELD.width / 2), 0, 1);
      x += stage.box.left * clamp(-x / width, 0, 1);
      if (kind === 'fly') stage.blit(shadowSprite(shell), x + width / 2, SHADOW_Y);
      stage.blit(pestSprite(shell, kind, ticks), x, y);
    }
  }

  #drawRunner({ state, lag, elapsed }: Frame<TheRunnerState>): void {
    const shell = this.#shell;
    const { stage, theme } = shell;
    const { player, ticks, hit } = state;
    const lift = lerp(player.lift, player.lastLift, lag);
    const sprite = runnerSprite(shell, gaitOf(player), ticks, !!hit);
    const stretch = hit || theme.calm ? 0 : (this.#stretch * this.#stretchMs) / STRETCH_MS;
    this.#stretchMs = Math.max(0, this.#stretchMs - elapsed);

    if (lift) stage.stamp(shadowSprite(shell), RUNNER_X, SHADOW_Y, { scaleX: 1 - lift / 220 });
    else stage.blit(shadowSprite(shell), RUNNER_X, SHADOW_Y);
    if (stretch) stage.stamp(sprite, RUNNER_X, GROUND_Y - lift, { scaleX: 1 - stretch * 0.7, scaleY: 1 + stretch });
    else stage.blit(sprite, RUNNER_X, GROUND_Y - lift);
  }
}
