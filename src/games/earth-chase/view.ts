import type { GameEvent } from '../../engine/rules.js';
import type { Burst } from '../../shell/draw/effects.js';
import type { Frame } from '../../shell/game.js';
import type { Shell } from '../../shell/shell.js';
import type { Feeling } from './art/planet.js';
import { attract } from './attract.js';
import { Camera, polar } from './camera.js';
import { drawFigures, type Scene } from './figures.js';
import { menuPane, splitPanes, wholePane, type Pane, type Role } from './panes.js';
import { drawBackdrop, drawPlanetFace, drawSkyLayers, drawSurface, within } from './scenery.js';
import { Cues, MILESTONE, SOUNDS } from './sounds.js';
import { jumpHeight, PLANET_RADIUS, shortWay, TICKS_PER_SECOND, type EarthChaseState } from './rules/world.js';

const SQUASH_MS = 160;
const CHEER_MS = 1100;
const TRAIL_EVERY_TICKS = 4;
/** The planet cheers each time this much has been survived. */
const MILESTONE_TICKS = 10 * TICKS_PER_SECOND;
const WORRIED_WITHIN = 50;

const DUST = { count: 5, speed: 45, radius: 3.2, seconds: 0.35 };
const SPARKS = { count: 12, speed: 130, radius: 3.8, seconds: 0.6 };
const TRAIL = { count: 1, speed: 12, radius: 4, seconds: 0.4 };

/** By the type of the event: whom the particles fly from, and the names of their colours. */
const BURSTS: Record<string, [Role, Omit<Burst, 'colors'>, ...string[]] | undefined> = {
  jump: ['runner', DUST, 'star'],
  land: ['runner', DUST, 'star', 'ground'],
  fast: ['runner', SPARKS, 'fast', 'light'],
  slow: ['runner', SPARKS, 'slow'],
  crash: ['runner', SPARKS, 'tree', 'player', 'ground'],
  caught: ['runner', SPARKS, 'player', 'scarf', 'fast'],
  cut: ['chaser', DUST, 'star'],
  lunge: ['chaser', DUST, 'scarf', 'fast'],
  keener: ['chaser', SPARKS, 'scarf', 'fast'],
  dazed: ['chaser', SPARKS, 'fast', 'light'],
};

/** Draws a run, and answers what happens in it. */
export class EarthChaseView {
  readonly #shell: Shell;
  readonly #cues = new Cues();
  /** How far each figure has gone round in all, in degrees. */
  #turns = { runner: 0, chaser: 0 };
  #lastTick = 0;
  #squashMs = 0;
  #cheerMs = 0;
  /** The time that the planet is cheering, if it is one. */
  #cheerText = '';

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  show({ ticks }: EarthChaseState): void {
    this.#turns = { runner: 0, chaser: 0 };
    this.#lastTick = ticks;
    this.#squashMs = this.#cheerMs = 0;
  }

  react({ type }: GameEvent, state: EarthChaseState): void {
    const { sound, effects } = this.#shell;
    const [tones, burst] = [SOUNDS[type], BURSTS[type]];
    if (tones) sound.play(tones);
    if (burst) this.#burst(state, ...burst);
    if (type === 'land') this.#squashMs = SQUASH_MS;
    if (type === 'dazed' || type === 'fast') this.#cheer('');
    if (type === 'caught' || type === 'crash') effects.shake(7);
  }

  /** In the second `half` of a match, the first player chases. Says whether anything is still moving. */
  draw(frame: Frame<EarthChaseState>, half: number): boolean {
    const shell = this.#shell;
    const { stage } = shell;
    const { state, screen, elapsed } = frame;
    this.#squashMs = Math.max(0, this.#squashMs - elapsed);
    this.#cheerMs = state.outcome ? 0 : Math.max(0, this.#cheerMs - elapsed);
    if (state.ticks !== this.#lastTick) this.#followTicks(state);

    const scene = this.#sceneOf(frame);
    const split = screen !== 'menu' && state.players === 2;
    const panes = split
      ? splitPanes(stage.box, half ? ['chaser', 'runner'] : ['runner', 'chaser'])
      : [(screen === 'menu' ? menuPane : wholePane)(stage.box)];
    drawBackdrop(shell, panes);
    if (!split) this.#drawPane(panes[0], scene);
    else
      panes.forEach((pane, index) =>
        within(
          pane,
          () => stage.pen,
          () => this.#drawHalf(pane, scene, index + 1),
        ),
      );
    return this.#squashMs > 0;
  }

  #burst(state: EarthChaseState, role: Role, burst: Omit<Burst, 'colors'>, ...names: string[]): void {
    const { effects, theme } = this.#shell;
    const height = (role === 'runner' ? state.runner.height : 0) + (burst === DUST ? 2 : 12);
    const { x, y } = polar(state[role].angle, PLANET_RADIUS + height);
    effects.burst(x, y, { ...burst, colors: names.map((name) => theme.colors[name]) });
  }

