import { clamp } from '../../../engine/geometry.js';
import type { GameEvent } from '../../../engine/rules.js';
import type { Frame, Scene, GameSound, Sprite, View } from '../../../kit.js';
import { BIRD_BOUNDS, drawBird, type Mood } from '../art/bird.js';
import { BIRD, DEADLY_CENTRE_Y, TUNING, type BlappyFirdState } from '../rules/index.js';
import { WAVE_Y } from '../art/scenery.js';
import { drawBackground, drawPillarPair, drawSea } from './scenery.js';

/** While it waits, the bird bobs through 30 px, there and back in 1.2 s. */
const BOB = { range: 30, periodMs: 1200 };
const FLAP_POSES = [0, 1, 2, 1];
const OWN_BIRD_BOX = [-BIRD.width / 2, -BIRD.centreY, BIRD.width, BIRD.height] as const;
const FLAP_POSE_MS = 70;
const SQUASH_MS = 160;
const POINT_MS = 600;
const MENU_BIRD = { offCentre: 6, y: 238, scale: 2.1 };
/** After a crash the bird is knocked up and drops into the sea. In px a second, px a second squared, and seconds. */
const TUMBLE = { kick: 160, gravity: 2600, longest: 9 };
const AFLOAT_Y = DEADLY_CENTRE_Y + 4;

export class BlappyFirdView implements View<BlappyFirdState> {
  readonly #scene: Scene;
  readonly #sound: GameSound;
  /** How long the scenery has been moving at the classic speed. */
  #seconds = 0;
  #sinceHopMs = Infinity;
  #sinceCrashMs = Infinity;
  #splashed = true;
  /** Where the last point was scored, and how long ago. */
  #point = { y: 0, ms: POINT_MS };
  /** How far the bob had carried the bird when the run began. It eases away. */
  #bob = 0;

  constructor(scene: Scene, sound: GameSound) {
    this.#scene = scene;
    this.#sound = sound;
  }

  react({ type }: GameEvent, { bird }: BlappyFirdState): void {
    const { effects, theme } = this.#scene;
    const sound = this.#sound;
    const { light, player, accent, cloud } = theme.colors;
    const [x, y] = [BIRD.centreX, bird.y + BIRD.centreY];
    if (type === 'hop') {
      this.#sinceHopMs = 0;
      sound.play('hop');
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
      sound.play('score');
      this.#point = { y, ms: 0 };
      effects.burst(x, y, { colors: [accent, light], count: 8, speed: 230, radius: 4, driftX: -120 });
    } else {
      this.#sinceCrashMs = 0;
      this.#splashed = false;
      sound.play('crash');
      effects.shake(6);
      effects.burst(x, y, { colors: [player, light], count: 16, speed: 280, radius: 6, gravity: 500, seconds: 0.8 });
    }
  }

