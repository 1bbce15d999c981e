import { lerp } from '../../../engine/geometry.js';
import { cos } from '../../../engine/trig.js';
import type { Scene, GameSound, View } from '../../../kit.js';
import type { Aim } from '../ui/aim.js';
import type { Mood } from '../art/seal.js';
import { FIELD, SEA_Y, toStage } from '../art/layout.js';
import { traceShot } from '../rules/aim.js';
import { FLOOR_Y, shotsLeft, volleySize, type Ball, type BbTanState } from '../rules/state.js';
import { ballSprite, colorOfBalls, drawBalls, drawRecalled } from './balls.js';
import { createBoard } from './board.js';
import { createFeedback } from './feedback.js';
import { drawAimLine, drawDangerLine } from './guides.js';
import { drawMenu } from './menu.js';
import { drawScenery } from './scenery.js';
import { drawSeal, sealSprite } from './seal.js';

/** Between two rounds the rows slide down and the seal swims to its new place. Aiming need not wait for it. */
const SLIDE_MS = 320;
const HEADER_MS = 150;
const CHEER_MS = 600;
/** With this few shots before a block lands, the seal worries and the line shows. */
const DANGER_SHOTS = 3;
/** How far to the side of the seal the count of balls stands. From four digits it needs more room. */
const COUNT_OFFSET = { short: 120, long: 160 };

/** Draws a state, and remembers what the state does not: when things happened, so as to animate them. */
export function createView(scene: Scene, sound: GameSound, aim: Aim): View<BbTanState> {
  const { stage, text, theme, effects } = scene;
  const drawBoard = createBoard(scene);
  const feedback = createFeedback(scene, sound);
  let now = 0;
  // When the last round ended, the seal last headed a ball, and it last had cause to cheer.
  let roundAt = -Infinity;
  let headerAt = -Infinity;
  let cheerAt = -Infinity;
  /** Where the launchpad was in the last round. */
  let fromX = 0;
  /** The list of balls last drawn. A recall gives the state a new list, and leaves this one as it was. */
  let flying: Ball[] = [];

  /** The share that is left of something that began at `at` and lasts `ms`. */
  const leftOf = (at: number, ms: number): number => Math.max(0, 1 - (now - at) / ms);

  /** The seal looks where it aims, and then follows the leading ball: from -1, left, to 1, right. */
  function gazeOf({ aiming, balls }: BbTanState, cellX: number): number {
    if (aiming) return cos(aim.angle);
    return balls.length ? Math.tanh((balls[0].x - cellX) / 3) : 0;
  }

  /** The seal, the balls that it has left, and the first that fell. */
  function drawLaunchpad(state: BbTanState, cellX: number, inDanger: boolean): void {
    const { aiming, volley, outcome } = state;
    const x = toStage(cellX);
    const mood: Mood = outcome ? 'sad' : leftOf(cheerAt, CHEER_MS) ? 'happy' : inDanger ? 'worried' : 'keen';
    const ball = ballSprite(scene, colorOfBalls(scene, state));
    const left = aiming ? volleySize(state) : volley.size - volley.launched;
    if (!aiming && volley.landed) stage.blit(ball, toStage(volley.landingX), SEA_Y + 4);
    const seal = sealSprite(scene, mood, gazeOf(state, cellX));
    drawSeal(scene, seal, x, theme.calm ? 0 : leftOf(headerAt, HEADER_MS) / 10);
    if (!left || outcome) return;
    const besideX = x + (x < FIELD.width / 2 ? 1 : -1) * (left > 999 ? COUNT_OFFSET.long : COUNT_OFFSET.short);
    stage.blit(ball, x, toStage(FLOOR_Y));
    stage.pen.text(`×${text.number(left)}`, besideX, SEA_Y + 42, 30);
    if (aiming) stage.pen.text(`${text.number(Math.round(aim.angle))}°`, besideX, SEA_Y + 76, 24);
  }

  return {
    show({ state: { launchpadX } }) {
      roundAt = cheerAt = -Infinity;
      fromX = launchpadX;
    },

    react(event, state) {
      const { type } = event;
      if (type === 'launch') fromX = state.launchpadX;
      if (type === 'round') roundAt = now;
      if (type === 'release' && !leftOf(headerAt, HEADER_MS)) headerAt = now;
      if (type === 'break' || type === 'secret') cheerAt = now;
      feedback(event, state, now);
    },

    rehearse(frame) {
      this.draw({ ...frame, screen: 'playing' });
    },

    draw({ state, screen, time, lag }) {
      now = time;
      if (screen === 'menu') {
        drawMenu(scene, drawBoard, time);
        return false;
      }
      const { aiming, launchpadX } = state;
      const slide = theme.calm ? 0 : leftOf(roundAt, SLIDE_MS) ** 3;
      const inDanger = shotsLeft(state) <= DANGER_SHOTS;
      drawScenery(scene, time);
      if (inDanger) drawDangerLine(scene);
      const flashing = drawBoard(state.blocks, state.powerUps, time, slide);
      if (aiming && aim.shown && slide < 0.05 && screen === 'playing') {
        drawAimLine(scene, { x: launchpadX, y: FLOOR_Y }, traceShot(state, aim.angle, 2));
      }
      drawLaunchpad(state, lerp(launchpadX, fromX, slide), inDanger);
      drawBalls(scene, state, lag);
      if (!aiming) flying = state.balls;
      else if (slide) drawRecalled(scene, state, flying, slide);
      effects.draw();
      return flashing || slide + leftOf(cheerAt, CHEER_MS) + leftOf(headerAt, HEADER_MS) > 0;
    },
  };
}
