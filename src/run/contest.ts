/** What a leaderboard, or a page that deals its own seeds, says of its contest. */
export interface ContestTerms {
  /** The score that this player has yet to reach for a prize. */
  goal?: number | null;
}

/** Knows whether somebody outside the element decides what each run is. */
export class Contest {
  #terms: ContestTerms | null = null;
  #hasDealt = false;

  get isOn(): boolean {
    return !!this.#terms || this.#hasDealt;
  }

  get goal(): number | null {
    return Number(this.#terms?.goal) || null;
  }

  /** Returns whether that changed anything. */
  set(terms: ContestTerms | null): boolean {
    const [wasOn, goal] = [this.isOn, this.goal];
    this.#terms = terms && { goal: terms.goal };
    this.#hasDealt &&= !!terms;
    return wasOn !== this.isOn || goal !== this.goal;
  }

  /** The page has chosen a run's seed, settings or rules. That shows a contest, even if it has announced none. */
  noteDeal(): void {
    this.#hasDealt = true;
  }
}
