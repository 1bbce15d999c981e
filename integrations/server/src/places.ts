import { busy } from './refusal.js';

/** A number of places for work in hand, of which one address can take `perAddress`, so that it need not shut out the rest. */
export class Places {
  readonly #count: number;
  readonly #perAddress: number;
  readonly #byAddress = new Map<string, number>();
  #taken = 0;

  constructor(count: number, perAddress = count) {
    this.#count = count;
    this.#perAddress = perAddress;
  }

  /** Refuses at once if there is no place. */
  async run<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
    if (this.#taken >= this.#count || (this.#byAddress.get(address) ?? 0) >= this.#perAddress) throw busy();
    this.#add(address, 1);
    try {
      return await work();
    } finally {
      this.#add(address, -1);
    }
  }

  #add(address: string, places: number): void {
    this.#taken += places;
    const own = (this.#byAddress.get(address) ?? 0) + places;
    if (own) this.#byAddress.set(address, own);
    else this.#byAddress.delete(address);
  }
}
