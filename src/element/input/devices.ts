import type { ReactiveElement } from 'lit';
import type { Rules } from '../../engine/rules.js';
import { Gamepads } from '../../input/gamepads.js';
import { claimGestures } from '../../input/gestures.js';
import { Input } from '../../input/input.js';
import { Keyboard, type KeyChoices } from '../../input/keyboard.js';
import { rescueLostTaps } from '../../input/lost-taps.js';
import { Pointer } from '../../input/pointer.js';
import type { Receiver } from '../../input/receiver.js';
import { dropStrayTaps } from '../../input/stray-taps.js';
import type { RunEvent } from '../../run/events.js';
import { Controller } from '../../ui/controller.js';
import type { TouchButtons } from '../game.js';

export interface DevicesOptions {
  receiver: Receiver;
  actions: Rules['actions'];
  keys: KeyChoices;
  touchButtons?: Pick<TouchButtons, 'connect'>;
}

/** Plugs the keyboard, the pointer, the touch buttons and the gamepads into the element. */
export class Devices extends Controller {
  readonly input: Input;
  readonly keyboard: Keyboard;
  readonly gamepads: Gamepads;
  readonly #pointer: Pointer;
  readonly #receiver: Receiver;
  readonly #touchButtons: DevicesOptions['touchButtons'];

  constructor(host: ReactiveElement, { receiver, actions, keys, touchButtons }: DevicesOptions) {
    super(host);
    this.#receiver = receiver;
    this.#touchButtons = touchButtons;
    this.input = new Input(receiver, actions);
    this.keyboard = new Keyboard(this.input, receiver, keys);
    this.gamepads = new Gamepads(this.input, receiver);
    this.#pointer = new Pointer(this.input, receiver);
  }

  releaseAll(): void {
    this.input.releaseAll();
    this.#pointer.cancel();
  }

  onEvent(event: RunEvent): void {
    if (event.type === 'over') this.input.expectLatePresses();
    if (event.type !== 'screen') return;
    const { from, screen } = event;
    // The press that leaves the ready screen is also the run's first.
    if (from === 'ready' && screen === 'playing') return;
    const sameRun = (from === 'playing' && screen === 'paused') || (from === 'paused' && screen === 'playing');
    if (sameRun) this.input.dropPresses();
    else this.input.releaseAll();
    this.#pointer.reset();
  }

  protected override connect(signal: AbortSignal): void {
    const { root, window } = this;
    const area = this.find('.area');
    if (window.matchMedia('(pointer: coarse)').matches) this.input.use('touch');
    this.keyboard.connect(root, window, signal);
    this.#pointer.connect(root, area, signal);
    this.#touchButtons?.connect(this.input, this.#receiver, root, signal);
    rescueLostTaps(root, window, signal);
    dropStrayTaps(this.input.late, root, window, signal);
    claimGestures(this.#receiver, root, window, signal);
    this.gamepads.connect(root, window, signal);
  }

  protected override disconnect(): void {
    this.releaseAll();
  }
}
