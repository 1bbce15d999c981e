// For tests that run in a browser. The page's frames are stepped by hand, so nothing depends on real time.
import { aTimeout, fixtureSync, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { installPilot } from './pilot.js';
import { seedRuns } from './seeded-page.js';

let saveKeys = 0;

const restartSeeds = seedRuns(window);
beforeEach(() => restartSeeds());

export const { frames, framesWanted, sendKey, playUntil, unseen, drive, runOf, inputsOf, shareOfPixels } =
  installPilot(window);
export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
export const areaOf = (element) => element.shadowRoot.querySelector('[role=application]');
export const until = (condition, message) => waitUntil(condition, message, { timeout: 40_000, interval: 15 });
export const freshSaveKey = () => `test-${Date.now()}-${saveKeys++}`;

/** Runs frames until the condition holds. Only the last is painted. */
export function framesUntil(element, condition, limit = 20_000) {
  unseen(element, () => {
    for (let i = 0; !condition(); i++) {
      if (i === limit) throw new Error(`After ${limit} frames, this still does not hold: ${condition}`);
      frames();
    }
  });
}

/** Waits for the browser's next layout, after which every observer of the node's size or place has been told. */
export function laidOut(node) {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      setTimeout(resolve);
    });
    observer.observe(node);
  });
}

/** Waits until the element has its save, its size and its HTML. */
export async function settle(element) {
  await element.loaded;
  await laidOut(element);
  await element.updateComplete;
  return element;
}

/** Puts a game in the page, with a save of its own unless `attributes` names one, for the length of the test. */
export async function mount(tag, attributes = {}, children = '') {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries({ 'save-key': freshSaveKey(), muted: '', ...attributes })) {
    if (value !== null) element.setAttribute(name, value);
  }
  element.innerHTML = children;
  const heard = (element.heard = []);
  for (const type of ['start', 'pause', 'resume', 'save', 'score', 'goal', 'over', 'exit', 'error']) {
    element.addEventListener(`game-${type}`, (event) => heard.push(event));
  }
  fixtureSync('<div></div>').append(element);
  return settle(element);
}

/** The details of the events of one type that a mounted element has fired. */
export function heard(element, type) {
  return element.heard.filter((event) => event.type === type).map((event) => event.detail);
}

/** Lets the moment pass in which a press would be the second half of a double press. */
export const hesitate = () => frames(6, 100);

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
  // Slotted content moves with the panel that shows it.
  for (const animation of (node.closest('[slot]')?.assignedSlot ?? node).getRootNode().getAnimations())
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
    mapping: 'standard',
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
