import type { ReactiveElement } from 'lit';
import type { RunEvent } from '../../run/events.js';
import type { SessionView } from '../../session/session.js';
import { Controller } from '../../ui/controller.js';
import type { SharedAttributes } from '../attribute-readers.js';

/** A visit ends this long after its last touch. For the last part of that time, the visitor is asked if they are there. */
const IDLE_MS = 30_000;
const WARNING_MS = 10_000;
/** A gamepad has no events, but a leaderboard's form fires `input` for each of its presses. */
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click', 'input'];

export interface KioskOptions {
  attributes: Readonly<Pick<SharedAttributes, 'kiosk'>>;
  session: Pick<SessionView, 'run'>;
  /** In a game of turns, a shot can play out for a long time with no touch. */
  isGameOfTurns: boolean;
  endVisit(): void;
}

/** Ends a kiosk's visit once nothing on the page has been touched for a while. Between visits it runs no timer. */
export class Kiosk extends Controller {
  readonly #options: KioskOptions;
  #timer?: ReturnType<typeof setTimeout>;
  #isInUse = false;
  #isEnding = false;

  constructor(host: ReactiveElement, options: KioskOptions) {
    super(host);
    this.#options = options;
  }

  get isOn(): boolean {
    return this.#options.attributes.kiosk;
  }

  /** Whether the visitor has played or typed, and so has something to lose. */
  get isInUse(): boolean {
    return this.isOn && this.#isInUse;
  }

  get warns(): boolean {
    return this.isInUse && this.#isEnding;
  }

  /** Somebody is there. */
  touch(): void {
    if (!this.isOn || !this.connected) return;
    this.#setEnding(false);
    this.#wait(IDLE_MS - WARNING_MS, () => {
      this.#setEnding(true);
      this.#wait(WARNING_MS, this.#options.endVisit);
    });
  }

  onEvent(event: RunEvent): void {
    const { session, isGameOfTurns } = this.#options;
    if (event.type === 'take-run') this.#use();
    if (event.type === 'events' && isGameOfTurns && event.run === session.run) this.touch();
    if (event.type !== 'visit-end') return;
    clearTimeout(this.#timer);
    this.#isInUse = this.#isEnding = false;
  }

  /** The warning goes into the top layer, so that it shows over a leaderboard's form and wherever the page is scrolled. */
  hostUpdated(): void {
    if (this.warns && this.connected) this.find('.still-there').togglePopover?.(true);
  }

  protected override connect(signal: AbortSignal): void {
    const listener = (event: Event): void => {
      // The warning stays until a tap on it is over, or that tap would fall on whatever is beneath.
      if (event.type.startsWith('pointer') && event.composedPath().includes(this.find('.still-there'))) return;
      if (event.type === 'input') this.#use();
      else this.touch();
    };
    for (const type of SIGNS_OF_LIFE) {
      this.window.addEventListener(type, listener, { signal, capture: true, passive: true });
    }
    if (this.isInUse) this.touch();
  }

  protected override disconnect(): void {
    clearTimeout(this.#timer);
  }

  #use(): void {
    this.#isInUse = this.isOn;
    this.touch();
  }

  #setEnding(isEnding: boolean): void {
    if (isEnding !== this.#isEnding) this.host.requestUpdate();
    this.#isEnding = isEnding;
  }

  #wait(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
