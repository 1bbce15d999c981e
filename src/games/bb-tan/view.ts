import { lerp, type Point } from '../../engine/geometry.js';
import type { GameEvent } from '../../engine/rules.js';
import { cos } from '../../engine/trig.js';
import type { Frame } from '../../shell/game.js';
import type { Shell } from '../../shell/shell.js';
import type { Aim } from './aim.js';
import type { Mood } from './art/seal.js';
import { FIELD, SEA_Y, toStage } from './layout.js';
import { FLOOR_Y, shotsLeft, volleySize, type BbTanState } from './rules/state.js';
import { ballSprite, drawBalls } from './view/balls.js';
import { Board } from './view/board.js';
import { Feedback } from './view/feedback.js';
import { drawAimLine, drawDangerLine, Label } from './view/guides.js';
import { createMenuPieces, drawMenu } from './view/menu.js';
import { drawScene } from './view/scene.js';
import { drawSeal, sealSprite } from './view/seal.js';

/** Between two rounds the rows slide down and the seal swims to its new place. Aiming need not wait for it. */
const SLIDE_MS = 320;
const HEADER_MS = 150;
const CHEER_MS = 600;
/** With this few shots before a block lands, the seal worries and the line shows. */
const DANGER_SHOTS = 3;
const MAX_RECALLED = 150;

/** Draws a state, and remembers what the state does not: when things happened, so as to animate them. */
export class View {
  readonly #shell: Shell;
  readonly #aim: Aim;
  readonly #board: Board;
  readonly #feedback: Feedback;
  readonly #menuPieces = createMenuPieces();
  readonly #countLabel = new Label('count', 30);
  readonly #angleLabel = new Label('angle', 24);
  #time = 0;
  /** When the last round ended, the seal last headed a ball, and it last had cause to cheer. */
  #at = { round: -Infinity, header: -Infinity, cheer: -Infinity };
  #lastLaunchpadX = 0;
  #recalled: Point[] = [];

  constructor(shell: Shell, aim: Aim) {
    this.#shell = shell;
    this.#aim = aim;
    this.#board = new Board(shell);
    this.#feedback = new Feedback(shell);
  }

  reset({ launchpadX, aiming }: BbTanState): void {
    this.#at = { round: -Infinity, header: -Infinity, cheer: -Infinity };
    this.#lastLaunchpadX = launchpadX;
    if (aiming) this.#recalled = [];
  }

  react(event: GameEvent, state: BbTanState): void {
    const { type, x = 0, y = 0 } = event;
    const [time, at] = [this.#time, this.#at];
    if (type === 'launch') this.reset(state);
    if (type === 'round') at.round = time;
    if (type === 'release' && time - at.header > HEADER_MS) at.header = time;
    if (type === 'break' || type === 'secret') at.cheer = time;
    this.#feedback.react(event, time, type === 'break' ? this.#board.colorAt(x, y) : '');
  }

  draw({ state, screen, time, lag }: Frame<BbTanState>): boolean {
    const shell = this.#shell;
    this.#time = time;
    if (screen === 'menu') {
      drawMenu(shell, this.#board, this.#menuPieces, time);
      return false;
    }
    const slide = shell.theme.calm ? 0 : Math.max(0, 1 - (time - this.#at.round) / SLIDE_MS) ** 3;
    const inDanger = shotsLeft(state) <= DANGER_SHOTS;
    const aiming = state.aiming && !state.outcome;
    drawScene(shell, time);
    if (inDanger) drawDangerLine(shell);
    const flashing = this.#board.draw(state, time, slide);
    if (aiming && this.#aim.shown && slide < 0.05 && screen !== 'watching') {
      drawAimLine(shell, { x: state.launchpadX, y: FLOOR_Y }, this.#aim.bounces(state));
    }
    const acting = this.#drawLaunchpad(state, lerp(state.launchpadX, this.#lastLaunchpadX, slide), inDanger);
    this.#drawRecalled(state, slide);
    drawBalls(shell, state, lag);
    shell.effects.draw();
    return flashing || acting || slide > 0;
  }

  /** The seal, the balls that it has left, and the first that fell. Says whether the seal is still moving. */
  #drawLaunchpad(state: BbTanState, cellX: number, inDanger: boolean): boolean {
    const shell = this.#shell;
    const { stage, text, theme } = shell;
    const { aiming, volley, balls, outcome } = state;
    const x = toStage(cellX);
    const cheering = this.#time - this.#at.cheer < CHEER_MS;
    const header = Math.max(0, 1 - (this.#time - this.#at.header) / HEADER_MS);
    const mood: Mood = outcome ? 'sad' : cheering ? 'happy' : inDanger ? 'worried' : 'keen';
    const look = aiming ? cos(this.#aim.angle) : Math.tanh(((balls[0]?.x ?? cellX) - cellX) / 3);
    const squash = outcome ? 0.1 : theme.calm ? 0 : Math.sin(header * Math.PI) * 0.09;
    const ball = ballSprite(shell, state);
    if (!aiming && volley.landed) stage.blit(ball, toStage(volley.landingX), SEA_Y + 4);
    drawSeal(shell, sealSprite(shell, mood, look), x, squash);
    const left = aiming ? volleySize(state) : volley.size - volley.launched;
    if (left && !outcome) {
      const besideX = x + (x < FIELD.width / 2 ? 1 : -1) * (left > 999 ? 130 : 105);
      stage.blit(ball, x, toStage(FLOOR_Y));
      this.#countLabel.draw(shell, `×${text.number(left)}`, besideX, SEA_Y + 42);
      if (aiming) this.#angleLabel.draw(shell, `${text.number(Math.round(this.#aim.angle))}°`, besideX, SEA_Y + 76);
    }
    return cheering || header > 0;
  }

  /** Balls that were in flight when the round ended fly home. */
  #drawRecalled(state: BbTanState, slide: number): void {
    if (!state.aiming) this.#recalled = state.balls;
    if (!state.aiming || !slide) return;
    const sprite = ballSprite(this.#shell, state);
    const stride = Math.ceil(this.#recalled.length / MAX_RECALLED);
    for (let i = 0; i < this.#recalled.length; i += stride) {
      const { x, y } = this.#recalled[i];
      this.#shell.stage.blit(sprite, toStage(lerp(state.launchpadX, x, slide)), toStage(lerp(FLOOR_Y, y, slide)));
    }
  }
}
