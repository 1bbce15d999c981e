import type { GameEvent } from '../../../engine/rules.js';
import type { Frame, Scene, GameSound, View } from '../../../kit.js';
import type { Feeling } from '../art/planet.js';
import { shortWay, TICKS_PER_SECOND, type EarthChaseState } from '../rules/world.js';
import { Camera } from './camera.js';
import { drawFigures } from './figures.js';
import { menuPane, splitPanes, wholePane, type Pane } from './panes.js';
import { puffForEvent, puffTrails } from './puffs.js';
import { betweenTicks, menuMoment, type Moment } from './moment.js';
import {
  drawBackdrop,
  drawDivider,
  drawPlanetFace,
  drawPlayerName,
  drawSkyLayers,
  drawSurface,
  drawTimeSurvived,
  within,
} from './scenery.js';
import { Cues, SOUND_OF } from './sounds.js';

const SQUASH_MS = 160;
const CHEER_MS = 1100;
const TRAIL_EVERY_TICKS = 4;
/** The planet cheers, and shows the time, whenever this much more has been survived. */
const MILESTONE_TICKS = 10 * TICKS_PER_SECOND;
const WORRIED_WITHIN = 50;
const SHAKE_PIXELS = 7;

/** The size of a text that has `msLeft` of a cheer to go: it swells past its size, settles, and shrinks away. */
function popSize(msLeft: number): number {
  const age = CHEER_MS - msLeft;
  const swelling = 0.4 + age / 120;
  const settling = Math.max(1, 1.5 - age / 450);
  const shrinking = msLeft / 150;
  return Math.min(swelling, settling, shrinking);
}

/** Draws a run, and answers what happens in it. */
export class EarthChaseView implements View<EarthChaseState> {
  readonly #scene: Scene;
  readonly #sound: GameSound;
  readonly #match: { readonly half: number };
  readonly #cues = new Cues();
  /** How far each figure has gone round in all, in degrees. */
  readonly #turns = { runner: 0, chaser: 0 };
  #lastTick = 0;
  #squashMs = 0;
  #cheerMs = 0;
  /** The time that the planet is cheering, if it is one. */
  #cheeredTime?: string;

  /** In the second `half` of a match, the first player chases. */
  constructor(scene: Scene, sound: GameSound, match: { readonly half: number }) {
    this.#scene = scene;
    this.#sound = sound;
    this.#match = match;
  }

  react({ type }: GameEvent, state: EarthChaseState): void {
    this.#sound.play(SOUND_OF[type] ?? type);
    puffForEvent(this.#scene, state, type);
    if (type === 'land' || type === 'bump') this.#squashMs = SQUASH_MS;
    if (type === 'dazed' || type === 'fast') this.#cheer();
    if (type === 'caught' || type === 'crash') this.#scene.effects.shake(SHAKE_PIXELS);
  }

  draw(frame: Frame<EarthChaseState>): boolean {
    const moment = this.#momentOf(frame);
    if (frame.screen === 'menu') this.#drawMenu(moment);
    else if (moment.players === 2) this.#drawMatch(moment, this.#match.half);
    else this.#drawSolo(moment);
    return this.#squashMs > 0;
  }

  rehearse(frame: Frame<EarthChaseState>): void {
    this.draw({ ...frame, screen: 'ready' });
  }

  #cheer(time?: string): void {
    this.#cheerMs = CHEER_MS;
    this.#cheeredTime = time;
  }

  advance({ state, elapsed }: Frame<EarthChaseState>): void {
    const underWay = state.ticks > 0 && !state.outcome;
    this.#squashMs = Math.max(0, this.#squashMs - elapsed);
    this.#cheerMs = underWay ? Math.max(0, this.#cheerMs - elapsed) : 0;
    if (state.ticks > 0 && state.ticks !== this.#lastTick) this.#followTicks(state);
    this.#lastTick = state.ticks;
  }

  /** What follows from time passing, and from no event: trails, milestones and cues. */
  #followTicks(state: EarthChaseState): void {
    const sound = this.#sound;
    const { ticks, score } = state;
    const reached = (period: number): boolean => Math.floor(ticks / period) > Math.floor(this.#lastTick / period);
    if (reached(TRAIL_EVERY_TICKS)) puffTrails(this.#scene, state);
    // A restored run leaps over milestones that were cheered long ago.
    const milestoneIsFresh = ticks % MILESTONE_TICKS < TICKS_PER_SECOND;
    if (reached(MILESTONE_TICKS) && milestoneIsFresh) {
      this.#cheer(this.#scene.text.score(score));
      sound.play('milestone');
    }
    if (sound.cues) this.#cues.listen(sound, state);
  }

  #momentOf({ state, screen, lag, time }: Frame<EarthChaseState>): Moment {
    return {
      ...(screen === 'menu' ? menuMoment(state, time) : betweenTicks(state, lag)),
      wobbleTime: this.#scene.theme.calm ? 0 : time,
      squash: this.#squashMs / SQUASH_MS,
    };
  }

  #feeling({ outcome, runner, chaser }: Moment): Feeling {
    if (outcome) return 'sorry';
    if (this.#cheerMs) return 'glad';
    const chaserIsNear = Math.abs(shortWay(chaser.angle - runner.angle)) < WORRIED_WITHIN;
    return chaserIsNear || chaser.mood === 'tell' ? 'worried' : 'calm';
  }

  #cameraFor(pane: Pane, moment: Moment): Camera {
    return new Camera(this.#scene, pane, moment[pane.follows].angle);
  }

  /** The planet has no face here, since the buttons are where it would be. */
  #drawMenu(moment: Moment): void {
    const pane = menuPane(this.#scene.stage.box);
    const camera = this.#cameraFor(pane, moment);
    drawBackdrop(this.#scene, [pane]);
    this.#drawWorld(camera);
    drawFigures(camera, moment);
  }

  #drawSolo(moment: Moment): void {
    const pane = wholePane(this.#scene.stage.box);
    drawBackdrop(this.#scene, [pane]);
    this.#drawPlay(this.#cameraFor(pane, moment), moment);
  }

  #drawMatch(moment: Moment, half: number): void {
    const { stage, text } = this.#scene;
    const panes = splitPanes(stage.box, half ? ['chaser', 'runner'] : ['runner', 'chaser']);
    drawBackdrop(this.#scene, panes);
    panes.forEach((pane, index) => {
      const name = text.get('player', { number: index + 1 });
      within(stage.pen, pane.box, () => this.#drawPlay(this.#cameraFor(pane, moment), moment, name));
    });
    drawDivider(this.#scene, panes);
  }

  #drawWorld(camera: Camera): void {
    const { follows } = camera.pane;
    this.#turns[follows] += shortWay(camera.angle - this.#turns[follows]);
    drawSkyLayers(camera, this.#scene.theme.calm ? 0 : this.#turns[follows]);
    drawSurface(camera);
  }

  #drawPlay(camera: Camera, moment: Moment, playerName?: string): void {
    const { theme, effects } = this.#scene;
    const rival = camera.pane.follows === 'runner' ? moment.chaser : moment.runner;
    this.#drawWorld(camera);
    drawPlanetFace(camera, this.#feeling(moment), rival.angle);
    if (playerName) drawPlayerName(camera, playerName);
    if (this.#cheerMs && this.#cheeredTime) {
      drawTimeSurvived(camera, this.#cheeredTime, theme.calm ? 1 : popSize(this.#cheerMs));
    }
    camera.turned(camera.angle, (pen) => effects.draw(pen));
    drawFigures(camera, moment);
  }
}