  #cheer(text: string): void {
    this.#cheerMs = CHEER_MS;
    this.#cheerText = text;
  }

  /** What follows from time passing, and from no event: trails, milestones and cues. */
  #followTicks(state: EarthChaseState): void {
    const { sound, choices, text } = this.#shell;
    const { runner, chaser, ticks, score } = state;
    const reached = (period: number): boolean => Math.floor(ticks / period) > Math.floor(this.#lastTick / period);
    if (reached(TRAIL_EVERY_TICKS)) {
      if (runner.power && runner.velocity) this.#burst(state, 'runner', TRAIL, runner.power);
      const skidding = chaser.mood === 'tell' || chaser.velocity * chaser.facing < 0;
      if (skidding) this.#burst(state, 'chaser', DUST, 'star');
    }
    if (reached(MILESTONE_TICKS)) {
      this.#cheer(text.score(score));
      sound.play(MILESTONE);
    }
    if (choices.cues) this.#cues.listen(sound, state);
    this.#lastTick = ticks;
  }

  #sceneOf({ state, screen, lag, time }: Frame<EarthChaseState>): Scene {
    const { runner, chaser } = state;
    const airTicks = runner.airTicks && runner.airTicks - lag;
    const between = {
      runner: { ...runner, angle: runner.angle - runner.velocity * lag, height: jumpHeight(airTicks) },
      chaser: { ...chaser, angle: chaser.angle - chaser.velocity * lag },
    };
    return {
      ...(screen === 'menu' ? attract(state, time) : { ...state, ...between }),
      wobbleTime: this.#shell.theme.calm ? 0 : time,
      squash: this.#squashMs / SQUASH_MS,
    };
  }

  #feeling({ outcome, runner, chaser }: Scene): Feeling {
    if (outcome) return 'sorry';
    if (this.#cheerMs) return 'glad';
    return chaser.mood === 'tell' || Math.abs(shortWay(chaser.angle - runner.angle)) < WORRIED_WITHIN
      ? 'worried'
      : 'calm';
  }

  #drawPane(pane: Pane, scene: Scene): void {
    const { theme, effects, session } = this.#shell;
    const { follows } = pane;
    const camera = new Camera(this.#shell, pane, scene[follows].angle);
    this.#turns[follows] += shortWay(camera.angle - this.#turns[follows]);
    drawSkyLayers(camera, theme.calm ? 0 : this.#turns[follows]);
    drawSurface(camera);
    // On the menu, the buttons are where the face would be.
    if (session.screen !== 'menu')
      drawPlanetFace(camera, this.#feeling(scene), scene[follows === 'runner' ? 'chaser' : 'runner'].angle);
    camera.turned(camera.angle, (pen) => effects.draw(pen));
    drawFigures(camera, scene);
    if (this.#cheerMs && this.#cheerText) this.#drawCheer(camera);
  }

  /** The time pops up below the planet's face. */
  #drawCheer(camera: Camera): void {
    const { stage, theme } = this.#shell;
    const text = this.#cheerText;
    const age = CHEER_MS - this.#cheerMs;
    const swell = theme.calm ? 1 : Math.min(0.4 + age / 120, 1 + Math.max(0, 0.5 - age / 450), this.#cheerMs / 150);
    const { x, y, zoom } = camera.pane;
    stage.pen.at(x, y + 52 * zoom, 0, swell * zoom, () => stage.pen.text(text, 0, 0, 30));
  }

  /** One player's half: the scene, whose it is, and the line between the halves. */
  #drawHalf(pane: Pane, scene: Scene, player: number): void {
    const { stage, text, theme } = this.#shell;
    this.#drawPane(pane, scene);
    const { x, y, zoom, box } = pane;
    const name = text.get('player', { number: player });
    const label = new Camera(this.#shell, pane, 0).sprite(name, [-90, -14, 180, 28], (pen) => pen.text(name, 0, 0, 19));
    stage.blit(label, x, y - 52 * zoom);
    if (player === 1) return;
    const { context } = stage.pen;
    context.fillStyle = theme.colors.ink;
    if (box.left > stage.box.left) context.fillRect(box.left, box.top, 2, box.bottom - box.top);
    else context.fillRect(box.left, box.top, box.right - box.left, 2);
  }
}
