import type { GameEvent } from '../../engine/rules.js';
import type { Frame } from '../../shell/game.js';
import type { Shell } from '../../shell/shell.js';
import type { Feeling } from './art/planet.js';
import { Camera, polar } from './camera.js';
import { drawFigures } from './figures.js';
import { IN_PLAY, ON_MENU, splitPanes, wholePane } from './panes.js';
import { PLANET_RADIUS, shortWay, TICKS_PER_SECOND, type EarthChaseState } from './rules/world.js';
import { betweenTicks, menuScene } from './scene.js';
import { clipTo, drawBackdrop, drawCaption, drawDivider, drawPlanetFace, drawScenery } from './scenery.js';
import { Cues, MILESTONE, SOUNDS } from './sounds.js';

const SQUASH_MS = 160;
const CHEER_MS = 1000;
const TRAIL_EVERY_TICKS = 4;
/** The planet cheers, and shows the time, whenever this much more has been survived. */
const MILESTONE_TICKS = 10 * TICKS_PER_SECOND;
const WORRIED_WITHIN = 50;
/** How many particles each puff has. The more there are, the further they fly. */
const PUFF = { trail: 1, dust: 4, sparks: 12 };

/** Draws a run, and answers what happens in it. */
export class EarthChaseView {
  readonly #shell: Shell;
  readonly #cues = new Cues();
  /** How far each pane's planet has turned in all, in degrees. */
  readonly #turns = [0, 0];
  #lastTick = 0;
  #squashMs = 0;
  #cheerMs = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  react({ type }: GameEvent, { runner, chaser, outcome }: EarthChaseState): void {
    const { sound, effects } = this.#shell;
    sound.play(SOUNDS[type] ?? []);
    if (type === 'jump' || type === 'land') this.#puff(runner.angle, 0, PUFF.dust, 'star');
    if (type === 'land') this.#squashMs = SQUASH_MS;
    if (type === 'fast' || type === 'slow') this.#puff(runner.angle, runner.height, PUFF.sparks, type);
    if (type === 'keener' || type === 'dazed') this.#puff(chaser.angle, 0, PUFF.sparks, 'scarf');
    if (type === 'dazed' || type === 'fast') this.#cheerMs = CHEER_MS;
    if (outcome) {
      this.#puff(runner.angle, runner.height, PUFF.sparks, 'player');
      effects.shake(7);
    }
  }

  /** In the second `half` of a match, the first player chases. */
  draw({ state, screen, lag, time, elapsed }: Frame<EarthChaseState>, half: number): void {
    const shell = this.#shell;
    const { stage, theme, effects, text } = shell;
    this.#squashMs = Math.max(0, this.#squashMs - elapsed);
    this.#cheerMs = state.ticks ? Math.max(0, this.#cheerMs - elapsed) : 0;
    if (state.ticks && state.ticks !== this.#lastTick) this.#followTicks(state);
    this.#lastTick = state.ticks;

    const onMenu = screen === 'menu';
    const scene = onMenu ? menuScene(state, time) : betweenTicks(state, lag);
    const split = !onMenu && state.players === 2;
    const panes = split ? splitPanes(stage.box) : [wholePane(stage.box, onMenu ? ON_MENU : IN_PLAY)];
    const wobble = theme.calm ? 0 : 0.07 * Math.sin(time / 100);
    const cheeringTime =
      !state.outcome && state.ticks >= MILESTONE_TICKS && state.ticks % MILESTONE_TICKS < TICKS_PER_SECOND;
    drawBackdrop(shell, panes);
    panes.forEach((pane, index) => {
      const [own, other] = split && index !== half ? [scene.chaser, scene.runner] : [scene.runner, scene.chaser];
      const camera = new Camera(shell, pane, own.angle);
      this.#turns[index] += shortWay(own.angle - this.#turns[index]);
      if (split) clipTo(stage.pen, pane);
      drawScenery(camera, theme.calm ? 0 : this.#turns[index]);
      // On the menu, the buttons are where the face would be.
      if (!onMenu) drawPlanetFace(camera, this.#feeling(scene), other.angle);
      if (split) drawCaption(camera, text.get('player', { number: index + 1 }), 1);
      else if (cheeringTime) drawCaption(camera, text.score(state.score), 1.5 + 2 * wobble);
      camera.turned(own.angle, (pen) => effects.draw(pen));
      drawFigures(camera, scene, wobble, this.#squashMs / SQUASH_MS);
      if (split) stage.pen.context.restore();
    });
    if (split) drawDivider(stage.pen, panes);
  }

  /** Particles are in the planet's own units, so that they turn with it and show in both panes. */
  #puff(angle: number, height: number, count: number, color: string): void {
    const { effects, theme } = this.#shell;
    const { x, y } = polar(angle, PLANET_RADIUS + height + 7);
    effects.burst(x, y, { colors: [theme.colors[color]], count, speed: count * 11, radius: 3.8 });
  }

  /** What follows from time passing, and from no event: trails, milestones and cues. */
  #followTicks(state: EarthChaseState): void {
    const { sound, choices } = this.#shell;
    const { runner, chaser, ticks } = state;
    const reached = (period: number): boolean => ticks - (ticks % period) > this.#lastTick;
    if (reached(TRAIL_EVERY_TICKS)) {
      if (runner.power) this.#puff(runner.angle, runner.height, PUFF.trail, runner.power);
      if (chaser.velocity * chaser.facing < 0) this.#puff(chaser.angle, 0, PUFF.dust, 'star');
    }
    if (ticks % MILESTONE_TICKS < TICKS_PER_SECOND && reached(MILESTONE_TICKS)) {
      this.#cheerMs = CHEER_MS;
      sound.play(MILESTONE);
    }
    if (choices.cues) this.#cues.listen(sound, state);
  }

  #feeling({ outcome, runner, chaser }: EarthChaseState): Feeling {
    if (outcome) return 'sorry';
    if (this.#cheerMs) return 'glad';
    return chaser.mood === 'tell' || Math.abs(shortWay(chaser.angle - runner.angle)) < WORRIED_WITHIN
      ? 'worried'
      : 'calm';
  }
}
