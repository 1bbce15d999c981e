import type { Scene } from '../../../kit.js';
import { FIELD } from '../art/layout.js';
import { TRIANGLES, type Block } from '../rules/state.js';
import { ballSprite } from './balls.js';
import type { DrawBoard } from './board.js';
import { drawScenery } from './scenery.js';
import { sealSprite } from './seal.js';

const SEA_Y = 610;
const MIDDLE = FIELD.width / 2;
const SIZE = 2.1;
const JUGGLED = 6;
const JUGGLE_MS = 2600;

/** A corner of blocks on each side of the seal, with a triangle at the end of each arm. */
const BLOCKS: Block[] = [
  { column: 0, row: 4, hp: 1, shape: 'square' },
  { column: 1, row: 4, hp: 5, shape: TRIANGLES[0] },
  { column: 0, row: 5, hp: 9, shape: TRIANGLES[0] },
  { column: 9, row: 4, hp: 13, shape: 'square' },
  { column: 8, row: 4, hp: 17, shape: TRIANGLES[1] },
  { column: 9, row: 5, hp: 21, shape: TRIANGLES[1] },
];

function drawJuggledBalls(scene: Scene, time: number): void {
  const { stage, theme } = scene;
  for (let i = 1; i <= JUGGLED; i++) {
    // High from one flipper to the other, and low on the way back.
    const turn = (time / JUGGLE_MS + i / JUGGLED) * 2 * Math.PI;
    const rise = Math.sin(turn);
    const sprite = ballSprite(scene, theme.colors[`block${i}`], SIZE);
    stage.blit(sprite, MIDDLE + Math.cos(turn) * 135, SEA_Y - 80 - rise * (rise > 0 ? 270 : -150));
  }
}

function drawJuggler(scene: Scene, time: number): void {
  const sway = Math.sin(time / 420) * 3;
  scene.stage.stamp(sealSprite(scene, 'happy', 0, SIZE), MIDDLE, SEA_Y + 44 + sway, { degrees: sway });
}

/** The seal, large, juggling on the open sea. */
export function drawMenu(scene: Scene, drawBoard: DrawBoard, time: number): void {
  drawScenery(scene, time, SEA_Y);
  drawBoard(BLOCKS, [], time, 0);
  drawJuggledBalls(scene, time);
  drawJuggler(scene, time);
}
