import type { Controls, Device, Hint } from '../../input/controls.js';
import type { Input } from '../../input/input.js';
import type { KeyMap } from '../../input/key-codes.js';
import type { Layout } from '../../input/layout.js';
import { LESSON_PREFIX, type Progress } from '../../run/progress.js';
import type { SessionView } from '../../session/session.js';

/** The controls of the moment, on the device in hand. */
export interface ControlsInHand {
  controls: Controls;
  device: Device;
  keys: KeyMap;
  layout: Layout;
}

/** One control, to be taught at the moment that it is needed. */
export interface Lesson extends Hint {
  /** It is saved under this, so it must never change. */
  name: string;
  /** The one device that it is for. By default, any. */
  device?: Device;
}

export interface ControlHintsOptions {
  session: Pick<SessionView, 'screen'>;
  progress: Progress;
  input: Pick<Input, 'device'>;
  onChange(): void;
}

const keyOf = ({ name }: Lesson): string => LESSON_PREFIX + name;

/** Teaches a new player the controls during play: one line at a time, for the device in hand, and each only once. */
export class ControlHints {
  readonly #options: ControlHintsOptions;
  #lesson?: Lesson;

  constructor(options: ControlHintsOptions) {
    this.#options = options;
  }

  /** The lesson on show. */
  get lesson(): Lesson | undefined {
    return this.#lesson;
  }

  /** Shows the first of the lessons of the moment that the player has not had, or nothing. Call it on every frame. */
  offer(...lessons: (Lesson | false | undefined)[]): void {
    const next = lessons.find((lesson): lesson is Lesson => !!lesson && this.#isDue(lesson));
    if (next === this.#lesson) return;
    this.#lesson = next;
    this.#options.onChange();
  }

  /** The player has used the control, or has had time to read of it, and is never told again. */
  retire(lesson: Lesson): void {
    const { progress } = this.#options;
    if (!progress.get(keyOf(lesson))) progress.raise(keyOf(lesson), 1);
    if (lesson === this.#lesson) this.offer();
  }

  #isDue(lesson: Lesson): boolean {
    const { session, progress, input } = this.#options;
    if (session.screen !== 'playing' || progress.get(keyOf(lesson))) return false;
    return !lesson.device || lesson.device === input.device;
  }
}
