import { css, html, type TemplateResult } from 'lit';
import type { Device, Hint } from '../../input/controls.js';
import type { SessionView } from '../../session/session.js';
import type { Text } from '../../ui/text.js';
import { renderHint, type ControlsInHand } from '../screens/hints.js';

/** One control, to be taught at the moment that it is needed. */
export interface Lesson extends Hint {
  /** It is saved under this, so it must never change. */
  name: string;
  /** The one device that it is for. By default, any. */
  device?: Device;
}

export interface ControlHintsOptions {
  text: Text;
  session: Pick<SessionView, 'screen' | 'countdown'>;
  progress: { get(key: string): number; raise(key: string, value: number): void };
  controls(): ControlsInHand;
  onChange(): void;
}

export const lessonStyles = css`
  .lesson {
    margin-bottom: auto;
    animation: rise 0.25s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  .lesson .chip {
    color: var(--_accentText);
    background: var(--_accent);
    font-size: 1em;
  }
`;

const keyOf = ({ name }: Lesson): string => `taught-${name}`;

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

  render(): TemplateResult | undefined {
    const { text, session, controls } = this.#options;
    if (!this.#lesson || session.screen !== 'playing' || session.countdown) return undefined;
    return html`<div class="lesson">${renderHint(text, controls(), this.#lesson)}</div>`;
  }

  /** Every control at once, for a game that waits while the player reads. */
  renderAll(): TemplateResult {
    const { text, controls } = this.#options;
    const inHand = controls();
    return html`<div class="hints row">${inHand.controls.hints.map((hint) => renderHint(text, inHand, hint))}</div>`;
  }

  #isDue(lesson: Lesson): boolean {
    const { session, progress, controls } = this.#options;
    if (session.screen !== 'playing' || progress.get(keyOf(lesson))) return false;
    return !lesson.device || lesson.device === controls().device;
  }
}
