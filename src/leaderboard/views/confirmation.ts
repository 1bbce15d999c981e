import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Text } from '../../ui/text.js';
import { awaitsCode, type Board, type Standing } from '../boards/board.js';
import { DoublePress } from './double-press.js';
import { renderCodeForm, renderEmailForm } from './short-forms.js';

export interface ConfirmationOptions {
  text: Text;
  board(): Board;
  /** What is on show has changed, and the focus must follow. */
  onStep(): void;
}

/** The steps by which a player confirms their email address: the address, and then the code that is mailed to it. */
export class Confirmation {
  readonly #options: ConfirmationOptions;
  readonly #presses = new DoublePress();
  /** The step that the player has chosen. It holds until the server has news. */
  #choice?: { step: 'address' | 'closed'; board: Board; news: string };
  /** By board, so that the next player does not find it. */
  readonly #typed = new WeakMap<Board, string>();

  constructor(options: ConfirmationOptions) {
    this.#options = options;
  }

  stepOf(standing: Standing): 'address' | 'code' | 'closed' {
    const choice = this.#choice;
    if (choice?.board === this.#options.board() && choice.news === newsIn(standing)) return choice.step;
    if (awaitsCode(standing)) return 'code';
    return standing.prizeState === 'needs-code' || standing.claim ? 'address' : 'closed';
  }

  /** Why the player should confirm, and what the form asks for if it is open. */
  describe(standing: Standing, hasPrize: boolean): string {
    const { text } = this.#options;
    const { email = '…', emailState, prizeState, hasDetails } = standing;
    const step = this.stepOf(standing);
    const isWinner = prizeState === 'needs-code';
    const sentences = [
      isWinner && 'goalReached',
      hasPrize && hasDetails && (!isWinner || step === 'closed') && 'whyConfirm',
      step === 'code' && (emailState === 'code-earlier' ? 'askEarlierCode' : 'askCode'),
      step === 'address' && (awaitsCode(standing) ? 'mailHint' : hasDetails ? 'askAddress' : 'askEarlierAddress'),
    ];
    // The marks keep an address in one piece inside right-to-left text.
    return sentences.flatMap((key) => (key ? text.get(key, { email: `\u2068${email}\u2069` }) : [])).join(' ');
  }

  renderForm(standing: Standing): TemplateResult {
    const { text, board } = this.#options;
    const isCode = this.stepOf(standing) === 'code';
    const form = isCode
      ? renderCodeForm(text, standing, (code) => this.#send(board().address!.confirm(code)))
      : renderEmailForm(text, standing, (email) => this.#askForCode(email), standing.email ?? this.#typed.get(board()));
    return html`${keyed(isCode, form)}<p class="links">
      ${isCode ? this.#link('resend', () => this.#choose('address')) : ''}${this.#link('later', () => this.#choose('closed'))}
    </p>`;
  }

  /** The way to the form, while that is closed. */
  renderButton(standing: Standing): TemplateResult {
    const open = (): void => this.#choose(awaitsCode(standing) ? undefined : 'address');
    if (!standing.hasDetails) return this.#link('playedBefore', open);
    return html`<button class="confirm ${standing.prizeState ? 'primary' : ''}" part="button confirm" @click=${this.#press(open)}>${this.#options.text.get('confirmEmail')}</button>`;
  }

  #link(key: 'resend' | 'later' | 'playedBefore', act: () => void): TemplateResult {
    return html`<button class="link" part="link" @click=${this.#press(act)}>${this.#options.text.get(key)}</button>`;
  }

  #press(act: () => void): (click: MouseEvent) => unknown {
    return (click) => this.#presses.isRepeat(click) || this.#options.board().standing.claim?.busy || act();
  }

  #choose(step?: 'address' | 'closed'): void {
    const board = this.#options.board();
    board.address!.clearProblem();
    this.#choice = step && { step, board, news: newsIn(board.standing) };
    this.#options.onStep();
  }

  #askForCode(email: string): Promise<void> {
    this.#typed.set(this.#options.board(), email);
    return this.#send(this.#options.board().address!.askForCode(email));
  }

  async #send(request: Promise<void>): Promise<void> {
    await request;
    if (!this.#options.board().standing.claim) this.#choice = undefined;
    this.#options.onStep();
  }
}

const newsIn = ({ emailState, prizeState }: Standing): string => `${emailState} ${prizeState}`;
