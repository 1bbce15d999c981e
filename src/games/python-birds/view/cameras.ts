import { clamp, type Point } from '../../../engine/geometry.js';
import type { Stage } from '../../../kit.js';
import type { Level } from '../rules/level.js';
import { Camera } from './camera.js';
import { CloseUp } from './close-up.js';
import { TOP_BAR, type Lens } from './lens.js';

/** A box this many times as high as it is wide, or more, has room for a close view. */
const TALL = 1.2;
/** The share of a tall box that the whole level may take. */
const WHOLE_SHARE = { least: 0.42, most: 0.62 };
// In CSS pixels: the ground that holds the touch controls, that of the close view, and the sky kept for a lob.
const TOUCH_GROUND = 80;
const CLOSE_GROUND = 20;
const SKY = 24;
/** In CSS pixels: the least height of a close view that holds the menu's title and buttons, and a pig below them. */
const UNDER_MENU = 300;
/** In field units. */
const GROUND = 66;

/** What the cameras have to show on this frame. */
export interface Shot {
  touch: boolean;
  onMenu: boolean;
  /** Where things are happening, if the cameras may follow that. */
  action?: Point;
  /** What the close view rests on. */
  target: Point;
  ms: number;
}

/** One view of the whole level, and above it in a tall box a close one. */
export class Cameras {
  readonly whole = new Camera();
  readonly #close = new CloseUp();
  #divided = false;

  /** Those on show, with the whole level last. */
  get lenses(): Lens[] {
    return this.#divided ? [this.#close, this.whole] : [this.whole];
  }

  open(level: Level, pan: number): void {
    this.whole.open(level, pan);
    this.#close.open(level);
  }

  /** The place in the world that a point of the field shows, in whichever pane it is. */
  locate(point: Point): Point {
    return (this.#divided && point.y < this.whole.pane.top ? this.#close : this.whole).locate(point);
  }

  /** Shares out the box, and says whether a camera is still on its way. */
  follow({ box, pixelRatio, scale }: Stage, { touch, onMenu, action, target, ms }: Shot): boolean {
    const pixel = pixelRatio / scale;
    const height = box.bottom - box.top;
    const ground = Math.max(GROUND, touch ? TOUCH_GROUND * pixel : 0);
    const groundY = box.bottom - ground;
    const underBar = box.top + TOP_BAR * pixel;
    const share = (ground + this.whole.heightAcross(box, pixel) + SKY * pixel) / height;
    const wholeHeight = height * clamp(share, WHOLE_SHARE.least, WHOLE_SHARE.most);
    const crowded = onMenu && height - wholeHeight < UNDER_MENU * pixel;
    // A level that is itself tall makes good use of the height.
    this.#divided = height >= TALL * (box.right - box.left) && share < WHOLE_SHARE.most + 0.1 && !crowded;
    if (!this.#divided) {
      return this.whole.follow(
        { pane: box, pixel, groundY, headroom: Math.max(GROUND, groundY - underBar) },
        action,
        ms,
      );
    }
    // On a whole pixel, which keeps the clipping of a pane sharp and cheap.
    const seam = Math.round((box.bottom - wholeHeight) * scale) / scale;
    const lower = { pane: { ...box, top: seam }, pixel, groundY, headroom: groundY - seam };
    const closeGround = seam - CLOSE_GROUND * pixel;
    const upper = { pane: { ...box, bottom: seam }, pixel, groundY: closeGround, headroom: closeGround - underBar };
    const sliding = this.whole.follow(lower, undefined, ms);
    return this.#close.follow(upper, this.whole.width, action ?? target, ms) || sliding;
  }
}
