import { NO_INPUT } from '../../engine/input-log.js';
import type { Input as TickInput } from '../../engine/rules.js';
import { Controller } from '../controller.js';
import type { Controls, Device } from './controls.js';

const REPEAT_DELAY_MS = 260;
/** The time between repeats shrinks from the first of these to the second, by the factor each time. */
const SLOW_REPEAT_MS = 70;
const FAST_REPEAT_MS = 16;
const REPEAT_FACTOR = 0.88;

/** Gathers what keys, pointers and gamepads do into the input of each tick. */
export class Input extends Controller {
  /** The device last used, for which the controls are pictured. */
  device: Device = 'keyboard';
  /** By source: a key, a finger or a gamepad's button. */
  readonly #held = new Map<string, { action: string; dueMs: number; gapMs: number }>();
  /** Presses wait here for the next tick, so that none is lost between two. */
  readonly #pressed = new Set<string>();
  readonly #sent: TickInput[] = [];

  get controls(): Controls {
    return this.shell.ui.controls?.() ?? this.shell.game.controls;
  }

  use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.shell.update();
  }

  isHeld(action: string): boolean {
    for (const held of this.#held.values()) if (held.action === action) return true;
    return false;
  }

  press(source: string, action: string): void {
    const { session, ui, clock } = this.shell;
    if (action === 'pause') return this.togglePause();
    if (!session.live || this.#held.get(source)?.action === action) return;
    this.#held.set(source, { action, dueMs: REPEAT_DELAY_MS, gapMs: SLOW_REPEAT_MS });
    this.#pressed.add(action);
    session.play();
    ui.onAction?.(action);
    clock.wake();
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#pressed.clear();
    this.#sent.length = 0;
    this.shell.pointer.cancel();
  }

  /** Gives the rules an input that no single key stands for, such as a launch at an angle. */
  send(input: TickInput): void {
    if (this.shell.session.screen !== 'playing') return;
    this.#sent.push(input);
    this.shell.clock.wake();
  }

  /** The input for one tick. */
  take(): TickInput {
    let input = this.#sent.shift() ?? NO_INPUT;
    if (!this.#held.size && !this.#pressed.size) return input;
    for (const [action, kind] of Object.entries(this.shell.game.rules.actions)) {
      const active = this.#pressed.has(action) || (kind === 'hold' && this.isHeld(action));
      if (active && kind !== 'angle') input = { ...input, [action]: true };
    }
    this.#pressed.clear();
    return input;
  }

  /** Repeats the held actions that repeat, and says whether there are any. */
  repeat(ms: number): boolean {
    let repeating = false;
    for (const held of this.#held.values()) {
      if (!this.controls.actions[held.action]?.repeats) continue;
      repeating = true;
      for (held.dueMs -= ms; held.dueMs <= 0; held.dueMs += held.gapMs) {
        held.gapMs = Math.max(FAST_REPEAT_MS, held.gapMs * REPEAT_FACTOR);
        this.shell.ui.onAction?.(held.action);
      }
    }
    return repeating;
  }

  togglePause(): void {
    const { session, watcher } = this.shell;
    if (session.screen === 'paused' || watcher.paused || watcher.playback?.ended) session.resume();
    else session.pause();
  }

  /** Presses the main button of the panel on show. After a death, that press is also the next run's first. */
  confirm(): void {
    const { shell } = this;
    const retry = shell.session.screen === 'over';
    const tap = this.controls.tap;
    shell.root.querySelector<HTMLElement>('.primary')?.click();
    if (!tap || !retry || !shell.game.ready || shell.session.screen !== 'ready') return;
    this.press('retry', tap);
    this.release('retry');
  }

  protected override connect(): void {
    if (this.shell.window.matchMedia('(pointer: coarse)').matches) this.device = 'touch';
    this.onDisconnect(() => this.releaseAll());
  }
}
