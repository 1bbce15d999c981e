import type { Shell } from '../../../shell/shell.js';
import { FIELD } from '../layout.js';
import { ballSprite } from './balls.js';
import { drawScene } from './scene.js';
import { sealSprite } from './seal.js';

const SEA_Y = 610;
const SIZE = 2.1;
const JUGGLED = 6;
const JUGGLE_MS = 2600;

/** The seal, large, juggling on the open sea. */
export function drawMenu(shell: Shell, time: number): void {
  const { stage, theme } = shell;
  const middle = FIELD.width / 2;
  drawScene(shell, time, SEA_Y);
  for (let i = 1; i <= JUGGLED; i++) {
    // High from one flipper to the other, and low on the way back.
    const turn = (time / JUGGLE_MS + i / JUGGLED) * 2 * Math.PI;
    const rise = Math.sin(turn);
    const sprite = ballSprite(shell, theme.colors[`block${i}`], SIZE);
    stage.blit(sprite, middle + Math.cos(turn) * 135, SEA_Y - 80 - rise * (rise > 0 ? 270 : -150));
  }
  const sway = Math.sin(time / 420) * 3;
  stage.stamp(sealSprite(shell, 'happy', 0, SIZE), middle, SEA_Y + 44 + sway, { degrees: sway });
}
