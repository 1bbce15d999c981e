import { wrap, type Point } from '../../../engine/geometry.js';
import { spareBirds } from '../rules/index.js';
import { CHARACTERS } from '../rules/kinds.js';
import { freeGround, type Picture } from './art-view.js';
import type { Lens } from './lens.js';

/** In CSS pixels: the largest letters of the line under the ground, and the least. */
const STATUS = { most: 26, least: 14 };
/** The width of a letter there, as a share of its size. */
const LETTER = 0.75;

/** Draws the level through one lens as a grid of characters, as a terminal would. A row is as high as a pig. */
export function drawText({ scene, recentEvents, state, aiming }: Picture, lens: Lens): void {
  const { pen } = scene.stage;
  const { width, groundY, pane } = lens;
  // Where things fall, a piece may rest on the edge of another, which takes columns half as wide to show.
  const column = state.pile ? width / 2 : width;
  const firstX = lens.place(state.pigs[0]).x;
  const write = ({ x, y }: Point, character: string): void => {
    const left = x - wrap(x - firstX + column / 2, column);
    const top = y - wrap(y - groundY, width);
    pen.context.clearRect(left, top, column, width);
    pen.text(character, left + column / 2, top + width / 2, width, scene.theme.colors.text);
  };
  /** What is on or under the ground lies in the row above it. */
  const placeOf = (actor: Point): Point => {
    const { x, y } = lens.place(actor);
    return { x, y: Math.min(y, groundY - 1) };
  };

  for (let x = pane.left; x < pane.right + width / 2; x += width / 2) {
    pen.text('=', x, groundY + width / 6, width * 0.55, scene.theme.colors.text);
  }
  for (const dot of [...recentEvents.trail, ...(aiming?.arc ?? [])]) write(placeOf(dot), '.');
  // Where things fall, no wreck hangs in the air.
  const pieces = [...state.obstacles, ...state.pigs].filter(
    ({ active }) => active || !state.pile || recentEvents.recent,
  );
  for (const piece of pieces.filter(({ active, fall }) => active && fall)) {
    const { x, y } = placeOf(piece);
    write({ x, y: y - width }, ':');
  }
  // What is still active, and of the waiting birds the next, comes last and so lies on top.
  const actors = [...state.birds, ...pieces].reverse().sort((a, b) => +a.active - +b.active);
  for (const actor of actors) write(placeOf(actor), CHARACTERS[actor.kind][+!actor.active]);
}

/** The angle and the birds that wait, under the ground and clear of the touch controls. */
export function drawTextStatus(picture: Picture, lens: Lens): void {
  const { scene, state, aiming } = picture;
  const { pane, pixel, groundY, width } = lens;
  const birds = spareBirds(state).map(({ kind }) => CHARACTERS[kind][0]);
  const line = [...(aiming?.readOut ?? ''), ' ', ...birds];
  const room = freeGround(picture, lens);
  const size = Math.min(STATUS.most * pixel, Math.max(STATUS.least * pixel, room / LETTER / (line.length + 1)));
  const y = (groundY + width / 3 + pane.bottom) / 2;
  line.slice(0, room / LETTER / size - 0.5).forEach((character, place) => {
    scene.stage.pen.text(character, pane.left + (place + 1) * LETTER * size, y, size, scene.theme.colors.text);
  });
}
