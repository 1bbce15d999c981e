// Every figure is drawn round its centre, with y down, at a size where a pig or an obstacle is FIGURE_SIZE wide.
import { oval, slab, type Colors, type HatPlace, type Pen } from '../../../kit.js';
import { PIECE_INTERVALS, type BirdKind, type Kind } from '../rules/kinds.js';

export const FIGURE_SIZE = 60;
/** That width in intervals. A bird is drawn just big enough to touch what it hits. */
export const FIGURE_INTERVALS = PIECE_INTERVALS;
/** In figures, from the bird on its head to its foot. */
export const PYTHON_HEIGHT = 1.5;
/** Where each bird wears a look. It leaves in sight what tells the kinds apart. */
export const HAT: HatPlace = [9, -19, 22, 0.85];

export type Figure = Kind | 'python' | 'cloud' | 'ledge' | 'dot' | 'streaks' | 'hand';
/** `upset` is a pig that sees a bird coming, and a bird after its crash. */
type Painter = (pen: Pen, colors: Colors, upset?: boolean) => void;

const BLOCK = slab(-29, -29, 58, 58, 7);
const BEAK = 'M15-4q9-1 14 5-6 6-14 5z';

/** A rounded body, lit from the top left. */
function solid(pen: Pen, path: string, color: string, details?: () => void): void {
  pen.shape(path, pen.shade(color), () => {
    pen.at(-3, -5, 0, 1, () => pen.fill(path, color));
    details?.();
  });
}

function bird(kind: BirdKind, behind: string, dress: Painter, beak = BEAK): Painter {
  return (pen, colors, upset) => {
    const color = colors[kind] ?? colors.player;
    pen.shape(`M-16 8l-14-3 5-4-5-7 14 1${behind}`, pen.shade(color));
    solid(pen, slab(-21, -21, 42, 42, 19), color, () => pen.fill(oval(9, 19, 15, 12), pen.tint(color, 0.7)));
    dress(pen, colors, upset);
    pen.shape('M-3 6q-4 12-17 1 9-8 17-1', pen.shade(color), undefined, 2);
    pen.shape(beak, kind === 'yellow' ? colors.bounce : colors.yellow, undefined, 2.5);
    if (upset) pen.line('M3-9l8 8m0-8-8 8');
    else pen.eye(7, -4, 7, 1);
  };
}

