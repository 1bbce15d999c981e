import { mix } from '../../shell/draw/color.js';
import { oval, slab, type Pen } from '../../shell/draw/pen.js';
import type { Colors } from '../../shell/draw/theme.js';
import type { Shell } from '../../shell/shell.js';
import type { Camera } from './camera.js';

/** Each layer repeats after this width. It is painted with the ground at y = 0. */
const PERIOD = 720;
const HEIGHT = 360;
const DEPTH = 240;

const CLOUD = 'a14 14 0 0 1 8-26 26 26 0 0 1 48-12 20 20 0 0 1 32 14 12 12 0 0 1 6 24';
const PEAKS =
  'M0 0v-70c40 0 30-110 75-110s30 90 70 90 25-40 60-40 50 70 120 60 95-90 120-130h50c25 50 50 120 100 115s25-70 60-70 25 85 65 85V0';

function palm(pen: Pen, color: string): void {
  pen.line('M0 0q0 60-16 130', color, 8);
  for (let turn = 160; turn < 400; turn += 44)
    pen.at(0, 0, turn, 1, () => pen.fill('M0 0q26-22 54 6-28-10-54-6', color));
}

/** From the farthest to the nearest. */
const LAYERS: ((pen: Pen, colors: Colors) => void)[] = [
  (pen, { cloud, hill, haze }) => {
    pen.fill(`M60-270${CLOUD}M540-230${CLOUD}`, cloud);
    pen.fill(PEAKS, mix(hill, haze, 0.5));
  },
  (pen, { hill, haze }) => {
    const color = mix(hill, haze, 0.2);
    for (const x of [190, 260, 580]) pen.at(x, -100 - (x % 50), 0, 1, () => palm(pen, color));
    pen.fill('M0 0v-55q90-45 180-5t180 10 180-15 180 10V0', color);
  },
  (pen, { hill }) => pen.fill(`M0 0v-20${'a30 30 0 0 1 50-8 40 40 0 0 1 70 8'.repeat(6)}V0`, hill),
  (pen, { grass, ground }) => {
    pen.fill(slab(0, 0, PERIOD, DEPTH), ground);
    for (let x = 20; x < PERIOD; x += 40) pen.fill(oval(x, 34 + ((x * x) % 110), 8, 3), pen.shade(ground));
    pen.shape(`M-60-3v14${'q10 12 20 0 20 16 40 0'.repeat(14)}v-14z`, grass);
  },
];

/** One picture while the camera is at home, and the sky and each layer apart while it is away. */
export function drawScenery({ stage, theme }: Shell, { groundY, pan }: Camera): void {
  const { left, top, right, bottom } = stage.box;
  const { colors } = theme;
  const paintBackdrop = (pen: Pen): void => {
    const { context } = pen;
    const gradient = (context.fillStyle = context.createLinearGradient(0, top, 0, groundY - 60));
    gradient.addColorStop(0, colors.sky);
    gradient.addColorStop(1, colors.haze);
    context.fillRect(left, top, right - left, bottom - top);
    for (let x = 20; theme.name === 'night' && x < PERIOD; x += 23)
      pen.fill(oval(x, top + ((x * x) % 263), 1), colors.light);
    for (const paint of pan ? [] : LAYERS) {
      for (const x of [-PERIOD, PERIOD, 0]) pen.at(x, groundY, 0, 1, () => paint(pen, colors));
    }
  };
  stage.backdrop(paintBackdrop, `${!pan}${groundY}`);
  if (!pan) return;
  LAYERS.forEach((paint, index) => {
    const nearness = (index + 1) / LAYERS.length;
    const bounds =
      nearness < 1
        ? ([0, -HEIGHT / (index + 1), PERIOD, HEIGHT / (index + 1)] as const)
        : ([0, -9, PERIOD, DEPTH] as const);
    stage.tile(
      stage.sprite(`layer${index}`, bounds, (pen) => paint(pen, colors)),
      pan * nearness ** 2,
      groundY,
    );
  });
}
