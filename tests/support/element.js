// For tests that run in a browser. The page's frames are stepped by hand, so nothing depends on real time.
import { aTimeout, fixture, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';

const FRAME_MS = 1000 / 60;
const requests = new Map();
let lastRequest = 0;
let now = 0;
let saveKeys = 0;

window.requestAnimationFrame = (callback) => {
  requests.set(++lastRequest, callback);
  return lastRequest;
};
window.cancelAnimationFrame = (request) => requests.delete(request);

export const shellOf = (element) => element[Symbol.for('arcade-elements.shell')];
export const runOf = (element) => shellOf(element).session.run;
export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
export const until = (condition, message) => waitUntil(condition, message, { timeout: 20_000, interval: 5 });
export const framesWanted = () => requests.size;
export const freshSaveKey = () => `test-${Date.now()}-${saveKeys++}`;

/** Runs `count` animation frames, each `ms` after the last. */
export function frames(count = 1, ms = FRAME_MS) {
  for (let i = 0; i < count; i++) {
    const callbacks = [...requests.values()];
    requests.clear();
    now += ms;
    for (const callback of callbacks) callback(now);
  }
}

/** Runs frames until the condition holds. */
export function framesUntil(condition, limit = 20_000) {
  for (let i = 0; !condition(); i++) {
    if (i === limit) throw new Error(`After ${limit} frames, this still does not hold: ${condition}`);
    frames();
  }
}

/** Waits until the element has its save, its size and its HTML. */
export async function settle(element) {
  await element.loaded;
  await until(() => shellOf(element).stage.scale, 'the element has no size');
  await element.updateComplete;
  return element;
}

/** Puts a game in the page, with a save of its own unless `attributes` names one. It leaves after the test. */
export async function mount(tag, attributes = {}, children = '') {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries({ 'save-key': freshSaveKey(), muted: '', ...attributes })) {
    element.setAttribute(name, value);
  }
  element.innerHTML = children;
  const heard = (element.heard = []);
  for (const type of ['start', 'pause', 'resume', 'save', 'score', 'goal', 'over', 'exit', 'error']) {
    element.addEventListener(`game-${type}`, (event) => heard.push(event));
  }
  (await fixture('<div></div>')).append(element);
  return settle(element);
}

/** The details of the events of one type that a mounted element has fired. */
export function heard(element, type) {
  return element.heard.filter((event) => event.type === type).map((event) => event.detail);
}

/** A real key press. */
export async function press(key) {
  await sendKeys({ press: key });
}

/** The window position of a point in a node, given as shares of its size. */
export function positionIn(node, x = 0.5, y = 0.5) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [Math.round(left + width * x), Math.round(top + height * y)];
}

/** A real click. */
export async function click(node, x, y) {
  for (const animation of node.getRootNode().getAnimations())
    if (animation.effect.getTiming().iterations < Infinity) animation.finish();
  node.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: positionIn(node, x, y) });
  await aTimeout(0);
}

/** Stands in for `count` standard gamepads until `restore()`. */
export function fakeGamepads(count = 1) {
  const pads = Array.from({ length: count }, (_, index) => ({
    index,
    connected: true,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  }));
  Object.defineProperty(navigator, 'getGamepads', { configurable: true, value: () => pads });
  window.dispatchEvent(new Event('gamepadconnected'));
  const set = (button, pressed, pad = 0) => {
    pads[pad].buttons[button].pressed = pressed;
    frames();
  };
  return {
    pads,
    set,
    tap(button, pad) {
      set(button, true, pad);
      set(button, false, pad);
    },
    restore: () => delete navigator.getGamepads,
  };
}
