import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { holdsFocus } from '../ui/controller.js';
import { CopyableCode } from '../ui/copyable-code.js';
import { ICONS } from '../ui/icons.js';
import type { Text } from '../ui/text.js';
import { Buttons, card } from '../ui/widgets.js';
import type { Board, Details, Listing, Question, Standing } from './boards/board.js';
import { toField, type Field } from './declared-fields.js';
import type { EntryFlow } from './entry-flow.js';
import type { BoardPoller } from './board-poller.js';
import { FormDraft } from './form-draft.js';
import type { GameConnection } from './game-connection.js';
import type { GamepadForm } from './gamepad/gamepad-form.js';
import type { Overlay } from './overlay.js';
import {
  hasFields,
  readConsents,
  readFields,
  resetFields,
  slottedInput,
  switchOffAutofill,
  untickConsents,
} from './slotted-fields.js';
import { Confirmation } from './views/confirmation.js';
import { renderCoupon } from './views/coupon.js';
import { DoneButton } from './views/done-button.js';
import { Erasure } from './views/erasure.js';
import { renderFacts, renderLists, renderPeriod } from './views/header.js';
import { renderLegalLinks, renderPageLink } from './views/links.js';
import { renderNameForm } from './views/name-form.js';
import { Removal } from './views/removal.js';
import { renderEmailForm } from './views/short-forms.js';
import { renderTable } from './views/table.js';
import { describeReport } from './views/wording.js';

export interface BoardCardOptions {
  text: Text;
  attributes: Readonly<{ editable: boolean; nameOnly: boolean }>;
  connection: Pick<GameConnection, 'flow'>;
  poller: Pick<BoardPoller, 'listing' | 'failed' | 'choose'>;
  overlay: Pick<Overlay, 'isOpen' | 'close' | 'render'>;
  gamepad: Pick<GamepadForm, 'renderLetters'>;
  /** Whether it lies on the game-over panel. */
  isOnPanel(): boolean;
  /** Whether this is the element that speaks and asks, of those that share its board. */
  isFront(): boolean;
}

/** Puts the board's card together, and does what its buttons say. */
export class BoardCard {
  readonly #host: ReactiveElement;
  readonly #options: BoardCardOptions;
  readonly #buttons: Buttons;
  readonly #code: CopyableCode;
  readonly #confirmation: Confirmation;
  readonly #erasure: Erasure;
  readonly #done: DoneButton;
  /** By board, so that whoever signs in next finds nothing of the last account's. */
  readonly #drafts = new WeakMap<Board, FormDraft>();
  readonly #removal: Removal;
  /** The rows that were on show when a run could not be watched. */
  #unwatchable?: Listing;
  #ownPlace?: string;

  constructor(host: ReactiveElement, options: BoardCardOptions) {
    this.#host = host;
    this.#options = options;
    this.#buttons = new Buttons(options.text);
    this.#code = new CopyableCode(() => host.requestUpdate());
    const onStep = (): void => {
      host.requestUpdate();
      void this.#moveFocus();
    };
    this.#confirmation = new Confirmation({ text: options.text, board: () => this.#flow!.board, onStep });
    this.#erasure = new Erasure(host, options.text, () => this.#flow!.board);
    this.#done = new DoneButton(host, options.text, () => this.#flow!.game?.endVisit?.());
    this.#removal = new Removal(host, options.text, () => this.#flow!.board);
  }

