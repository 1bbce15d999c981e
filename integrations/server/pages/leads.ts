import { html, nothing, type TemplateResult } from 'lit';
import type { Summary } from '../src/admin/views.js';
import type { Channel } from '../src/db/tables.js';
import type { OutboxView } from '../src/http/outbox-routes.js';
import type { QueueStatus } from '../src/outbox/status.js';
import type { Api } from './api.js';
import { delimiter, figure } from './cards.js';
import { Notice } from './notice.js';
import { PageElement } from './page-element.js';
import { counted } from './wording.js';

/** How often the outbox is read again while something in it is waiting. */
const REFRESH_MS = 3000;
const MAIL_TYPES: Record<string, string | undefined> = { code: 'Code', prize: 'Coupon' };

export const downloadEntrants = (api: Api, id: string): Promise<void> =>
  api.download('/entrants.csv', { delimiter }, `${id}-entrants.csv`);

function failureList({ failures }: QueueStatus): unknown {
  if (!failures.length) return nothing;
  const item = ({ type, name, to, time, attempts, error, isGivenUp }: QueueStatus['failures'][number]) => html`<li>
    <b>${MAIL_TYPES[type] ?? type}</b> <bdi>${to ?? name}</bdi> ${isGivenUp ? html`<span class="badge warning">Given up</span>` : nothing}
    <p>${error}</p><small>${time.slice(0, -3)} · ${counted(attempts, 'attempt')}</small>
  </li>`;
  return html`<h3>The latest failures</h3><ul class="failures">${failures.map(item)}</ul>`;
}

function figures({ waiting, givenUp }: QueueStatus): TemplateResult {
  return html`<dl class="figures">${figure('Waiting', waiting)}${figure('Given up', givenUp)}</dl>`;
}

/** The ways in which entrants leave the server: the list of them, the webhook, and the mails to them. */
export class AdminLeads extends PageElement {
  declare api: Api;
  declare board: Summary;
  declare isAdmin: boolean;
  readonly #notice = new Notice(this);
  #outbox?: OutboxView;
  #timer?: ReturnType<typeof setTimeout>;
  /** How the last test of each channel went. */
  readonly #tests = new Map<Channel, { isBusy?: boolean; failure?: string | null }>();

  protected override firstUpdated(): void {
    if (this.isAdmin) void this.#notice.attempt(() => this.#load());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  async #load(): Promise<void> {
    const { webhook, mail } = (this.#outbox = await this.api.get<OutboxView>('/outbox'));
    clearTimeout(this.#timer);
    if (this.isConnected && webhook.waiting + mail.waiting) {
      this.#timer = setTimeout(() => this.#load().catch(() => {}), REFRESH_MS);
    }
    this.requestUpdate();
  }

  async #test(channel: Channel, body?: object): Promise<void> {
    if (this.#tests.get(channel)?.isBusy) return;
    this.#tests.set(channel, { isBusy: true });
    this.requestUpdate();
    const sending = this.api.send<{ failure: string | null }>('POST', `/outbox/${channel}/test`, body);
    this.#tests.set(channel, await sending.catch(({ message }: Error) => ({ failure: message })));
    this.requestUpdate();
  }

  #testResult(channel: Channel, success: string): TemplateResult {
    const { isBusy, failure } = this.#tests.get(channel) ?? {};
    const text = isBusy ? 'Sending…' : failure === null ? success : failure;
    return html`<p class="result ${failure ? 'problem' : ''}" role="status">${text ?? nothing}</p>`;
  }

  #queue(channel: Channel, status: QueueStatus): TemplateResult {
    const retry = (): Promise<void> =>
      this.#notice.attempt(async () => {
        await this.api.send('POST', `/outbox/${channel}/retry`);
        await this.#load();
        return 'They are being sent again.';
      });
    const button = html`<div class="buttons"><button class="button" @click=${retry}>Send them again now</button></div>`;
    return html`${figures(status)}${status.failures.length ? button : nothing}${failureList(status)}`;
  }

  #webhookCard({ webhook }: OutboxView): TemplateResult {
    const { id, source } = this.board;
    const edit = source === 'editor' ? html`<a class="button" href="#${id}/edit/webhook">Set a webhook</a>` : nothing;
    const unset = html`<p class="note">A webhook passes each entrant to your mailing tool or CRM at once. This campaign has none.</p>
      <div class="buttons">${edit}</div>`;
    const set = html`<p class="note">Each entrant, prize and erasure is sent to <code>${webhook.url}</code>. One that fails is tried again for a day.</p>
      <div class="buttons"><button class="button" @click=${() => this.#test('webhook')}>Send a test</button></div>
      ${this.#testResult('webhook', 'The receiver took the test.')}`;
    return html`<section class="card">
      <h2>Webhook</h2>
      ${webhook.url ? set : unset} ${webhook.url || webhook.failures.length ? this.#queue('webhook', webhook) : nothing}
    </section>`;
  }

  #mailCard({ mail }: OutboxView): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      void this.#test('mail', { email: new FormData(event.target as HTMLFormElement).get('email') });
    };
    const use = mail.isUsed
      ? 'Players confirm their address with a mailed code, and winners are mailed their coupon.'
      : 'This campaign does not confirm addresses, so it sends no mail.';
    const possible = html`<p class="note">${use}</p>
      <form class="row sample" @submit=${submit}>
        <input type="email" name="email" required autocomplete="email" aria-label="Your email address" placeholder="Your email address">
        <button class="button">Mail a sample</button>
      </form>
      ${this.#testResult('mail', 'The mail server took the sample. Look in your inbox.')}
      ${mail.isUsed || mail.failures.length ? this.#queue('mail', mail) : nothing}`;
    const impossible = html`<p class="note">This server cannot send mail, so no address is confirmed. Whoever runs it can set <code>SMTP_URL</code> and <code>MAIL_FROM</code>.</p>`;
    return html`<section class="card"><h2>Mail</h2>${mail.isPossible ? possible : impossible}</section>`;
  }

  override render(): TemplateResult {
    const download = (): Promise<void> => this.#notice.attempt(() => downloadEntrants(this.api, this.board.id));
    const outbox = this.#outbox;
    return html`<div class="columns even">
        <div>
          <section class="card">
            <h2>Entrants</h2>
            <p class="note">A spreadsheet with one row for each entrant: their details, consents, best score and prize. Send marketing only to those who consented and, if you confirm addresses, have confirmed theirs.</p>
            <div class="buttons"><button class="button primary" @click=${download}>Download the entrants</button></div>
          </section>
          ${outbox && this.#mailCard(outbox)}
        </div>
        <div>${outbox && this.#webhookCard(outbox)}</div>
      </div>
      ${this.#notice.render()}`;
  }
}
