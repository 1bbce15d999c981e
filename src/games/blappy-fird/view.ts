import { clamp } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import type { Sprite } from '../../shell/draw/stage.js';
import type { Frame } from '../../shell/game.js';
import type { Shell } from '../../shell/shell.js';
import { BIRD_BOUNDS, drawBird, type Mood } from './bird-art.js';
import { Cues } from './cues.js';
import { BIRD, DEADLY_CENTRE_Y, FIELD, TUNING, type BlappyFirdState } from './rules.js';
import { WAVE_Y } from './scenery-art.js';
import { drawBackground, drawPillarPair, drawSea } from './scenery.js';
import { CRASH, HOP, POINT, SPLASH } from './sounds.js';

/** While it waits, the bird bobs through 30 px, there and back in 1.2 s. */
const BOB = { range: 30, periodMs: 1200 };
const FLAP_POSES = [0, 1, 2, 1];
const FLAP_POSE_MS = 70;
const SQUASH_MS = 160;
const POINT_MS = 600;
const MENU_BIRD = { x: FIELD.width / 2 + 6, y: 238, scale: 2.1 };
/** After a crash the bird is knocked up and drops into the sea. In px a second, and px a second squared. */
const TUMBLE = { kick: 160, gravity: 2600 };
const AFLOAT_Y = DEADLY_CENTRE_Y + 4;

