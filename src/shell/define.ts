import type { GameElement } from './element.js';

/** Defines a game's tag. It does nothing if the tag is taken, as by a second copy of the script, or with no DOM. */
export function define(element: typeof GameElement): void {
  const tag = element.game.rules.game;
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag)) registry.define(tag, element);
}
