// The CSS that keeps a game's room, for the loader, the WordPress plugin and the demo. It repeats the element's own
// sizing, which is in src/ui/box-styles.ts. The configurator runs this file in the browser.

export interface Shape {
  /** Width over height. */
  aspect: number;
  /** How high it stays when narrow, in px. */
  minHeight: number;
}

/** What a picker hides until it is defined: all but a message for visitors with no script. */
export const PICKER_CHILDREN = ':not(noscript, p, a)';

const MIN_SIDE_PX = 320;
const MAX_HEIGHT = '85vh';
/** In a parent that shrinks to fit, a game asks for the width at which it is this high. */
const PREFERRED_HEIGHT_PX = 500;

/** A shape whose parts may be CSS expressions. */
type CssShape = { [Part in keyof Shape]: Shape[Part] | string };

/** The declarations that give a block the game's width. */
export function widthOf({ aspect }: CssShape): string[] {
  return [`width: min(100%, max(${MAX_HEIGHT} * ${aspect}, ${MIN_SIDE_PX}px));`, 'margin-inline: auto;'];
}

/** The game's height, as the padding of a box inside a block of the game's width. */
export function paddingOf({ aspect, minHeight }: CssShape): string {
  const least = typeof minHeight === 'string' ? minHeight : minHeight > MIN_SIDE_PX && `${minHeight}px`;
  const height = least ? `max(100% / ${aspect}, ${least})` : `100% / ${aspect}`;
  return `padding-top: clamp(${MIN_SIDE_PX}px, ${height}, ${MAX_HEIGHT});`;
}

export function minHeightOf({ minHeight }: Shape): string {
  const height =
    minHeight > MIN_SIDE_PX ? `clamp(${MIN_SIDE_PX}px, ${MAX_HEIGHT}, ${minHeight}px)` : `${MIN_SIDE_PX}px`;
  return `min-height: ${height};`;
}

function rule(selector: string, declarations: string[]): string {
  return `${selector} {\n${declarations.map((declaration) => `  ${declaration}\n`).join('')}}`;
}

/**
 * The CSS that keeps a game's room until its script arrives. It has no `aspect-ratio`, which would turn the least
 * height into a least width, and so widen a grid's column past a phone's screen. `::before` gives the height, and
 * floats so that fallback content lies beside it. `::after` asks for a width and insists on none.
 */
export function placeholderCss(tag: string, shape: CssShape): string {
  const waiting = `:where(${tag}:not(:defined, [hidden]))`;
  const column = `grid-template-columns: minmax(0, calc(${PREFERRED_HEIGHT_PX}px * ${shape.aspect}));`;
  return [
    rule(waiting, ['display: block;', ...widthOf(shape), 'contain: content;']),
    rule(`${waiting}::before`, ["content: '';", 'float: left;', paddingOf(shape)]),
    rule(`${waiting}::after`, ["content: '';", 'display: grid;', column]),
    rule(`${waiting} > ${tag === 'arcade-picker' ? PICKER_CHILDREN : '[slot]'}`, ['display: none;']),
  ].join('\n');
}

/** The room of a leaderboard that has no rows yet. It repeats src/leaderboard/views/styles.ts. */
export const BOARD_PLACEHOLDER_CSS = [
  rule(':where(arcade-leaderboard:not(:defined, [hidden]))', [
    'display: block;',
    'max-width: 32em;',
    'height: 9.87em;',
    'margin: 0.75em auto;',
    'contain: content;',
  ]),
  rule(':where(arcade-leaderboard:not(:defined)) > *', ['display: none;']),
].join('\n');

/** The declarations that give an iframe, which has no pseudo-elements, the game's size. */
export function frameSizeOf(shape: Shape): string[] {
  return [
    'display: block;',
    ...widthOf(shape),
    // Without this, an iframe in a flex row does not shrink to make room for its neighbours.
    'min-width: 0;',
    `aspect-ratio: ${shape.aspect};`,
    minHeightOf(shape),
    `max-height: ${MAX_HEIGHT};`,
  ];
}
