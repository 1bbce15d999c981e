import type { Api, Credentials, Failure, StandingAnswer } from './api.js';
import type { AddressForms, Standing } from './board.js';
import { problemOf, REASONS } from './refusal-wording.js';
import type { TicketStore } from './ticket-store.js';

export interface AddressSenderOptions {
  api: Api;
  tickets: TicketStore;
  credentials(): Credentials;
  onAnswer(answer: StandingAnswer): void;
  onChange(change: Pick<Standing, 'claim' | 'emailState'>): void;
}

/** Sends a player's email address, and the code that was mailed to it. */
export class AddressSender implements AddressForms {
  readonly #options: AddressSenderOptions;

  constructor(options: AddressSenderOptions) {
    this.#options = options;
  }

  claim(email: string): Promise<void> {
    const { api, credentials } = this.#options;
    return this.#send(() => api.prize(credentials(), email));
  }

  askForCode(email: string): Promise<void> {
    const { api, tickets, credentials } = this.#options;
    return this.#send(async () => {
      // One who has not played on this device becomes the same player as their first ticket would make them.
      const sent = { request: await tickets.openRequest(), ...credentials() };
      const answer = await api.code(sent, email);
      await tickets.keepAnswer(sent, answer.player);
      return answer;
    });
  }

  confirm(code: string): Promise<void> {
    const { api, credentials } = this.#options;
    return this.#send(() => api.confirm(credentials(), code));
  }

  clearProblem(): void {
    this.#options.onChange({ claim: undefined });
  }

  async #send(request: () => Promise<StandingAnswer>): Promise<void> {
    const { onAnswer, onChange } = this.#options;
    onChange({ claim: { busy: true } });
    try {
      onAnswer(await request());
      this.clearProblem();
    } catch (error) {
      const failure = error as Failure;
      const isCodeGone = failure.code === 'old-code' || failure.code === 'no-entrant';
      const problem = problemOf(failure) ?? REASONS[failure.code] ?? 'away';
      onChange({ claim: { problem }, ...(isCodeGone && { emailState: 'unconfirmed' }) });
    }
  }
}
