import { lerp } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import { cos } from '../../engine/trig.js';
import type { Frame } from '../../shell/game.js';
import type { Shell } from '../../shell/shell.js';
import type { Aim } from './aim.js';
import type { Mood } from './art/seal.js';
import { FIELD, SEA_Y, toStage } from './layout.js';
import { traceShot } from './rules/aim.js';
import { FLOOR_Y, shotsLeft, volleySize, type Ball, type BbTanState } from './rules/state.js';
import { ballSprite, colorOfBalls, drawBalls, drawRecalled } from './view/balls.js';
import { Board } from './view/board.js';
import { createFeedback } from './view/feedback.js';
import { drawAimLine, drawDangerLine } from './view/guides.js';
import { createMenuPieces, drawMenu } from './view/menu.js';
import { drawScene } from './view/scene.js';
import { drawSeal, sealSprite } from './view/seal.js';

/** Between two rounds the rows slide down and the seal swims to its new place. Aiming need not wait for it. */
const SLIDE_MS = 320;
const HEADER_MS = 150;
const CHEER_MS = 600;
/** With this few shots before a block lands, the seal worries and the line shows. */
const DANGER_SHOTS = 3;

/** Draws a state, and remembers what the state does not: when things happened, so as to animate them. */
export class View {
  readonly #shell: Shell;
  readonly #aim: Aim;
  readonly #board: Board;
  readonly #feedback: ReturnType<typeof createFeedback>;
  readonly #menuPieces = createMenuPieces();
  #time = 0;
  // When the last round ended, the seal last headed a ball, and it last had cause to cheer.
  #roundAt = -Infinity;
  #headerAt = -Infinity;
  #cheerAt = -Infinity;
  /** Where the launchpad was in the last round. */
  #fromX = 0;
  /** The list of balls last drawn. A recall gives the state a new list, and leaves this one as it was. */
  #flying: Ball[] = [];

  constructor(shell: Shell, aim: Aim) {
    this.#shell = shell;
    this.#aim = aim;
    this.#board = new Board(shell);
    this.#feedback = createFeedback(shell);
  }

  /** Another run is on show. */
  reset({ launchpadX }: BbTanState): void {
    this.#roundAt = this.#cheerAt = -Infinity;
    this.#fromX = launchpadX;
  }

  react(event: GameEvent, state: BbTanState): void {
    const { type } = event;
    const time = this.#time;
    if (type === 'launch') this.#fromX = state.launchpadX;
    if (type === 'round') this.#roundAt = time;
    if (type === 'release' && time - this.#headerAt > HEADER_MS) this.#headerAt = time;
    if (type === 'break' || type === 'secret') this.#cheerAt = time;
    this.#feedback(event, state, time);
  }

  draw({ state, screen, time, lag }: Frame<BbTanState>): boolean {
    const shell = this.#shell;
    this.#time = time;
    if (screen === 'menu') {
      drawMenu(shell, this.#board, this.#menuPieces, time);
      return false;
    }
    const slide = shell.theme.calm ? 0 : Math.max(0, 1 - (time - this.#roundAt) / SLIDE_MS) ** 3;
    const inDanger = shotsLeft(state) <= DANGER_SHOTS;
    const aiming = state.aiming && !state.outcome;
    drawScene(shell, time);
    if (inDanger) drawDangerLine(shell);
    const flashing = this.#board.draw(state, time, slide);
    if (aiming && this.#aim.shown && slide < 0.05 && screen !== 'watching') {
      drawAimLine(shell, { x: state.launchpadX, y: FLOOR_Y }, traceShot(state, this.#aim.angle, 2));
    }
    const acting = this.#drawLaunchpad(state, lerp(state.launchpadX, this.#fromX, slide), inDanger);
    drawBalls(shell, state, lag);
    if (!state.aiming) this.#flying = state.balls;
    else if (slide) drawRecalled(shell, state, this.#flying, slide);
    shell.effects.draw();
    return flashing || acting || slide > 0;
  }

  /** The seal, the balls that it has left, and the first that fell. Says whether the seal is still moving. */
  #drawLaunchpad(state: BbTanState, cellX: number, inDanger: boolean): boolean {
    const shell = this.#shell;
    const { stage, text, theme } = shell;
    const { aiming, volley, balls, outcome } = state;
    const x = toStage(cellX);
    const cheering = this.#time - this.#cheerAt < CHEER_MS;
    const header = Math.max(0, 1 - (this.#time - this.#headerAt) / HEADER_MS);
    const mood: Mood = outcome ? 'sad' : cheering ? 'happy' : inDanger ? 'worried' : 'keen';
    const look = aiming ? cos(this.#aim.angle) : Math.tanh(((balls[0]?.x ?? cellX) - cellX) / 3);
    const squash = outcome ? 0.1 : theme.calm ? 0 : Math.sin(header * Math.PI) * 0.09;
    const ball = ballSprite(shell, colorOfBalls(shell, state));
    if (!aiming && volley.landed) stage.blit(ball, toStage(volley.landingX), SEA_Y + 4);
    drawSeal(shell, sealSprite(shell, mood, look), x, squash);
    const left = aiming ? volleySize(state) : volley.size - volley.launched;
    if (left && !outcome) {
      const besideX = x + (x < FIELD.width / 2 ? 1 : -1) * (left > 999 ? 160 : 120);
      stage.blit(ball, x, toStage(FLOOR_Y));
      stage.pen.text(`×${text.number(left)}`, besideX, SEA_Y + 42, 30);
      if (aiming) stage.pen.text(`${text.number(Math.round(this.#aim.angle))}°`, besideX, SEA_Y + 76, 24);
    }
    return cheering || header > 0;
  }
}
