import type { Pen, Scene, Sprite } from '../../../kit.js';
import {
  CELL_BOUNDS,
  colorOfBlock,
  paintBlock,
  paintHitPoints,
  paintOwnBlock,
  paintPowerUp,
  POWER_UPS,
  stepOfBlock,
} from '../art/pieces.js';
import { toStage } from '../art/layout.js';
import { cellIndex, type Block, type Cell, type PowerUp } from '../rules/state.js';

const FLASH_MS = 130;
/** However often a block is hit, it flashes and changes colour less than three times a second. */
const FLASH_EVERY_MS = 350;
/** Nobody reads a number that changes faster than this, and each change repaints a sprite. */
const COUNT_EVERY_MS = 90;
const OWN_POWER_UP_BOX = [-25, -25, 50, 50] as const;
const OWN_FRAME_MS = 140;
const BOB = { height: 2, msPerRadian: 260 };

/** `slide` is how much of their last drop the rows have still to make. Says whether a block is still flashing. */
export type DrawBoard = (blocks: Block[], powerUps: PowerUp[], time: number, slide: number) => boolean;

/** What a cell shows. */
interface Look {
  block: Block;
  /** The hit points that its colour stands for. */
  colorHp: number;
  flashedAt: number;
  /** The hit points that its number shows. */
  shownHp: number;
  countedAt: number;
  /** The number and the colour that are on the sprite. */
  painted?: string;
}

/** Each column bobs a little after the last, like a swell passing. */
function bobOf({ column }: PowerUp, time: number): number {
  return BOB.height * Math.sin(time / BOB.msPerRadian + column);
}

/** Each cell has a sprite of its own, repainted in place when its block changes, so a frame costs one copy a block. */
export function createBoard({ stage, theme, text, pictures }: Scene): DrawBoard {
  const looks: Look[] = [];
  const pens: Pen[] = [];

  function lookOf(block: Block, time: number): Look {
    const cell = cellIndex(block);
    const { hp } = block;
    if (looks[cell]?.block !== block) {
      looks[cell] = { block, colorHp: hp, flashedAt: -Infinity, shownHp: hp, countedAt: -Infinity };
    }
    const look = looks[cell];
    if (hp !== look.colorHp && time - look.flashedAt >= FLASH_EVERY_MS) {
      look.flashedAt = time;
      look.colorHp = hp;
    }
    if (hp !== look.shownHp && time - look.countedAt >= COUNT_EVERY_MS) {
      look.countedAt = time;
      look.shownHp = hp;
    }
    return look;
  }

  function spriteOf(look: Look, lit: boolean): Sprite {
    const { shape } = look.block;
    const cell = cellIndex(look.block);
    const wanted = `${look.shownHp} ${look.colorHp} ${lit}`;
    const sprite = stage.sprite(`cell${cell}`, CELL_BOUNDS, (pen) => {
      pens[cell] = pen;
      look.painted = '';
    });
    if (look.painted !== wanted) {
      const pen = pens[cell];
      const color = pen.tint(colorOfBlock(theme.colors, look.colorHp), lit ? 0.65 : 0);
      const own = pictures.cel('block', CELL_BOUNDS, stepOfBlock(look.colorHp), 'cover');
      const face = own
        ? stage.sprite(`${own.key} ${shape} ${lit}`, CELL_BOUNDS, (facePen) => paintOwnBlock(facePen, shape, own, lit))
        : stage.sprite(shape + color, CELL_BOUNDS, (facePen) => paintBlock(facePen, shape, color));
      pen.context.clearRect(...CELL_BOUNDS);
      pen.context.drawImage(face.canvas, ...CELL_BOUNDS);
      // A block has no room for a thousands separator.
      paintHitPoints(pen, shape, own ? undefined : color, text.number(look.shownHp).replace(/\p{P}|\s/gu, ''));
      look.painted = wanted;
    }
    return sprite;
  }

  return (blocks, powerUps, time, slide) => {
    /** A new row grows in place while the others slide. */
    const place = (sprite: Sprite, { column, row }: Cell, size: number, bob = 0): void => {
      const scaleX = row ? size : size * (1 - slide);
      const [x, y] = [toStage(column + 0.5), toStage(row + 0.5 - (row ? slide : slide / 2)) + bob];
      if (scaleX === 1) stage.blit(sprite, x, y);
      else stage.stamp(sprite, x, y, { scaleX });
    };
    let flashing = false;
    for (const block of blocks) {
      const look = lookOf(block, time);
      const flash = Math.max(0, 1 - (time - look.flashedAt) / FLASH_MS);
      place(spriteOf(look, flash > 0), block, theme.calm ? 1 : 1 - flash / 8);
      flashing ||= flash > 0 || look.colorHp !== block.hp || look.shownHp !== block.hp;
    }
    for (const powerUp of powerUps) {
      const own = pictures.cel(POWER_UPS[powerUp.kind].picture, OWN_POWER_UP_BOX, theme.calm ? 0 : time / OWN_FRAME_MS);
      const paint = own?.paint ?? ((pen: Pen) => paintPowerUp(pen, theme.colors, powerUp.kind));
      const sprite = stage.sprite(own?.key ?? powerUp.kind, CELL_BOUNDS, paint);
      place(sprite, powerUp, 1, theme.calm ? 0 : bobOf(powerUp, time));
    }
    return flashing;
  };
}