  render(): TemplateResult {
    const { text, attributes, poller, overlay, gamepad, isOnPanel, isFront } = this.#options;
    const { listing } = poller;
    const { question, ...rest } = this.#flow?.board.standing ?? {};
    const standing = { ...rest, question: isFront() ? question : undefined };
    // Where room is short, the form has it all.
    const hasForm = standing.question || this.#asksEmail(standing) || this.#confirming(standing) === 'open';
    const rows = hasForm && (isOnPanel() || overlay.isOpen) ? undefined : listing;
    const corner = overlay.isOpen
      ? this.#buttons.round('close', ICONS.close, () => overlay.close())
      : listing && !isOnPanel() && this.#choices(listing);
    const body = [
      rows && renderFacts(text, rows, standing),
      // No input outlasts its player, with what was typed into it.
      keyed(this.#flow?.board, this.#personal(standing)),
      hasForm ? gamepad.renderLetters() : '',
      this.#offersDone && !hasForm ? this.#done.render(standing) : '',
      attributes.nameOnly && this.#declared.length ? renderPageLink(text, this.#flow?.src ?? '', this.#isKiosk) : '',
      rows && this.#table(rows),
      rows && attributes.editable ? this.#removal.renderUndo(standing) : '',
      !standing.hasDetails && this.#confirming(standing) === 'closed' ? this.#confirmation.renderButton(standing) : '',
      this.#erasure.render(standing),
    ];
    return overlay.render(card(text.get('title'), body, corner || ''), describeReport(text, standing.report));
  }

  hostUpdated(): void {
    const board = this.#flow?.board;
    if (board?.standing.question) untickConsents(this.#host, this.#declared);
    else if (board) this.#drafts.delete(board);
    // The browser would offer each visitor what the earlier ones typed.
    if (this.#isKiosk) switchOffAutofill(this.#host);
    this.#centreOwnRow();
  }

  /** Where the rows scroll, the player's own comes to the middle each time that it moves. */
  #centreOwnRow(): void {
    const rows = this.#host.shadowRoot!.querySelector('.rows');
    const own = rows?.querySelector<HTMLElement>('[aria-current]');
    const place = own ? `${own.offsetTop} ${rows!.clientHeight}` : undefined;
    if (own && place !== this.#ownPlace) rows!.scrollTop = own.offsetTop - (rows!.clientHeight - own.offsetHeight) / 2;
    this.#ownPlace = place;
  }

  get #flow(): EntryFlow | undefined {
    return this.#options.connection.flow;
  }

  get #isKiosk(): boolean {
    return !!this.#flow?.isKiosk;
  }

  /** A game with a goal of its own may have a prize beneath the board, which the visitor must see before they leave. */
  get #offersDone(): boolean {
    const { overlay, isOnPanel } = this.#options;
    return this.#isKiosk && !isOnPanel() && !(overlay.isOpen && this.#flow?.game?.goal);
  }

