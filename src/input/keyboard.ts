import type { Input } from './input.js';
import { keyMapOf, overlayKeys, readKeyMap, toKeyCode, writeKeyMap, type KeyMap } from './key-codes.js';
import { Layout } from './layout.js';
import type { Receiver } from './receiver.js';
import { routeTab } from './tab.js';
import { ownTarget } from './targets.js';

const SCROLLS = /^(arrow|page|home|end)/;

/** The keys that the page and the player ask for, each in the form of the `keys` attribute. */
export interface KeyChoices {
  page(): string;
  player(): string;
  choose(keys: string): void;
}

/** Who acts on a key: the game, the browser on the game's behalf, as when it presses a button, or the page. */
type Owner = 'game' | 'browser' | 'page';

const confirms = (code: string): boolean => code === 'space' || code === 'enter';

/** Keys, heard only while the element has the focus. The page does not hear those that it takes. */
export class Keyboard {
  readonly layout: Layout;
  readonly #input: Input;
  readonly #receiver: Receiver;
  readonly #choices: KeyChoices;
  /** The keys that are down and were ours. */
  readonly #taken = new Set<string>();
  #rebinding?: string;
  #displaced?: string;

  constructor(input: Input, receiver: Receiver, choices: KeyChoices) {
    this.#input = input;
    this.#receiver = receiver;
    this.#choices = choices;
    this.layout = new Layout(() => receiver.relabel());
  }

  /** The game's keys, under the page's, under the player's. */
  get map(): KeyMap {
    return keyMapOf(this.#receiver.controls, [this.#choices.page(), this.#choices.player()]);
  }

  /** The action whose key the player is about to choose. */
  get rebinding(): string | undefined {
    return this.#rebinding;
  }

  /** The action that lost its only key to the last choice, and was given another. */
  get displaced(): string | undefined {
    return this.#displaced;
  }

  /** Has the next key stand for an action, or with none calls that off. */
  rebind(action?: string): void {
    this.#rebinding = action;
    this.#displaced = undefined;
    this.#receiver.changed();
  }

  connect(root: ShadowRoot, window: Window, signal: AbortSignal): void {
    let last: Event | undefined;
    const listener = (event: KeyboardEvent): void => {
      const target = ownTarget(root, event);
      if (event.type === 'keyup') return this.#onKeyUp(event, !!target);
      if (!target || event === last) return;
      last = event;
      if (event.type === 'keydown') this.#onKeyDown(root, target, event);
      else if (this.#taken.has(event.code)) event.stopPropagation();
    };
    // The window hears a key before any script on the document does, but cannot see into a page's closed shadow root.
    for (const node of [window, root]) {
      for (const type of ['keydown', 'keypress', 'keyup']) {
        node.addEventListener(type, listener as EventListener, { signal, capture: true });
      }
    }
    root.addEventListener('focusout', () => this.#rebinding && this.rebind(), { signal });
    void this.layout.ask(window.navigator);
  }

  #onKeyUp(event: KeyboardEvent, isInside: boolean): void {
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.key === 'Meta') this.#input.releaseAll();
    this.#input.release(toKeyCode(event.code ?? '') ?? '');
    if (isInside && this.#taken.delete(event.code)) event.stopPropagation();
  }

  #onKeyDown(root: ShadowRoot, target: Element, event: KeyboardEvent): void {
    this.#taken.delete(event.code);
    if (event.ctrlKey || event.metaKey || event.altKey || this.#receiver.mode === 'off') return;
    if (event.key === 'Tab') return routeTab(root, target, event);
    this.layout.learnFrom(event);
    const code = toKeyCode(event.code);
    const owner = code ? this.#handle(code, event.repeat, target.matches('button')) : 'page';
    if (owner === 'page') return;
    this.#taken.add(event.code);
    event.stopPropagation();
    if (owner === 'browser') return;
    event.preventDefault();
    this.#input.use('keyboard');
    if (event.isTrusted) this.#receiver.gesture();
  }

  #handle(code: string, repeat: boolean, onButton: boolean): Owner {
    const { mode } = this.#receiver;
    if (this.#rebinding) {
      if (!repeat) this.#bind(this.#rebinding, code);
      return 'game';
    }
    if (code === 'escape') return repeat || this.#receiver.back() ? 'game' : 'page';
    if (confirms(code) && onButton) {
      // A late tap may have put the focus on this button.
      if (this.#input.late.takeOnButton()) return 'game';
      if (mode !== 'play') this.#input.expectEcho(code);
      return repeat ? 'game' : 'browser';
    }
    if (mode === 'dialog') return confirms(code) ? 'game' : SCROLLS.test(code) ? 'browser' : 'page';
    const { map } = this;
    const action = Object.keys(map).find((name) => map[name].includes(code));
    this.#press(code, action, repeat);
    // A stray arrow must not scroll the game away from its player.
    return action || confirms(code) || (mode === 'play' && SCROLLS.test(code)) ? 'game' : 'page';
  }

  #press(code: string, action: string | undefined, repeat: boolean): void {
    const [input, { mode, controls }] = [this.#input, this.#receiver];
    const mayConfirm = confirms(code) || (!!action && action === controls.tap);
    if (repeat) {
      if (action && !mayConfirm) input.hold(code, action);
    } else if (mayConfirm && mode !== 'play') {
      input.confirm(code, action);
    } else if (action) {
      input.press(code, action);
    }
  }

  #bind(action: string, code: string): void {
    if (code === 'escape') return this.rebind();
    const { map } = this;
    const loser = Object.keys(map).find((name) => name !== action && map[name].join() === code);
    const spare = map[action].find((old) => !confirms(old)) ?? map[action][0];
    // No action is left without a key: the two change places, or else the player must choose another.
    if (loser && !spare) return;
    const chosen = readKeyMap(this.#receiver.controls, this.#choices.player()) ?? {};
    this.#choices.choose(writeKeyMap(overlayKeys(chosen, { [action]: [code], ...(loser && { [loser]: [spare] }) })));
    this.rebind();
    this.#displaced = loser;
  }
}
