import type { Shell } from '../../../shell/shell.js';
import { BALL_BOUNDS, paintBall } from '../art/pieces.js';
import { FIELD } from '../layout.js';
import { TRIANGLES, type Block, type PowerUp } from '../rules/state.js';
import type { Board } from './board.js';
import { drawScene } from './scene.js';
import { sealSprite } from './seal.js';

const SEA_Y = 590;
const SEAL_SIZE = 2.1;
const JUGGLED = 7;
const JUGGLE_MS = 2600;

// prettier-ignore
const BLOCKS = [[0, 4, 21, 4], [1, 4, 13, 0], [0, 5, 8, 4], [0, 6, 3, 0], [9, 4, 34, 4], [8, 4, 5, 1], [9, 5, 2, 4], [9, 6, 1, 1]];
const POWER_UPS: PowerUp[] = [
  { column: 1, row: 6, kind: 'extra' },
  { column: 8, row: 6, kind: 'coin' },
];

/** The pieces beside the seal. Each element needs its own, as the board remembers how it painted them. */
export function createMenuPieces(): { blocks: Block[]; powerUps: PowerUp[]; round: number } {
  const blocks = BLOCKS.map(([column, row, hp, turn]): Block => ({
    column,
    row,
    hp,
    shape: TRIANGLES[turn] ?? 'square',
  }));
  return { blocks, powerUps: POWER_UPS, round: 0 };
}

/** The seal, large, juggling on the open sea. */
export function drawMenu(shell: Shell, board: Board, pieces: ReturnType<typeof createMenuPieces>, time: number): void {
  const { stage, theme, pictures } = shell;
  const middle = FIELD.width / 2;
  drawScene(shell, time, SEA_Y);
  board.draw(pieces, time);
  for (let i = 0; i < JUGGLED; i++) {
    const color = theme.colors[i ? `block${i}` : 'ball'];
    const [left, top, width, height] = BALL_BOUNDS.map((length) => length * SEAL_SIZE);
    const sprite = stage.sprite(`juggled${i}`, [left, top, width, height], (pen) =>
      pen.at(0, 0, 0, SEAL_SIZE, () => paintBall(pen, color, pictures.get('player'))),
    );
    // Over the head from one flipper to the other, then back behind the body.
    const turn = (time / JUGGLE_MS + i / JUGGLED) * 2 * Math.PI;
    const rise = Math.sin(turn);
    stage.blit(sprite, middle + Math.cos(turn) * 135, SEA_Y - 125 - rise * (rise > 0 ? 210 : 50));
  }
  const sway = Math.sin(time / 420);
  stage.stamp(sealSprite(shell, 'happy', 0, SEAL_SIZE), middle, SEA_Y + 44 + sway * 3, { degrees: sway * 2.5 });
}
