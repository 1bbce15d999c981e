import type { ReactiveController } from 'lit';
import type { Run } from '../../engine/run.js';
import type { RunEvent } from '../../run/events.js';
import type { Text } from '../../ui/text.js';
import type { SharedAttributes } from '../attribute-readers.js';

export interface FormOptions {
  internals: ElementInternals;
  attributes: Readonly<Pick<SharedAttributes, 'name' | 'required' | 'goal' | 'disabled'>>;
  text: Text;
  /** Names the game that the page asks for at the moment. A run of any other is not submitted. */
  scope(): string;
}

/** The element as a form control: it submits the best replay of this visit. */
export class Form implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #options: FormOptions;
  #best?: { scope: string; score: number; replay: string };
  #inDisabledFieldset = false;

  constructor(host: HTMLElement, options: FormOptions) {
    this.#host = host;
    this.#options = options;
  }

  get disabled(): boolean {
    return this.#options.attributes.disabled || this.#inDisabledFieldset;
  }

  onEvent(event: RunEvent): void {
    if (event.type === 'saved') this.#offer(event.run, event.scope);
    if (event.type === 'visit-end') this.reset();
    if (event.type === 'replan') this.#publish();
  }

  /** Takes back what the browser kept for a visitor who returns to the page. */
  restore(state: unknown): void {
    try {
      const [scope, score, replay] = JSON.parse(state as string) as [string, number, string];
      this.#best ??= { scope, score, replay };
    } catch {
      // An autofill has nothing that we could use.
    }
    this.#publish();
  }

  reset(): void {
    this.#best = undefined;
    this.#publish();
  }

  /** The browser's callback is trusted only for a `<fieldset>`, since it also takes `disabled="false"` for disabled. */
  onDisabled(disabled: boolean): void {
    this.#inDisabledFieldset = disabled && !!this.#host.closest('fieldset:disabled');
  }

  /** The message is in the language on show, which any render may have changed. */
  hostUpdated(): void {
    if (this.#options.attributes.required) this.#publish();
  }

  /** Keeps a run if it is the best so far. One played under other attributes takes over whatever its score. */
  #offer(run: Run, scope: string): void {
    const best = this.#best;
    if (best?.scope === scope && best.score > run.score) return;
    this.#best = { scope, score: run.score, replay: run.replay() };
    this.#publish();
  }

  #publish(): void {
    const { internals, attributes, text, scope } = this.#options;
    const { name, required, goal } = attributes;
    const kept = this.#best;
    const best = kept && kept.scope === scope() ? kept : undefined;
    // Form data carries its own name, so that a name set as a property needs no attribute.
    const data = new FormData();
    if (name && !this.disabled) data.append(name, best?.replay ?? '');
    internals.setFormValue(data, kept ? JSON.stringify([kept.scope, kept.score, kept.replay]) : null);
    const valueMissing = required && !this.disabled && !(best && best.score >= (goal ?? 0));
    const message = valueMissing ? text.get(goal ? 'needGoal' : 'needRun', { goal: text.score(goal ?? 0) }) : '';
    const anchor = this.#host.shadowRoot?.querySelector<HTMLElement>('.area') ?? undefined;
    internals.setValidity({ valueMissing }, message, anchor);
  }
}
