import type { Run } from '../engine/run.js';
import { Controller } from './controller.js';

/** The element as a form control: it submits the best replay of this visit. */
export class Form extends Controller {
  #best?: { scope: string; score: number; replay: string };
  #inDisabledFieldset = false;

  get disabled(): boolean {
    return this.shell.attributes.values.disabled || this.#inDisabledFieldset;
  }

  /** Keeps a run if it is the best so far. One played under other attributes takes over whatever its score. */
  offer(run: Run, scope: string): void {
    const best = this.#best;
    if (best?.scope === scope && best.score > run.score) return;
    this.#best = { scope, score: run.score, replay: run.replay() };
    this.#publish();
  }

  reset(): void {
    this.#best = undefined;
    this.#publish();
  }

  /** The browser's word, which covers a `<fieldset>` but also takes `disabled="false"` for disabled. */
  disabledChanged(disabled: boolean): void {
    this.#inDisabledFieldset = disabled && !!this.shell.host.closest('fieldset:disabled');
    this.shell.attributes.changed('disabled');
  }

  override attributeChanged(): void {
    if (this.disabled) this.shell.session.pause();
    // This cannot wait for a render: `start()` may follow at once, and needs the focus.
    this.shell.find('.frame').inert = this.disabled;
    this.#publish();
  }

  /** The message is in the language on show, which any render may have changed. */
  hostUpdated(): void {
    if (this.shell.attributes.values.required) this.#publish();
  }

  protected override connect(): void {
    this.attributeChanged();
  }

  #publish(): void {
    const { shell } = this;
    const { name, required, goal } = shell.attributes.values;
    const best = this.#best;
    // Form data carries its own name, so that a name set as a property needs no attribute.
    const data = new FormData();
    if (name && !this.disabled) data.append(name, best?.replay ?? '');
    shell.internals.setFormValue(data);
    const valueMissing = required && !this.disabled && !(best && best.score >= (goal ?? 0));
    const message =
      valueMissing && shell.text.get(goal ? 'needGoal' : 'needRun', { goal: shell.text.score(goal ?? 0) });
    shell.internals.setValidity({ valueMissing }, message || '', shell.root?.querySelector('div.area') ?? undefined);
  }
}
