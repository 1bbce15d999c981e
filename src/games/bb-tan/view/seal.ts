import { clamp } from '../../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../../engine/trig.js';
import type { Scene, Sprite } from '../../../kit.js';
import { paintSeal, SEAL_BOUNDS, SEAL_HEIGHT, type Mood } from '../art/seal.js';
import { FIELD, SEA_Y } from '../art/layout.js';
import { enlarged } from './enlarged.js';

/** The ring comes no nearer to the side than this; from there the seal leans over. */
const MARGIN = 58;
/** The eyes have this many positions to each side. */
const GAZES = 3;
/** A page's picture has its top where the seal's head is, and its frames in this order. */
const OWN_BOX = [-60, -SEAL_HEIGHT, 120, 120] as const;
const OWN_MOODS: Mood[] = ['keen', 'happy', 'worried', 'sad'];

export function sealSprite({ stage, theme, pictures, look }: Scene, mood: Mood, gaze: number, size = 1): Sprite {
  const own = pictures.cel('launcher', OWN_BOX, OWN_MOODS.indexOf(mood), 'top');
  if (own) return enlarged(stage, own.key, SEAL_BOUNDS, size, own.paint);
  const step = Math.round(gaze * GAZES) / GAZES;
  return enlarged(stage, mood + step, SEAL_BOUNDS, size, (pen) => paintSeal(pen, theme.colors, mood, step, look));
}

/** Draws the seal with the top of its head at `headX`, squashed by a share of its height. */
export function drawSeal(scene: Scene, sprite: Sprite, headX: number, squash: number): void {
  const x = clamp(headX, MARGIN, FIELD.width - MARGIN);
  const lean = Math.asin((headX - x) / SEAL_HEIGHT);
  const y = SEA_Y + SEAL_HEIGHT * Math.cos(lean);
  if (!lean && !squash) scene.stage.blit(sprite, x, y);
  else scene.stage.stamp(sprite, x, y, { degrees: lean / RADIANS_PER_DEGREE, scaleX: 1 + squash, scaleY: 1 - squash });
}
