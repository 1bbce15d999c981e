/** Lets one caller at a time hold each key, in the order in which they asked. */
export class Queues {
  readonly #last = new Map<string, Promise<void>>();

  /** Resolves, once the key is the caller's, to the function that lets it go. */
  async hold(key = ''): Promise<() => void> {
    const earlier = this.#last.get(key);
    let letGo!: () => void;
    const own = new Promise<void>((resolve) => (letGo = resolve));
    this.#last.set(key, own);
    await earlier;
    return () => {
      if (this.#last.get(key) === own) this.#last.delete(key);
      letGo();
    };
  }

  async run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const letGo = await this.hold(key);
    return work().finally(letGo);
  }
}