  advance({ state, elapsed }: Frame<BlappyFirdState>): boolean {
    const pace = TUNING[state.difficulty].speed / TUNING.normal.speed;
    if (!state.outcome && !this.#scene.theme.calm) this.#seconds += (elapsed / 1000) * pace;
    this.#sinceHopMs += elapsed;
    this.#sinceCrashMs += elapsed;
    this.#point.ms += elapsed;
    if (state.outcome && !this.#splashed && this.#fallenY(state) >= DEADLY_CENTRE_Y) this.#splash();
    return !!state.outcome && !this.#splashed;
  }

  draw(frame: Frame<BlappyFirdState>): void {
    const scene = this.#scene;
    const { state, screen, lag, ghost } = frame;
    const { speed, gap } = TUNING[state.difficulty];

    drawBackground(scene, this.#seconds);
    for (const { x, gapTop, drift } of state.pillars) drawPillarPair(scene, x + speed * lag, gapTop - drift * lag, gap);
    if (ghost) this.#drawFlying(ghost, lag, this.#sprite(1, ghost.outcome ? 'dazed' : 'keen'), 0.45);
    if (state.outcome) this.#drawFallen(state);
    else if (screen === 'menu' || screen === 'ready') this.#drawWaiting(frame);
    else this.#drawPlayer(frame);
    drawSea(scene, this.#seconds);
    scene.effects.draw();
    this.#drawPoint(state);
  }

  /** `flapStep` counts the poses of a flap. */
  #sprite(flapStep: number, mood: Mood, scale = 1): Sprite {
    const { stage, theme, pictures } = this.#scene;
    const own = pictures.cel('player', OWN_BIRD_BOX, flapStep);
    const pose = FLAP_POSES[flapStep % FLAP_POSES.length];
    const [left, top, width, height] = BIRD_BOUNDS.map((length) => length * scale);
    return stage.sprite(`${own?.key ?? pose + mood} ${scale}`, [left, top, width, height], (pen) => {
      pen.context.scale(scale, scale);
      if (own) own.paint(pen);
      else drawBird(pen, theme.colors, pose, mood, this.#scene.look);
    });
  }

  /** A point comes every second, so its "+1" is a sprite rather than text drawn on each frame. */
  #drawPoint(state: BlappyFirdState): void {
    const { stage, theme } = this.#scene;
    const age = this.#point.ms / POINT_MS;
    if (age >= 1 || state.outcome || !state.score) return;
    const sprite = stage.sprite('point', [-24, -18, 48, 36], (pen) => pen.text('+1', 0, 0, 26));
    const [rise, scaleX] = theme.calm ? [0, 1] : [32 * age, Math.min(1, 0.4 + 5 * age, 4 * (1 - age))];
    stage.stamp(sprite, BIRD.centreX + 4, this.#point.y - 46 - rise, { scaleX });
  }

  #drawWaiting({ screen, time }: Frame<BlappyFirdState>): void {
    const { stage } = this.#scene;
    const flapStep = Math.floor(time / (1.5 * FLAP_POSE_MS));
    const mood = time % 3000 > 2860 ? 'blinking' : 'keen';
    this.#bob = (Math.sin((2 * Math.PI * time) / BOB.periodMs) * BOB.range) / 2;
    if (screen === 'menu')
      stage.blit(
        this.#sprite(flapStep, mood, MENU_BIRD.scale),
        (stage.box.left + stage.box.right) / 2 + MENU_BIRD.offCentre,
        MENU_BIRD.y + this.#bob / 2,
      );
    else stage.blit(this.#sprite(flapStep, mood), BIRD.centreX, BIRD.startTop + BIRD.centreY + this.#bob);
  }

  #drawPlayer({ state, lag, elapsed }: Frame<BlappyFirdState>): void {
    const flapping = state.bird.velocity < 2 && this.#sinceHopMs < Infinity;
    const flapStep = flapping ? 2 + Math.floor(this.#sinceHopMs / FLAP_POSE_MS) : 0;
    const stretch = 0.2 * Math.max(0, 1 - this.#sinceHopMs / SQUASH_MS);
    this.#bob *= Math.max(0, 1 - elapsed / 60);
    this.#drawFlying(state, lag, this.#sprite(flapStep, 'keen'), 1, stretch, this.#bob);
  }

  #drawFlying({ bird }: BlappyFirdState, lag: number, sprite: Sprite, opacity: number, stretch = 0, offset = 0): void {
    const y = bird.y + BIRD.centreY - bird.velocity * lag + offset;
    const degrees = clamp(bird.velocity * 3, -20, 28);
    this.#scene.stage.stamp(sprite, BIRD.centreX, y, {
      degrees,
      scaleX: 1 - stretch / 2,
      scaleY: 1 + stretch,
      opacity,
    });
  }

  get #secondsFallen(): number {
    return Math.min(this.#sinceCrashMs / 1000, TUMBLE.longest);
  }

  #fallenY({ bird }: BlappyFirdState): number {
    const seconds = this.#secondsFallen;
    return Math.min(AFLOAT_Y, bird.y + BIRD.centreY + ((TUMBLE.gravity * seconds) / 2 - TUMBLE.kick) * seconds);
  }

  #splash(): void {
    const { effects, theme } = this.#scene;
    const colors = [theme.colors.ground, theme.colors.cloud];
    this.#splashed = true;
    this.#sound.play('splash');
    effects.burst(BIRD.centreX, WAVE_Y, {
      colors,
      count: 18,
      speed: 170,
      radius: 6,
      driftY: -260,
      gravity: 1100,
      seconds: 0.7,
    });
  }

  #drawFallen(state: BlappyFirdState): void {
    const [y, degrees] = this.#splashed ? [AFLOAT_Y, -24] : [this.#fallenY(state), -this.#secondsFallen * 700];
    this.#scene.stage.stamp(this.#sprite(0, 'dazed'), BIRD.centreX, y, { degrees });
  }
}
