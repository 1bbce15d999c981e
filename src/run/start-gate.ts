import { causeOf } from '../engine/error.js';
import { isRecord } from '../engine/settings.js';
import type { Grant } from './next-run.js';

/** What the page is asked before each new run. */
export interface StartRequest {
  /** What the run would be played with. */
  settings: Readonly<Record<string, unknown>>;
  waitUntil(answer: PromiseLike<Grant | void>): void;
}

export interface StartGateOptions {
  /** Asks the page, which may call `waitUntil` before this returns. Says whether the run may go ahead. */
  ask(waitUntil: (answer: unknown) => void): boolean;
  onChange(): void;
}

/** Lets the page refuse a new run, hold it, or say what it is to be. */
export class StartGate {
  readonly #options: StartGateOptions;
  /** Stands for the request that is being asked or held. */
  #request?: object;
  #refusal = '';

  constructor(options: StartGateOptions) {
    this.#options = options;
  }

  get waiting(): boolean {
    return !!this.#request;
  }

  /** Why the last run did not start, in the page's words. */
  get refusal(): string {
    return this.#refusal;
  }

  /** Calls `begin` at once if nobody holds the run, and otherwise with what they grant. What it throws is a refusal. */
  pass(begin: (grant: Grant | undefined) => void): void {
    if (this.#request) return;
    const request = (this.#request = {});
    const answers = this.#ask();
    if (this.#request !== request) return;
    this.#refusal = '';
    if (answers?.length) void this.#hold(request, answers, begin);
    else this.#request = undefined;
    this.#options.onChange();
    if (answers && !answers.length) begin(undefined);
  }

  /** Calls off the run that is held, and forgets the last refusal. */
  cancel(): void {
    this.#request = undefined;
    this.#refusal = '';
  }

  forgetRefusal(): void {
    this.#refusal = '';
  }

  /** What the page has the run wait for, or `undefined` if it refuses. */
  #ask(): Promise<unknown>[] | undefined {
    const answers: Promise<unknown>[] = [];
    let open = true;
    const allowed = this.#options.ask((answer) => {
      if (!open) throw new DOMException('waitUntil() must be called during game-before-start.', 'InvalidStateError');
      answers.push(Promise.resolve(answer));
      // Nobody waits for the answer to a run that another listener refuses.
      answers.at(-1)!.catch(() => undefined);
    });
    open = false;
    return allowed ? answers : undefined;
  }

  async #hold(request: object, answers: Promise<unknown>[], begin: (grant: Grant) => void): Promise<void> {
    const [outcome] = await Promise.allSettled([Promise.all(answers)]);
    if (this.#request !== request) return;
    this.#request = undefined;
    try {
      if (outcome.status === 'rejected') throw outcome.reason;
      begin(Object.assign({}, ...outcome.value.filter(isRecord)) as Grant);
    } catch (error) {
      this.#refusal = causeOf(error);
    }
    this.#options.onChange();
  }
}
