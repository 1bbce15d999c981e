import type { Pen } from '../../../shell/draw/pen.js';
import type { Sprite } from '../../../shell/draw/stage.js';
import type { Shell } from '../../../shell/shell.js';
import { CELL_BOUNDS, colorOfBlock, paintBlock, paintHitPoints, paintPowerUp } from '../art/pieces.js';
import { toStage } from '../layout.js';
import { ROWS, type BbTanState, type Block, type Cell } from '../rules/state.js';

const FLASH_MS = 130;
/** However often a block is hit, it flashes and changes colour less than three times a second. */
const FLASH_EVERY_MS = 350;

export type Pieces = Pick<BbTanState, 'blocks' | 'powerUps' | 'round'>;

/** How a block was last painted. Each has a sprite of its own, so that a frame costs one copy a block. */
interface Look {
  key: string;
  pen?: Pen;
  hp: number;
  /** The hit points that its colour stands for. */
  colorHp: number;
  lit: boolean;
  flashedAt: number;
}

/** Draws the blocks and the power-ups. */
export class Board {
  readonly #shell: Shell;
  readonly #looks = new WeakMap<Block, Look>();

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** `slide` is how much of their last drop the rows have still to make. Says whether a block is still flashing. */
  draw({ blocks, powerUps, round }: Pieces, time: number, slide: number): boolean {
    const { stage, theme } = this.#shell;
    /** A new row grows in place while the others slide. */
    const place = (sprite: Sprite, { column, row }: Cell, size: number): void => {
      const scaleX = row ? size : size * (1 - slide);
      const [x, y] = [toStage(column + 0.5), toStage(row + 0.5 - (row ? slide : slide / 2))];
      if (scaleX === 1) stage.blit(sprite, x, y);
      else stage.stamp(sprite, x, y, { scaleX });
    };
    let flashing = false;
    for (const block of blocks) {
      const look = this.#lookOf(block, round);
      const sprite = this.#spriteOf(block, look, time);
      const squashed = look.lit && !theme.calm;
      place(sprite, block, squashed ? 0.88 + (0.12 * (time - look.flashedAt)) / FLASH_MS : 1);
      flashing ||= look.lit || look.colorHp !== block.hp;
    }
    for (const powerUp of powerUps) {
      const sprite = stage.sprite(powerUp.kind, CELL_BOUNDS, (pen) => paintPowerUp(pen, theme.colors, powerUp.kind));
      const bob = theme.calm ? 0 : Math.sin(time / 260 + powerUp.column) / 24;
      place(sprite, { column: powerUp.column, row: powerUp.row && powerUp.row + bob }, 1);
    }
    return flashing;
  }

  #lookOf(block: Block, round: number): Look {
    let look = this.#looks.get(block);
    if (!look) {
      // The key stays the same as the block drops, and is free again once it has gone.
      const key = `block ${block.column} ${(round + ROWS - block.row) % ROWS}`;
      this.#shell.stage.forget(key);
      look = { key, hp: block.hp, colorHp: block.hp, lit: false, flashedAt: -Infinity };
      this.#looks.set(block, look);
    }
    return look;
  }

  #spriteOf({ hp, shape }: Block, look: Look, time: number): Sprite {
    const { stage, theme, text } = this.#shell;
    if (hp !== look.colorHp && time - look.flashedAt >= FLASH_EVERY_MS) {
      look.flashedAt = time;
      look.colorHp = hp;
    }
    const lit = time - look.flashedAt < FLASH_MS;
    let stale = hp !== look.hp || lit !== look.lit || look.flashedAt === time;
    const sprite = stage.sprite(look.key, CELL_BOUNDS, (pen) => {
      look.pen = pen;
      stale = true;
    });
    if (!stale) return sprite;
    look.hp = hp;
    look.lit = lit;
    const pen = look.pen!;
    const own = colorOfBlock(theme.colors, look.colorHp);
    const color = lit ? pen.tint(own, 0.65) : own;
    const face = stage.sprite(shape + color, CELL_BOUNDS, (facePen) => paintBlock(facePen, shape, color));
    pen.context.clearRect(...CELL_BOUNDS);
    pen.context.drawImage(face.canvas, ...CELL_BOUNDS);
    paintHitPoints(pen, shape, color, text.number(hp));
    return sprite;
  }
}