export class BlappyFirdView {
  readonly #shell: Shell;
  readonly #cues = new Cues();
  /** How long the scenery has been moving at the classic speed. */
  #seconds = 0;
  #sinceHopMs = Infinity;
  #sinceCrashMs = Infinity;
  #splashed = true;
  /** Where the last point was scored, and how long ago. */
  #point = { y: 0, ms: POINT_MS };
  /** How far the bob had carried the bird when the run began. It eases away. */
  #bob = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  react({ type }: GameEvent, { bird }: BlappyFirdState): void {
    const { sound, effects, theme } = this.#shell;
    const { light, player, accent, cloud } = theme.colors;
    const [x, y] = [BIRD.centreX, bird.y + BIRD.centreY];
    if (type === 'hop') {
      this.#sinceHopMs = 0;
      sound.play(HOP);
      effects.burst(x - 16, y + 16, {
        colors: [cloud],
        count: 4,
        speed: 60,
        radius: 7,
        driftX: -170,
        driftY: 70,
        seconds: 0.4,
      });
    } else if (type === 'score') {
      sound.play(POINT);
      this.#point = { y, ms: 0 };
      effects.burst(x, y, { colors: [accent, light], count: 8, speed: 230, radius: 4, driftX: -120 });
    } else {
      this.#sinceCrashMs = 0;
      this.#splashed = false;
      sound.play(CRASH);
      effects.shake(6);
      effects.burst(x, y, { colors: [player, light], count: 16, speed: 280, radius: 6, gravity: 500, seconds: 0.8 });
    }
  }

  draw(frame: Frame<BlappyFirdState>): boolean {
    const shell = this.#shell;
    const { state, screen, lag, elapsed, ghost } = frame;
    const { speed, gap } = TUNING[state.difficulty];
    if (!state.outcome && !shell.theme.calm) this.#seconds += (elapsed / 1000) * (speed / TUNING.normal.speed);
    this.#sinceHopMs += elapsed;
    this.#sinceCrashMs += elapsed;
    if (screen === 'playing' && elapsed && shell.choices.cues) this.#cues.follow(state, shell.sound);

    drawBackground(shell, this.#seconds);
    for (const { x, gapTop, drift } of state.pillars) drawPillarPair(shell, x + speed * lag, gapTop - drift * lag, gap);
    if (ghost) this.#drawFlying(ghost, lag, this.#sprite(1, ghost.outcome ? 'dazed' : 'keen'), 0.45);
    if (state.outcome) this.#drawFallen(state);
    else if (screen === 'menu' || screen === 'ready') this.#drawWaiting(frame);
    else this.#drawPlayer(frame);
    drawSea(shell, this.#seconds);
    shell.effects.draw();
    this.#drawPoint(frame);
    return !!state.outcome && !this.#splashed;
  }

  #sprite(pose: number, mood: Mood, scale = 1): Sprite {
    const { stage, theme, pictures } = this.#shell;
    const picture = pictures.get('player');
    const [left, top, width, height] = BIRD_BOUNDS.map((length) => length * scale);
    return stage.sprite(`bird${pose}${mood}${scale}`, [left, top, width, height], (pen) => {
      pen.context.scale(scale, scale);
      if (picture) pen.picture(picture, -BIRD.width / 2, -BIRD.centreY, BIRD.width, BIRD.height);
      else drawBird(pen, theme.colors, pose, mood);
    });
  }

  /** A point comes every second, so its "+1" is a sprite rather than text drawn on each frame. */
  #drawPoint({ state, elapsed }: Frame<BlappyFirdState>): void {
    const { stage, theme } = this.#shell;
    const age = (this.#point.ms += elapsed) / POINT_MS;
    if (age >= 1 || state.outcome || !state.score) return;
    const sprite = stage.sprite('point', [-24, -18, 48, 36], (pen) => pen.text('+1', 0, 0, 26));
    const [rise, scaleX] = theme.calm ? [0, 1] : [32 * age, Math.min(1, 0.4 + 5 * age, 4 * (1 - age))];
    stage.stamp(sprite, BIRD.centreX + 4, this.#point.y - 46 - rise, { scaleX });
  }

  #drawWaiting({ screen, time }: Frame<BlappyFirdState>): void {
    const { stage } = this.#shell;
    const pose = FLAP_POSES[Math.floor(time / (1.5 * FLAP_POSE_MS)) % FLAP_POSES.length];
    const mood = time % 3000 > 2860 ? 'blinking' : 'keen';
    this.#bob = (Math.sin((2 * Math.PI * time) / BOB.periodMs) * BOB.range) / 2;
    if (screen === 'menu')
      stage.blit(this.#sprite(pose, mood, MENU_BIRD.scale), MENU_BIRD.x, MENU_BIRD.y + this.#bob / 2);
    else stage.blit(this.#sprite(pose, mood), BIRD.centreX, BIRD.startTop + BIRD.centreY + this.#bob);
  }

  #drawPlayer({ state, lag, elapsed }: Frame<BlappyFirdState>): void {
    const flapping = state.bird.velocity < 2 && this.#sinceHopMs < Infinity;
    const pose = flapping ? FLAP_POSES[(2 + Math.floor(this.#sinceHopMs / FLAP_POSE_MS)) % FLAP_POSES.length] : 0;
    const stretch = 0.2 * Math.max(0, 1 - this.#sinceHopMs / SQUASH_MS);
    this.#bob *= Math.max(0, 1 - elapsed / 60);
    this.#drawFlying(state, lag, this.#sprite(pose, 'keen'), 1, stretch, this.#bob);
  }

  #drawFlying({ bird }: BlappyFirdState, lag: number, sprite: Sprite, opacity: number, stretch = 0, offset = 0): void {
    const y = bird.y + BIRD.centreY - bird.velocity * lag + offset;
    const degrees = clamp(bird.velocity * 3, -20, 28);
    this.#shell.stage.stamp(sprite, BIRD.centreX, y, {
      degrees,
      scaleX: 1 - stretch / 2,
      scaleY: 1 + stretch,
      opacity,
    });
  }

  #drawFallen({ bird }: BlappyFirdState): void {
    const { stage, sound, effects, theme } = this.#shell;
    const seconds = Math.min(this.#sinceCrashMs / 1000, 9);
    const y = Math.min(AFLOAT_Y, bird.y + BIRD.centreY + ((TUMBLE.gravity * seconds) / 2 - TUMBLE.kick) * seconds);
    if (y >= DEADLY_CENTRE_Y && !this.#splashed) {
      const { ground, cloud } = theme.colors;
      this.#splashed = true;
      sound.play(SPLASH);
      const drops = {
        colors: [ground, cloud],
        count: 18,
        speed: 170,
        radius: 6,
        driftY: -260,
        gravity: 1100,
        seconds: 0.7,
      };
      effects.burst(BIRD.centreX, WAVE_Y, drops);
    }
    const degrees = this.#splashed ? -24 : -seconds * 700;
    stage.stamp(this.#sprite(0, 'dazed'), BIRD.centreX, this.#splashed ? AFLOAT_Y : y, { degrees });
  }
}
