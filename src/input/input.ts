import { NO_INPUT } from '../engine/input-log.js';
import type { Rules, Input as TickInput } from '../engine/rules.js';
import type { Device } from './controls.js';
import { Echo } from './echo.js';
import { LatePresses } from './late-presses.js';
import type { Receiver } from './receiver.js';

const REPEAT_DELAY_MS = 260;
/** The time between repeats shrinks from the first of these to the second, by the factor each time. */
const SLOW_REPEAT_MS = 70;
const FAST_REPEAT_MS = 16;
const REPEAT_FACTOR = 0.88;

/** Gathers what keys, pointers and gamepads do into the input of each tick. */
export class Input {
  readonly echo = new Echo();
  readonly late = new LatePresses(() => this.#receiver.relabel());
  readonly #receiver: Receiver;
  readonly #actions: Rules['actions'];
  /** By source: a key, a finger or a gamepad's button. */
  readonly #held = new Map<string, { action: string; dueMs: number; gapMs: number }>();
  /** Presses wait here for the next tick, so that none is lost between two. */
  readonly #pressed = new Set<string>();
  readonly #sent: TickInput[] = [];
  #device: Device = 'keyboard';
  #touched = false;

  /** `actions` are those that the rules take. */
  constructor(receiver: Receiver, actions: Rules['actions']) {
    this.#receiver = receiver;
    this.#actions = actions;
  }

  /** The device last used, for which the controls are pictured. */
  get device(): Device {
    return this.#device;
  }

  get wantsPads(): boolean {
    return this.#device === 'touch' || (this.#touched && !!this.#receiver.controls.shared);
  }

  use(device: Device): void {
    this.#touched ||= device === 'touch';
    if (device === this.#device) return;
    this.#device = device;
    this.#receiver.changed();
  }

  isHeld(action: string): boolean {
    for (const held of this.#held.values()) if (held.action === action) return true;
    return false;
  }

  press(source: string, action: string): void {
    const receiver = this.#receiver;
    if (action === 'pause') return receiver.togglePause();
    if (this.echo.matches(source) || this.#held.get(source)?.action === action) return;
    this.hold(source, action);
    if (receiver.mode === 'play') {
      this.#pressed.add(action);
      receiver.act(action);
      return;
    }
    // A key that starts again is meant at once, unless that has a cost.
    const isStray = this.late.take() && receiver.resultKind === 'kept';
    if (!isStray && receiver.controls.actions[action]?.onPanels) receiver.actOnPanel(action);
  }

  /** Notes that something is down, without taking it for a press. It counts as held once play goes on. */
  hold(source: string, action: string): void {
    if (this.#held.get(source)?.action === action) return;
    this.#held.set(source, { action, dueMs: REPEAT_DELAY_MS, gapMs: SLOW_REPEAT_MS });
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  /** Forgets the presses that no tick has taken. What is held stays held. */
  dropPresses(): void {
    this.#pressed.clear();
    this.#sent.length = 0;
  }

  releaseAll(): void {
    this.#held.clear();
    this.dropPresses();
    this.late.forget();
  }

  /** The run has ended. */
  expectLatePresses(): void {
    this.late.expect(this.#receiver.resultKind);
  }

  /** A key or a gamepad's button has pressed one of our buttons. Where play is a stream of taps, the next one counts. */
  expectEcho(source: string): void {
    if (!this.#receiver.controls.tap) this.echo.expect(source);
  }

  /** Asks for the main button of the panel on show. `action` is what the same press would be during play. */
  confirm(source: string, action?: string): void {
    const receiver = this.#receiver;
    const { tap } = receiver.controls;
    if (action && this.late.take()) return;
    const isFirstPress = receiver.confirm();
    this.expectEcho(source);
    if (!isFirstPress || !tap) return;
    this.press('retry', tap);
    this.release('retry');
  }

  /** Gives the rules an input that no single key stands for, such as a launch at an angle. */
  send(input: TickInput): void {
    this.#sent.push(input);
  }

  /** The input for one tick. */
  take(): TickInput {
    let input = this.#sent.shift() ?? NO_INPUT;
    if (!this.#held.size && !this.#pressed.size) return input;
    for (const [action, kind] of Object.entries(this.#actions)) {
      const active = this.#pressed.has(action) || (kind === 'hold' && this.isHeld(action));
      if (active && kind !== 'angle') input = { ...input, [action]: true };
    }
    this.#pressed.clear();
    return input;
  }

  /** Lets `ms` pass, and says whether more time must. */
  advance(ms: number): boolean {
    const mayBeLate = this.late.advance(ms);
    const { mode } = this.#receiver;
    const mayEcho = this.echo.advance(ms) && (mode === 'play' || mode === 'retry');
    return (mode === 'play' && this.#repeat(ms)) || mayEcho || mayBeLate;
  }

  /** Repeats the held actions that repeat, and says whether there are any. */
  #repeat(ms: number): boolean {
    let repeating = false;
    for (const held of this.#held.values()) {
      if (!this.#receiver.controls.actions[held.action]?.repeats) continue;
      repeating = true;
      for (held.dueMs -= ms; held.dueMs <= 0; held.dueMs += held.gapMs) {
        held.gapMs = Math.max(FAST_REPEAT_MS, held.gapMs * REPEAT_FACTOR);
        this.#receiver.act(held.action);
      }
    }
    return repeating;
  }
}