export const FIGURES: Record<Figure, Painter> = {
  // A pilot, in a leather cap with goggles.
  red: bird('red', '', (pen, { crate, drill }) => {
    pen.shape('M-21-1c-3-26 33-29 39-12q-20-4-26 2v8q-6 6-13 2', pen.shade(crate, 0.35));
    pen.shape(oval(-1, -21, 6, 5) + oval(11, -20, 6, 5), pen.tint(drill, 0.6), undefined, 2.5);
  }),
  // A racer, with a swept crest and a scarf.
  yellow: bird('yellow', 'M10-18q-6-14-28-11l7 5-14 3 10 9', (pen, { drill }) =>
    pen.shape('M-20 7q17 9 39 3l-5 7q-16 3-29-2l-13 7-4-9z', drill, undefined, 2.5),
  ),
  // Three plumes, for the three that it becomes.
  split: bird(
    'split',
    `M-6-18l-6-8M0-18v-10M6-18l6-8${oval(-14, -28, 4)}${oval(0, -32, 4)}${oval(14, -28, 4)}`,
    (pen, { pig }) => pen.fill(oval(8, 8, 4, 3), pig),
  ),
  // A woodpecker in a hard hat.
  drill: bird(
    'drill',
    '',
    (pen, { yellow }) => pen.shape('M-19-12c0-20 35-20 35-2l7 1v2H-22zM-2-27v9', yellow),
    'M15-6l22 7-22 8zm7 3-2 9m9-7-1 4',
  ),
  // An athlete, with a sweatband and a spring to stand on.
  bounce: bird('bounce', oval(-4, -23, 7, 5), (pen, { light }) => {
    pen.line('M4 21l-11 3 14 3-12 3');
    pen.shape('M-20-7q17-8 38-4l-5-7q-15-3-29 4z', light, undefined, 2.5);
  }),

  // A burglar in a mask.
  pig(pen, { pig, ink }, upset) {
    pen.shape('M-26-12q-8-16-1-21 12 0 17 9M26-12q8-16 1-21-12 0-17 9', pen.shade(pig));
    solid(pen, slab(-29, -27, 58, 56, 19), pig, () => pen.fill('M-30-15q30-7 60 0v14q-18 6-30-3-12 9-30 3', ink));
    for (const x of [-14, 10]) pen.eye(x, -8, upset ? 9.5 : 7.5, -1, upset ? -1 : 0);
    pen.shape(slab(-16, 1, 26, 16, 8), pen.tint(pig), undefined, 2.5);
    pen.line('M-7 7v4m8-4v4');
    pen.line(upset ? oval(4, 23, 3, 1.5) : 'M2 22q11 1 16-8', ink, 2.5);
  },
  crate(pen, { crate }) {
    solid(pen, BLOCK, crate);
    pen.shape(
      slab(-19, -19, 38, 38),
      pen.shade(crate),
      () => pen.line('M-7-19v38M7-19v38', pen.shade(crate, 0.4), 2),
      2,
    );
    pen.shape('M-19 19v-7l31-31h7v7l-31 31z', pen.tint(crate, 0.2), undefined, 2);
  },
  // A carved head, asleep.
  stone(pen, { stone, grass }) {
    solid(pen, BLOCK, stone, () => pen.fill(oval(-22, -28, 13, 10) + oval(-5, -29, 10, 6), grass));
    pen.line('M-19-6q6 6 12 0M7-6q6 6 12 0M-7 13H7M29 9l-8 4 2 7', pen.shade(stone, 0.65));
  },
  // A powder keg, and it knows.
  bomb(pen, { player, yellow }) {
    solid(pen, slab(-28, -27, 56, 56, 15), player, () => pen.line('M-30-17h60M-30 19h60', yellow, 6));
    pen.line('M0-27q0-7 10-7M-9 10l4-3 5 3 5-3 4 3');
    pen.shape('M9-34l5-2 2-6 3 6 5 2-5 3-3 5-2-5z', yellow, undefined, 2);
    for (const x of [-10, 10]) pen.eye(x, -4, 7, 0.5, -1);
  },
  spring(pen, { ink, stone, drill, light }) {
    const coil = 'M0-12l18 7-36 8 36 8-36 8 18 6';
    pen.line(coil, ink, 9);
    pen.line(coil, pen.tint(stone), 4);
    solid(pen, slab(-29, -29, 58, 19, 9) + slab(-24, 21, 48, 8, 4), drill);
    pen.line('M-7-16l7-7 7 7', light, 4);
  },

  // The launcher: it coils up, with the bird on its head at the origin, and springs.
  python(pen, { python, yellow, player }) {
    const coil = (path: string, y: number): void =>
      solid(pen, path, python, () => {
        for (let x = -36; x < 50; x += 22) pen.fill(`M${x + (y % 9)} ${y}l6 6-6 6-6-6`, yellow);
      });
    coil('M-30 88q-24-2-22-30 8 16 26 14', 0);
    coil(slab(-38, 70, 76, 21, 10), 74);
    coil(slab(-31, 54, 58, 19, 9), 57);
    coil(slab(-22, 34, 22, 27, 10), 0);
    pen.line('M42 41h11l5-4m-5 4 5 4', player);
    coil('M-22 34q0-14 22-14t36 7q10 4 8 13-3 11-34 11t-32-17', 0);
    pen.line('M8 39q14 7 34 2M37 32v1');
    pen.eye(26, 21, 8, 1, -1);
  },
  /** Holds up whatever stands on nothing. It has no outline, since it cannot be hit. */
  cloud: (pen, { cloud }) => pen.fill(oval(-20, 32, 14, 9) + oval(0, 35, 18, 11) + oval(21, 32, 14, 9), cloud),
  ledge: (pen, { cloud }) => pen.shape(slab(-32, 29, 64, 9, 4), cloud),
  /** The air behind a falling piece. */
  streaks: (pen, { light }) => pen.line('M-20-12v34M0-30v46M20-6v30', light, 5),
  /** It shows a newcomer what to do, with the tip of its finger at the origin. */
  hand: (pen, { light }) => pen.shape('M-5 22V2a5 5 0 0 1 10 0v12l17 4q5 2 4 8l-3 16H0l-14-17q3-7 9-3', light),
  dot: (pen, { light }) => pen.shape(oval(0, 0, 5.5), light),
};
