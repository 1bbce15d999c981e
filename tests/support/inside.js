// For a game's own tests: what the game was handed, and the parts that it gave.
import { mount as mountElement } from './element.js';

const insides = new WeakMap();

/** As the `mount` of element.js, and lets `insideOf` see into the game. */
export async function mount(tag, attributes, children) {
  const { game } = customElements.get(tag);
  const { createParts } = game;
  let inside;
  game.createParts = (context) => {
    const parts = createParts(context);
    inside = { ...context.scene, ...context, ...parts };
    return parts;
  };
  const mounted = mountElement(tag, attributes, children);
  game.createParts = createParts;
  insides.set(await mounted, inside);
  return mounted;
}

/** The members of the game's context, of its scene and of its parts, side by side. */
export const insideOf = (element) => insides.get(element);

/** Has the view draw the run on show at once, with no tick played. */
export function paint(element, frame = {}) {
  const { stage, view, play } = insideOf(element);
  stage.begin();
  view.draw({ state: play.shown.state, screen: play.screen, lag: 0, time: 0, elapsed: 0, ...frame });
}

/** Flips a switch of the settings panel, by its name. */
export async function flipSetting(element, name) {
  const buttons = () => [...element.shadowRoot.querySelectorAll('button')];
  const pressButton = async (matches) => {
    buttons().find(matches).click();
    await element.updateComplete;
  };
  await pressButton((button) => button.part.contains('settings'));
  await pressButton((button) => button.textContent.trim() === name);
  await pressButton((button) => button.part.contains('close'));
}
