import { clamp } from '../../../engine/geometry.js';
import { fade, type Scene } from '../../../kit.js';
import type { Lens } from './lens.js';
import { drawFigure } from './painter.js';

const PULL_MS = 1800;
/** After this many pulls the hand stays at the end of one, so that the picture can rest. */
const PULLS = 4;
/** In CSS pixels. */
const PULL = { x: -84, y: 30, hand: 60, band: 6 };

/** A hand that pulls back and lets go, `ms` after it first showed. Says whether it is moving. */
export function drawGesture(scene: Scene, { pane, pixel, groundY }: Lens, ms: number): boolean {
  const moving = !scene.theme.calm && ms < PULLS * PULL_MS;
  const phase = moving ? (ms % PULL_MS) / PULL_MS : 0.7;
  const pulled = clamp((phase - 0.15) * 2.2, 0, 1);
  const start = {
    x: (pane.left + pane.right) / 2 + 30 * pixel,
    y: Math.max(pane.top + 24 * pixel, groundY - 150 * pixel),
  };
  const opacity = clamp(Math.min(phase * 10, (1 - phase) * 6), 0, 1);
  const tip = { x: start.x + PULL.x * pixel * pulled, y: start.y + PULL.y * pixel * pulled };
  const { pen } = scene.stage;
  const { ink, light } = scene.theme.colors;
  const band = `M${start.x} ${start.y}L${tip.x} ${tip.y}`;
  pen.line(band, fade(ink, opacity / 2), (PULL.band + 3) * pixel);
  pen.line(band, fade(light, opacity), PULL.band * pixel);
  drawFigure(scene, 'hand', tip, Math.round(PULL.hand * pixel), { opacity, scaleX: 2 - opacity });
  return moving;
}
