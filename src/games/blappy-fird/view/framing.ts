import type { Layout, Shot } from '../../../kit.js';
import { BIRD, FIELD } from '../rules/index.js';

/** A narrow box gives up what lies further behind the bird than this. */
const BEHIND = 34;
const LEAST_WIDTH = FIELD.width - BIRD.left + BEHIND;
/** How much of a tall box's spare height is sky. The rest is under water. */
const SKY_SHARE = 0.45;

/** Every box shows the field's whole height and its far edge, so a pillar gives the same warning at any speed. */
export function framing({ width, height }: Layout): Shot {
  const zoom = Math.min(width / LEAST_WIDTH, height / FIELD.height);
  const spare = width / zoom - FIELD.width;
  return { zoom, left: spare > 0 ? -spare / 2 : -spare, top: SKY_SHARE * (FIELD.height - height / zoom) };
}
