import { mix } from '../../shell/draw/color.js';
import { oval, type Pen } from '../../shell/draw/pen.js';
import type { Colors } from '../../shell/draw/theme.js';
import type { Shell } from '../../shell/shell.js';
import type { Camera } from './camera.js';

/** Each layer repeats after this width. It is painted with the ground at y = 0, and reaches DEPTH below. */
const PERIOD = 720;
const DEPTH = 220;

interface Layer {
  /** How much of the camera's movement it follows. */
  nearness: number;
  height: number;
  paint(pen: Pen, colors: Colors): void;
}

/** Closes a skyline that runs from one edge of a layer to the other. */
const FOOT = `V${DEPTH}H0`;

function palm(pen: Pen, color: string): void {
  pen.line('M0 0q0 60-16 130', color, 8);
  for (let turn = -200; turn < 40; turn += 44)
    pen.at(0, 0, turn, 1, () => pen.fill('M0 0q26-22 54 6-28-10-54-6', color));
}

const LAYERS: Layer[] = [
  {
    nearness: 0.1,
    height: 330,
    paint(pen, { cloud, hill, haze }) {
      for (const [x, y, size] of [
        [110, -270, 1],
        [390, -215, 0.6],
        [630, -300, 0.8],
      ]) {
        pen.at(x, y, 0, size, () =>
          pen.fill('M-50 0a14 14 0 0 1 8-26 26 26 0 0 1 48-12 20 20 0 0 1 32 14 12 12 0 0 1 6 24', cloud),
        );
      }
      const peaks =
        'M0-70c40 0 30-110 75-110s30 90 70 90 25-40 60-40 50 70 120 60 95-90 120-130q25 8 50 0c25 50 50 120 100 115s25-70 60-70 25 85 65 85';
      pen.fill(peaks + FOOT, mix(hill, haze, 0.5));
    },
  },
  {
    nearness: 0.3,
    height: 190,
    paint(pen, { hill, haze }) {
      const color = mix(hill, haze, 0.2);
      for (const [x, y, size] of [
        [190, -130, 0.9],
        [250, -95, 0.6],
        [580, -135, 1],
      ])
        pen.at(x, y, 0, size, () => palm(pen, color));
      pen.fill(`M0-55q90-45 180-5t180 10 180-15 180 10${FOOT}`, color);
    },
  },
  {
    nearness: 0.6,
    height: 70,
    paint: (pen, { hill }) =>
      pen.fill(
        `M0-20${'a30 30 0 0 1 50-8 36 36 0 0 1 64 10 20 20 0 0 1 30 4 22 22 0 0 1 36-6'.repeat(4)}${FOOT}`,
        hill,
      ),
  },
  {
    nearness: 1,
    height: 12,
    paint(pen, { grass, ground, ink }) {
      pen.fill(`M0 0h${PERIOD}${FOOT}`, ground);
      for (let i = 0; i < 18; i++)
        pen.fill(oval(20 + i * 40, 34 + ((i * i * 23) % 110), 5 + (i % 4) * 2, 3), pen.shade(ground, 0.12));
      const turf = `M-40-3v14${'q10 12 20 0 20 16 40 0'.repeat(13)}v-14z`;
      pen.at(0, 5, 0, 1, () => pen.fill(turf, pen.shade(ground)));
      pen.fill(turf, grass);
      pen.line(`M-40-3h${PERIOD + 60}`, ink);
    },
  },
];

function paintSky(pen: Pen, { stage, theme }: Shell, groundY: number): void {
  const { left, top, right, bottom } = stage.box;
  const { sky, haze, light } = theme.colors;
  const { context } = pen;
  const gradient = context.createLinearGradient(0, top, 0, groundY - 60);
  gradient.addColorStop(0, sky);
  gradient.addColorStop(1, haze);
  context.fillStyle = gradient;
  context.fillRect(left, top, right - left, bottom - top);
  if (theme.name !== 'night') return;
  for (let i = 1; i < 40; i++) pen.fill(oval((i * 197) % PERIOD, top + ((i * i * 37) % 260), 0.7 + (i % 3) / 3), light);
}

/** One picture while the camera is at home, and the sky and each layer apart while it is away. */
export function drawScenery(shell: Shell, { groundY, away, panX, lift }: Camera): void {
  const { stage, theme } = shell;
  const paint = (pen: Pen): void => {
    paintSky(pen, shell, groundY);
    for (const layer of away ? [] : LAYERS) {
      for (const x of [-PERIOD, 0, PERIOD]) pen.at(x, groundY, 0, 1, () => layer.paint(pen, theme.colors));
    }
  };
  stage.backdrop(paint, `scene${away}${groundY}`);
  if (!away) return;
  LAYERS.forEach(({ nearness, height, paint }, index) => {
    const sprite = stage.sprite(`layer${index}`, [0, -height, PERIOD, height + DEPTH], (pen) =>
      paint(pen, theme.colors),
    );
    stage.tile(sprite, -panX * nearness, groundY + lift * nearness);
  });
}