  get #declared(): Field[] {
    return this.#options.poller.listing?.campaign?.fields.map(toField) ?? [];
  }

  /** The name comes first, since its form may bring the address too. */
  #asksEmail({ question, prizeState }: Standing): boolean {
    return prizeState === 'needs-email' && !question && this.#options.isFront();
  }

  /** Whether the form for confirming an address is open, or can be opened. An account needs no way in from another device. */
  #confirming(standing: Standing): 'open' | 'closed' | undefined {
    const { attributes, poller, isFront } = this.#options;
    const { confirmEmail, needsToken, state } = poller.listing?.campaign ?? {};
    const isWanted = standing.hasDetails ? standing.emailState !== 'confirmed' : !needsToken && state !== 'upcoming';
    const isFree =
      isFront() && this.#flow?.game && !attributes.nameOnly && !standing.question && !this.#asksEmail(standing);
    if (!confirmEmail || !isWanted || !isFree) return undefined;
    return this.#confirmation.stepOf(standing) === 'closed' ? 'closed' : 'open';
  }

  #choices(listing: Listing): unknown {
    const { text, attributes, poller } = this.#options;
    const choose = (choice?: string): void => poller.choose(choice);
    return renderPeriod(text, listing, choose) || (attributes.editable && renderLists(text, listing, choose));
  }

  #personal(standing: Standing): TemplateResult {
    const { text, poller, isFront } = this.#options;
    const { question } = standing;
    const status = this.#status(standing);
    const coupon = renderCoupon(text, standing, this.#code, { ...poller.listing?.campaign, isKiosk: this.#isKiosk });
    const emailForm = this.#asksEmail(standing) ? renderEmailForm(text, standing, (email) => this.#claim(email)) : '';
    const confirming = this.#confirming(standing);
    const form = emailForm || (confirming === 'open' ? this.#confirmation.renderForm(standing) : '');
    const button = confirming === 'closed' && standing.hasDetails ? this.#confirmation.renderButton(standing) : '';
    return html`<div class="personal ${question || form ? 'asking' : status || coupon || button ? '' : 'silent'}" tabindex="-1">
      <p class="status" part="status" role=${isFront() ? 'status' : nothing}>${status || nothing}</p>
      ${question && this.#nameForm(question, standing)}${form}${coupon}${button}
    </div>`;
  }

  #nameForm(question: Question, { answered = [] }: Standing): TemplateResult {
    const host = this.#host;
    const { text, attributes, poller } = this.#options;
    const { board } = this.#flow!;
    if (!this.#drafts.has(board)) this.#drafts.set(board, new FormDraft());
    const isAsked = ({ name }: Field): boolean => !answered.includes(name) && !slottedInput(host, name);
    return renderNameForm({
      text,
      question,
      draft: this.#drafts.get(board)!,
      fields: attributes.nameOnly ? [] : this.#declared.filter(isAsked),
      hasSlotted: hasFields(host),
      links: renderLegalLinks(text, poller.listing?.campaign, this.#isKiosk),
      send: (details) => void this.#send(details),
    });
  }

  #status(standing: Standing): string {
    const { question, report } = standing;
    const { text, poller } = this.#options;
    if (poller.listing && poller.listing === this.#unwatchable) return text.get('noReplay');
    const { goal, prize, hasCoupons = true } = poller.listing?.campaign ?? {};
    const isWin = !!question && hasCoupons && question.score >= (goal ?? Infinity) && !standing.coupon;
    const lines = [
      describeReport(text, report),
      question && text.get(isWin ? 'askWinner' : 'askName', { score: text.score(question.score) }),
      this.#asksEmail(standing) && text.get(hasCoupons ? 'askEmail' : 'askEmailForChance'),
      this.#confirming(standing) && this.#confirmation.describe(standing, !!(goal || prize)),
    ];
    return lines.filter(Boolean).join(' ') || (poller.failed ? text.get('away') : '');
  }

  #table(listing: Listing): TemplateResult {
    const { text, attributes } = this.#options;
    const { game, board } = this.#flow ?? {};
    return renderTable({
      text,
      listing,
      watch: game && listing.replays ? (id) => this.#watch(id) : undefined,
      remove: attributes.editable && board?.remove ? (id, click) => this.#removal.remove(id, click) : undefined,
    });
  }

  async #send({ name, ...drawn }: Details): Promise<void> {
    const host = this.#host;
    const { board, src } = this.#flow!;
    const slotted = readFields(host);
    if (!slotted) return;
    const consents = readConsents(host, this.#declared);
    const fields = { ...drawn.fields, ...slotted, ...consents.fields };
    await board.answer({ name, fields, shown: { ...drawn.shown, ...consents.shown } });
    if (!src && !board.standing.question) resetFields(host);
    await this.#moveFocus();
  }

  async #claim(email: string): Promise<void> {
    await this.#flow!.board.address!.claim(email);
    await this.#moveFocus();
  }

  /** A form that has gone takes the focus with it. This puts it where the player goes on, unless they have moved on. */
  async #moveFocus(): Promise<void> {
    const host = this.#host;
    await host.updateComplete;
    const { board, game } = this.#flow ?? {};
    const { activeElement, body } = host.ownerDocument;
    if (activeElement !== body && !holdsFocus(host)) return;
    const root = host.shadowRoot!;
    const field = board?.standing.question?.field;
    // A short form may follow a long one that was scrolled to its end, which would hide what it asks for.
    if (!board?.standing.question) root.querySelector('.asking')?.scrollIntoView({ block: 'nearest' });
    const wrong = (field && slottedInput(host, field)) || root.querySelector<HTMLElement>('[aria-invalid=true]');
    if (wrong?.matches('.digits')) (wrong as HTMLInputElement).select();
    if (wrong) return wrong.focus();
    const input = root.querySelector('input');
    const next = input ?? (this.#options.isOnPanel() ? game : root.querySelector<HTMLElement>('.personal'));
    next?.focus({ preventScroll: true });
  }

  async #watch(id: string): Promise<void> {
    const { board, game } = this.#flow!;
    try {
      const replay = await board.replayOf(id);
      this.#options.overlay.close();
      game!.watch!(replay);
      game!.scrollIntoView({ block: 'nearest' });
      game!.focus();
    } catch {
      this.#unwatchable = this.#options.poller.listing;
      this.#host.requestUpdate();
    }
  }
}
