import { Controller } from '../controller.js';
import { actionsOf } from './controls.js';
import { overlayKeys, readKeyMap, toKeyCode, writeKeyMap, type KeyMap } from './key-codes.js';

const SIGNS: Record<string, string> = { arrowup: '↑', arrowdown: '↓', arrowleft: '←', arrowright: '→' };

/** Keys, heard on the element alone and only while it has the focus. */
export class Keyboard extends Controller {
  /** The action whose key the player is about to choose. */
  rebinding?: string;

  /** The game's keys, under the page's, under the player's. */
  get map(): KeyMap {
    const { input, attributes, choices } = this.shell;
    const { controls } = input;
    const defaults = Object.entries(actionsOf(controls)).map(([name, { keys }]) => [name, keys.map(toKeyCode)]);
    return [attributes.values.keys, choices.keys].reduce(
      (map, text) => overlayKeys(map, readKeyMap(controls, text)),
      Object.fromEntries(defaults) as KeyMap,
    );
  }

  label(code: string): string {
    if (code === 'space' || code === 'enter') return this.shell.text.get(code);
    const name = SIGNS[code] ?? code.replace(/^(key|digit)/, '');
    return name.toUpperCase();
  }

  protected override connect(): void {
    const { root, input } = this.shell;
    this.listen(root, 'keydown', (event) => this.#onKeyDown(event));
    this.listen(root, 'keyup', (event) => {
      // macOS sends no keyup for a key that is let go while Cmd is down.
      if (event.key === 'Meta') input.releaseAll();
      input.release(toKeyCode(event.code) ?? '');
    });
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { root, input, sound, form } = this.shell;
    const target = event.target as HTMLElement;
    // What the page has slotted in keeps its own keys.
    if (!root.contains(target) || event.ctrlKey || event.metaKey || event.altKey || form.disabled) return;
    const code = toKeyCode(event.code);
    if (!code || !this.#handle(code, event.repeat, target)) return;
    event.preventDefault();
    // A page's own shortcuts, as in a slide show, should not also act on a key that played the game.
    event.stopPropagation();
    input.use('keyboard');
    if (event.isTrusted) sound.unlock();
  }

  /** Says whether the key was ours. */
  #handle(code: string, repeat: boolean, target: HTMLElement): boolean {
    const { input, session, dialog } = this.shell;
    if (this.rebinding) return repeat || this.#rebind(this.rebinding, code);
    if (code === 'escape') return repeat || this.#escape();
    const confirms = code === 'space' || code === 'enter';
    if (confirms && !target.matches('.area')) return repeat;
    if (dialog.render) return confirms;
    const { map } = this;
    const action = Object.keys(map).find((name) => map[name].includes(code));
    if (!repeat) {
      if (action && (session.live || action === 'pause')) input.press(code, action);
      else if (confirms || (action && action === input.controls.tap)) input.confirm();
    }
    return confirms || !!action;
  }

  /** Steps back one level. With none left, Escape is the page's, so that it can close a dialog. */
  #escape(): boolean {
    const { session, dialog, watcher, fullScreen, host } = this.shell;
    if (dialog.render) dialog.close();
    else if (session.screen === 'playing') session.pause();
    else if (session.screen === 'watching') watcher.close();
    else if (fullScreen.active) fullScreen.leave();
    else if (session.screen === 'paused' && !host.closest('dialog, [popover], [role=dialog]')) session.resume();
    else return false;
    return true;
  }

  #rebind(action: string, code: string): boolean {
    const { choices, input } = this.shell;
    this.rebinding = undefined;
    const chosen = overlayKeys(readKeyMap(input.controls, choices.keys) ?? {}, { [action]: [code] });
    if (code !== 'escape') choices.choose({ keys: writeKeyMap(chosen) });
    this.shell.update();
    return true;
  }
}
