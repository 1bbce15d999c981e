import { Controller } from './controller.js';
import type { StoredChoices } from './saves/record.js';

/** What the player picks in the settings panel. A saved choice wins over the page's attribute. */
export class Choices extends Controller {
  get muted(): boolean {
    return this.shell.saves.data.choices.muted ?? this.shell.attributes.values.muted;
  }

  get cues(): boolean {
    return this.shell.saves.data.choices.cues ?? false;
  }

  /** A goal fixes the speed, so that nobody reaches it in slow motion. */
  get speedIsFixed(): boolean {
    return this.shell.attributes.values.goal !== null;
  }

  get speed(): number {
    const { speed } = this.shell.attributes.values;
    return this.speedIsFixed ? speed : (this.shell.saves.data.choices.speed ?? speed);
  }

  /** In the form of the `keys` attribute. */
  get keys(): string {
    return this.shell.saves.data.choices.keys ?? '';
  }

  choose(choices: StoredChoices): void {
    void this.shell.saves.change({ choices });
    this.shell.session.refresh();
  }
}
