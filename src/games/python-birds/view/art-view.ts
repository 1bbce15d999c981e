// Draws the level through one lens, in pictures.
import { clamp, type Point } from '../../../engine/geometry.js';
import { RADIANS_PER_DEGREE } from '../../../engine/trig.js';
import type { Scene } from '../../../kit.js';
import { PYTHON_HEIGHT, type Figure } from '../art/figures.js';
import { CANYON, JUNGLE, type Landscape } from '../art/landscapes.js';
import { climbAt, spareBirds, TICKS_PER_SECOND } from '../rules/index.js';
import type { BirdState, PythonBirdsState, Target } from '../rules/index.js';
import { nextBird, positionAt } from '../rules/model.js';
import type { Lens } from './lens.js';
import { flyingIn, timeShown, type RecentEvents } from './recent-events.js';
import { drawFigure, facing, type Look } from './painter.js';
import { drawScenery } from './scenery.js';

/** In m/s: a piece that falls this fast is stretched and streaked to the full. */
const FULL_FALL = 14;
/** For a page's own birds, in flight. */
const FRAMES_PER_SECOND = 8;
/** The width of the touch controls: their share of the box, and the least and the most in CSS pixels. */
const PADS = { share: 0.53, least: 190, most: 280 };

/** One frame, as both renderers need it. */
export interface Picture {
  scene: Scene;
  recentEvents: RecentEvents;
  state: PythonBirdsState;
  lag: number;
  onMenu: boolean;
  touch: boolean;
  /** While the player aims. */
  aiming?: { angle: number; readOut: string; arc: Point[]; pulled?: boolean };
}

/** The width of what is drawn at one size for every level. */
export const smallWidth = ({ pixel }: Lens): number => Math.round(Math.max(40, 30 * pixel));

/** How much of the ground's width the touch controls leave free, from the left. */
export function freeGround({ touch }: Picture, { pane, pixel }: Lens): number {
  const across = pane.right - pane.left;
  return across - (touch ? clamp(PADS.share * across, PADS.least * pixel, PADS.most * pixel) : 0);
}

function put({ scene }: Picture, lens: Lens, figure: Figure, at: Point, look?: Look): void {
  if (lens.shows(at, 2 * lens.width)) drawFigure(scene, figure, at, lens.width, look);
}

/** What holds a thing up in the air. Our cloud would be out of place before a page's own background. */
const supportOf = ({ pictures }: Scene): Figure => (pictures.get('background') ? 'ledge' : 'cloud');

/** A falling piece stretches and leaves streaks, and a pig flails. */
function drawFalling(picture: Picture, lens: Lens, { kind, x, y, fall }: Target): void {
  const { scene, recentEvents, lag } = picture;
  const at = lens.place({ x, y: y + (fall!.speed * lag) / TICKS_PER_SECOND });
  const haste = scene.theme.calm ? 0 : Math.min(1, fall!.speed / FULL_FALL);
  const degrees = (kind === 'pig' ? 14 : 3) * Math.sqrt(haste) * Math.sin(recentEvents.now / 45 + x + fall!.from);
  if (haste) put(picture, lens, 'streaks', { x: at.x, y: at.y - lens.width * haste }, { opacity: haste });
  put(picture, lens, kind, at, { upset: kind === 'pig', degrees, scaleX: 1 - haste / 12, scaleY: 1 + haste / 12 });
}

/** A piece that has just landed squats on its foot, and springs back. */
function drawLanded(picture: Picture, lens: Lens, target: Target, age: number): void {
  const { x, y } = lens.place(target);
  const squat = 0.24 * Math.cos(age * 22) * (1 - age) ** 4;
  const look = { upset: target.kind === 'pig', scaleX: 1 + squat, scaleY: 1 - squat };
  put(picture, lens, target.kind, { x, y: y + (squat * lens.width) / 2 }, look);
}

/** Pigs stare at a bird that comes near, and rock with glee on the menu and when they have won. */
function drawTargets(picture: Picture, lens: Lens): void {
  const { scene, recentEvents, state, onMenu } = picture;
  const { calm } = scene.theme;
  const flying = flyingIn(state);
  const gleeful = !calm && (onMenu || state.outcome);
  for (const target of recentEvents.findFloating(state)) put(picture, lens, supportOf(scene), lens.place(target));
  for (const target of [...state.obstacles, ...state.pigs].filter(({ active }) => active)) {
    const { kind, x, y } = target;
    const landing = calm ? 1 : recentEvents.landingAge(target);
    if (target.fall) drawFalling(picture, lens, target);
    else if (landing < 1) drawLanded(picture, lens, target, landing);
    else if (kind !== 'pig') put(picture, lens, kind, lens.place(target));
    else {
      const upset = state.pile?.loose || flying.some((bird) => Math.hypot(bird.x - x, bird.y - y) < 6 * state.interval);
      const degrees = gleeful ? 6 * Math.sin(recentEvents.now / 160 + x) : 0;
      put(picture, lens, kind, lens.place(target), { upset, degrees });
    }
  }
}

