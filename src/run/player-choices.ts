import type { StoredChoices } from '../saves/record.js';
import type { Saves } from '../saves/saves.js';
import type { RunAttributes } from './types.js';

type PageChoices = Readonly<Pick<RunAttributes, 'muted' | 'speed' | 'goal'>>;

/** What the player picks in the settings panel. A saved choice wins over the page's attribute. */
export class PlayerChoices {
  readonly #saves: Saves;
  readonly #page: PageChoices;
  readonly #onChange: () => void;

  constructor(saves: Saves, page: PageChoices, onChange: () => void) {
    this.#saves = saves;
    this.#page = page;
    this.#onChange = onChange;
  }

  get muted(): boolean {
    return this.#saved.muted ?? this.#page.muted;
  }

  get cues(): boolean {
    return this.#saved.cues ?? false;
  }

  /** A goal fixes the speed, so that nobody reaches it in slow motion. */
  get speedIsFixed(): boolean {
    return this.#page.goal !== null;
  }

  get speed(): number {
    return this.speedIsFixed ? this.#page.speed : (this.#saved.speed ?? this.#page.speed);
  }

  /** In the form of the `keys` attribute. */
  get keys(): string {
    return this.#saved.keys ?? '';
  }

  /** What the player would have the hero wear, whether or not it is theirs. */
  get look(): string {
    return this.#saved.look ?? '';
  }

  choose(choices: StoredChoices): void {
    void this.#saves.change({ choices });
    this.#onChange();
  }

  get #saved(): StoredChoices {
    return this.#saves.data.choices;
  }
}
