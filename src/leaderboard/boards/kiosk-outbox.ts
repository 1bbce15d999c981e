import type { Entry } from '../events.js';
import { Api } from './api.js';
import { DeviceRecord } from './device-record.js';
import { ScoreSender } from './score-sender.js';
import { readUnsent, type Unsent } from './ticket-store.js';

export interface KioskOutboxOptions {
  src: string;
  mayStore(): boolean;
  /** The score of a visitor who has left has arrived. */
  onEntry(entry: Entry): void;
}

/**
 * All that a kiosk stores for a server's board: the scores that are ready to send. The present visitor's board sends
 * its own, and this sends what is left once they have gone, or after a reload. A ticket says whose score it is.
 */
export class KioskOutbox {
  readonly #record: DeviceRecord<Unsent[]>;
  readonly #sender: ScoreSender;
  /** The present visitor's. */
  #held: readonly Unsent[] = [];

  constructor({ src, mayStore, onEntry }: KioskOutboxOptions) {
    this.#record = new DeviceRecord(`kiosk/${src}`, readUnsent, mayStore);
    this.#sender = new ScoreSender({
      api: new Api(src),
      tickets: this,
      needsDetails: () => false,
      // Nobody is left to mend the form.
      onQuestion: (run) => void this.drop(run).then(() => this.#sender.send()),
      // The coupon is left out, since the page might show it to the next visitor.
      onTaken: (_, { score, rank }) => onEntry({ score, rank, coupon: undefined }),
    });
  }

  get unsent(): readonly Unsent[] {
    return without(this.#record.value, this.#held);
  }

  get settled(): Promise<unknown> {
    return this.#record.settled;
  }

  resume(signal: AbortSignal): void {
    this.#sender.resume(signal);
  }

  /** Keeps a copy of the present visitor's scores, in place of the last. */
  hold(runs: readonly Unsent[]): void {
    const before = this.#held;
    if (runs.length === before.length && runs.every((run, index) => run === before[index])) return;
    this.#held = runs;
    void this.#record.change((stored) => [...without(stored, [...before, ...runs]), ...runs]);
  }

  /** The visitor has left, so their scores are now ours to send. */
  takeOver(): void {
    this.#held = [];
    void this.#sender.send();
  }

  sync(): Promise<void> {
    return this.#record.sync();
  }

  drop(run: Unsent): Promise<void> {
    return this.#record.change((stored) => without(stored, [run]));
  }
}

function without(runs: readonly Unsent[], others: readonly Unsent[]): Unsent[] {
  return runs.filter(({ ticket }) => !others.some((other) => other.ticket === ticket));
}
