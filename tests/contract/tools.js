import { verify } from '../../src/engine/verify.ts';
import { fakeGamepads, frames, heard, until } from '../support/element.js';

export const MAGENTA_PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><path d="M0 0h64v64H0z" fill="#f0f"/></svg>',
)}`;
export const isMagenta = (red, green, blue, alpha) => red > 250 && green < 5 && blue > 250 && alpha > 250;

/** A box with room for all of the corner's buttons during play. */
export const ROOMY = { style: 'width: 640px; height: 480px' };

const undos = [];

/** Runs `undo` when the test ends, whether it passed or not. */
export function afterTest(undo) {
  undos.push(undo);
}

export async function undoAll() {
  while (undos.length) await undos.pop()();
}

/** Replaces a property for the length of the test. */
export function stub(object, name, value) {
  const own = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { configurable: true, writable: true, value });
  afterTest(() => (own ? Object.defineProperty(object, name, own) : delete object[name]));
}

/** The arguments of each call of a method, for the length of the test. */
export function spy(object, name) {
  const calls = [];
  const method = object[name];
  stub(object, name, function (...values) {
    calls.push(values);
    return method.apply(this, values);
  });
  return calls;
}

export function plugGamepads(count) {
  const gamepads = fakeGamepads(count);
  afterTest(gamepads.restore);
  return gamepads;
}

/** Adds markup to the page, before the game, for the length of the test. */
export function addToPage(markup) {
  const holder = document.createElement('div');
  holder.innerHTML = markup;
  const node = holder.firstElementChild;
  document.body.prepend(node);
  afterTest(() => node.remove());
  return node;
}

/** Renders the HTML and paints the canvas. */
export async function shown(element) {
  await element.updateComplete;
  frames();
  await element.updateComplete;
}

/** Waits for the first event of a type, and gives its detail. */
export async function firstOf(element, type) {
  await until(() => heard(element, type).length, `there was no ${type}`);
  return heard(element, type)[0];
}

export const typesHeard = (element) => element.heard.map(({ type }) => type).filter((type) => type !== 'game-save');
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const nameOf = (button) => button.getAttribute('aria-label') ?? textOf(button);
export const buttonsOf = (element) => [...element.shadowRoot.querySelectorAll('button')];
export const buttonNamed = (element, name) => buttonsOf(element).find((button) => nameOf(button).startsWith(name));
export const isVisible = (node) => !!node?.getClientRects().length && getComputedStyle(node).visibility === 'visible';
export const pictureOf = (element) => element.shadowRoot.querySelector('canvas').toDataURL();
export const spokenBy = (element) => textOf(element.shadowRoot.querySelector('[role=status]'));
export const verdictOn = (replay, { rules }) => verify(replay, () => rules);

/** A promise's error, or `undefined` if it resolves. */
export function errorOf(promise) {
  return promise.then(
    () => undefined,
    (error) => error,
  );
}
