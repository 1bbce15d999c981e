/** Only some browsers have this. */
interface LayoutNavigator extends Navigator {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** The keys whose sign differs from one keyboard to the next. A digit is on its key everywhere. */
const VARIES = /^(key|intl|bracket|comma|period|semicolon|minus|equal|(back)?(slash|quote))/;

/** What is printed on the player's keys: the browser's word where it has one, and else what each key has typed. */
export class Layout {
  readonly #signs = new Map<string, string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** By key code in lower case, if it is known. */
  signOf(code: string): string | undefined {
    return this.#signs.get(code);
  }

  async ask({ keyboard }: LayoutNavigator): Promise<void> {
    // It is refused in an iframe.
    const signs = await keyboard?.getLayoutMap?.().catch(() => undefined);
    signs?.forEach((sign, code) => this.#learn(code, sign));
  }

  learnFrom({ code, key, shiftKey }: KeyboardEvent): void {
    if (!shiftKey) this.#learn(code, key);
  }

  #learn(name: string, typed: string): void {
    const code = name.toLowerCase();
    // The capital of ß is two letters.
    const sign = typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
    if (!VARIES.test(code) || sign.length !== 1 || sign === this.#signs.get(code)) return;
    this.#signs.set(code, sign);
    this.#onChange();
  }
}