function drawPython(picture: Picture, lens: Lens): void {
  const { scene, recentEvents, state, aiming } = picture;
  const { width, pixel } = lens;
  const next = nextBird(state.birds);
  const age = scene.theme.calm ? 1 : recentEvents.throwAge;
  const stretch = aiming?.pulled ? -0.1 : 0.3 * Math.cos(age * 20) * (1 - age) ** 3;
  const { x, y } = lens.place(recentEvents.perch);
  // The python stretches from its foot.
  const head = { x, y: y - PYTHON_HEIGHT * width * stretch };
  if (lens.groundY - y > 1.7 * width) put(picture, lens, supportOf(scene), { x, y: y + width });
  put(picture, lens, 'python', head, { scaleX: 1 - stretch, scaleY: 1 + stretch });
  if (next?.active) put(picture, lens, next.kind, head, facing(aiming?.angle ?? 0, clamp(age * 5 - 0.5, 0, 1), 0.4));
  if (aiming) scene.stage.pen.text(aiming.readOut, x, y - width * 0.7 - 16 * pixel, Math.max(22, 17 * pixel));
}

/** A bird above the top of the pane shows there, small, so that the player can follow it. */
function drawFlying(picture: Picture, lens: Lens, { kind, flight }: BirdState): void {
  const time = timeShown(picture.state, picture.lag);
  const { x, y } = lens.place(positionAt(flight!, time));
  const { top } = lens.pane;
  const heading = Math.atan2(climbAt(flight!, time), flight!.vx) / RADIANS_PER_DEGREE;
  put(
    picture,
    lens,
    kind,
    { x, y: y < top ? top + 10 * lens.pixel : y },
    { ...facing(heading, y < top ? 0.5 : 1, 1), step: time * FRAMES_PER_SECOND },
  );
}

/** Whoever has just been knocked out tumbles away. A squashed pig goes flat, and flutters off like a leaf. */
function drawKnockedOut(picture: Picture, lens: Lens, actor: BirdState | Target): void {
  const age = picture.recentEvents.knockOutAge(actor);
  if (age >= 1) return;
  const { x, y } = lens.place(actor);
  const leap = lens.width * age;
  if (picture.recentEvents.wasSquashed(actor)) {
    const flat = Math.min(1, age * 8);
    const look = { scaleX: 1 + 0.6 * flat, scaleY: 1 - 0.7 * flat, opacity: 1 - age ** 4, upset: true };
    const at = { x: x + 2 * leap * age, y: y + lens.width * 0.35 * flat - 2 * leap * age };
    put(picture, lens, actor.kind, at, { ...look, degrees: 30 * age * Math.sin(age * 12) });
  } else {
    const look = { degrees: 300 * age, scaleX: 1 - age ** 4, upset: true };
    put(picture, lens, actor.kind, { x: x + leap, y: y - leap * (5 - 5 * age) }, look);
  }
}

/** The birds that wait their turn stand in the foreground, closer together where there is little room. */
export function drawQueue(picture: Picture, lens: Lens): void {
  const birds = spareBirds(picture.state).slice(1, 20);
  const width = smallWidth(lens);
  const step = Math.min(1.1 * width, (freeGround(picture, lens) - 1.2 * width) / Math.max(1, birds.length - 1));
  const y = (lens.groundY + lens.pane.bottom) / 2 + 9;
  for (const { place, kind } of birds.map(({ kind }, place) => ({ place, kind })).reverse()) {
    drawFigure(picture.scene, kind, { x: lens.pane.left + 0.77 * width + place * step, y }, width);
  }
}

const landscapeOf = ({ pile }: PythonBirdsState): Landscape => (pile ? CANYON : JUNGLE);

/** Draws what a level that slides in from `pan` has and the menu has not: scenery in layers, and the angle. */
export function rehearseSlide(picture: Picture, lens: Lens, pan: number): void {
  drawScenery(picture.scene, landscapeOf(picture.state), { ...lens, pan });
  drawPython(picture, lens);
}

export function drawArt(picture: Picture, lens: Lens): void {
  const { scene, recentEvents, state, aiming } = picture;
  const drawDots = (dots: Point[], width: number): void => {
    for (const dot of dots) drawFigure(scene, 'dot', lens.place(dot), width);
  };
  drawScenery(scene, landscapeOf(state), lens);
  drawDots(recentEvents.trail, smallWidth(lens) / 2);
  drawTargets(picture, lens);
  drawDots(aiming?.arc ?? [], smallWidth(lens));
  drawPython(picture, lens);
  for (const bird of flyingIn(state)) drawFlying(picture, lens, bird);
  if (scene.theme.calm || !recentEvents.recent) return;
  for (const actor of [...state.birds, ...state.pigs]) if (!actor.active) drawKnockedOut(picture, lens, actor);
}
