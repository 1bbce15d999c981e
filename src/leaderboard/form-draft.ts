import type { Details } from './boards/board.js';
import type { Field } from './declared-fields.js';

/** What has been typed into the form and not yet accepted. The inputs are made afresh when the board opens over the game. */
export class FormDraft {
  name?: string;
  readonly #values = new Map<string, string>();

  /** `refused` is what was last sent, which may be from before a reload. */
  get(field: Field, refused?: Details): string {
    const isSame = field.type !== 'consent' || refused?.shown?.[field.name] === field.label;
    return (
      this.#values.get(keyOf(field)) ??
      (isSame ? new Map(Object.entries(refused?.fields ?? {})).get(field.name) : '') ??
      ''
    );
  }

  set(field: Field, value: string): void {
    this.#values.set(keyOf(field), value);
  }
}

/** A tick is for the words beside it, and does not carry over if the owner changes them. */
function keyOf({ name, type, label }: Field): string {
  return JSON.stringify([name, type, type === 'consent' && label]);
}
