import { html, nothing, type TemplateResult } from 'lit';
import type { Overview } from '../src/admin/views.js';
import type { BoardSettings } from '../src/http/editor-routes.js';
import type { Api } from './api.js';
import { toDoNote } from './cards.js';
import { ask } from './dialog.js';
import { Notice } from './notice.js';
import { PageElement } from './page-element.js';
import { qrCodeOf } from './qr-code.js';
import { addressOf, snippetsOf, type Snippet } from './snippets.js';

const LEADS = {
  upcoming: 'The campaign’s page counts down to the first day. You can share it already.',
  open: 'The campaign is open. Pass its address on, or put it on your site.',
  closed: 'The campaign has ended. Its page still shows the ranking, and each winner their code.',
};

function couponsToDo({ id, goal, hasSharedCoupon, coupons }: Overview): unknown {
  if (!goal || hasSharedCoupon || coupons.left) return nothing;
  const advice = 'Winners wait for theirs until you add some. If the prize is drawn, you need none.';
  return toDoNote('There is no coupon to give.', advice, { href: `#${id}`, label: 'Add coupons' });
}

function addressCard(id: string): TemplateResult {
  const address = addressOf(id);
  return html`<section class="card">
    <h2>Its address</h2>
    <p><a id="address" href=${address} target="_blank">${address}</a></p>
    <img class="qr" src=${qrCodeOf(address)} alt="The address as a QR code">
    <div class="buttons">
      <button class="button primary" data-copy="address">Copy the address</button>
      <a class="button" href=${qrCodeOf(address)} download="${id}-qr.svg">Download the QR code</a>
      <a class="button" href="${address}?view=board" target="_blank">Open the big screen</a>
      <a class="button" href="${address}?view=kiosk" target="_blank">Open the kiosk</a>
    </div>
    <p class="note">
      The kiosk is for a tablet at a fair, where each visitor is a new player. They all share one network, so raise the
      campaign's limits for one network first.
    </p>
  </section>`;
}

function snippetCard({ name, advice, code }: Snippet, index: number): TemplateResult {
  const plugin = html`<a class="button" href="pages/arcade-elements-wordpress.zip" download>Download the plugin</a>`;
  return html`<section class="card" aria-labelledby="way-${index}">
    <h2 id="way-${index}">${name}</h2>
    <p class="note">${advice}</p>
    <pre><code id="snippet-${index}">${code}</code></pre>
    <div class="buttons"><button class="button" data-copy="snippet-${index}">Copy the code</button>${name === 'WordPress' ? plugin : nothing}</div>
  </section>`;
}

/** What to do with a campaign next: pass its address on, put it on a site, and let a client in. */
export class AdminShare extends PageElement {
  declare api: Api;
  declare isAdmin: boolean;
  readonly #notice = new Notice(this);
  #overview?: Overview;
  #settings?: BoardSettings;
  /** The server keeps only a token's hash, so this is the one time that it can be shown. */
  #newToken?: string;
  #isBusy = false;

  protected override firstUpdated(): void {
    void this.#notice.attempt(() => this.#load());
  }

  async #load(): Promise<void> {
    const settings = this.isAdmin ? this.api.get<BoardSettings>('/settings') : undefined;
    [this.#overview, this.#settings] = await Promise.all([this.api.get<Overview>(), settings]);
  }

  async #changeToken(method: 'POST' | 'DELETE'): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.#notice.attempt(async () => {
      const content = html`<p>Whoever has the present token can no longer sign in with it.</p>`;
      const yes = method === 'POST' ? 'Replace the token' : 'Withdraw the token';
      if (this.#settings!.hasToken && !(await ask({ title: `${yes}?`, content, yes, isDangerous: true }))) return;
      this.#newToken = (await this.api.send<{ token?: string }>(method, '/token')).token;
      await this.#load();
    });
    this.#isBusy = false;
  }

  #tokenCard({ hasToken }: BoardSettings): TemplateResult {
    const shown = html`<pre><code id="token">${this.#newToken}</code></pre><p class="note">Copy it now. It is shown only this once.</p>`;
    return html`<section class="card">
      <h2>A token for your client</h2>
      <p class="note">It signs in on this page. It sees, moderates and exports this campaign alone, and cannot change or delete it.</p>
      <div role="status" class="stack">${this.#newToken ? shown : nothing}</div>
      <div class="buttons">
        ${this.#newToken ? html`<button class="button primary" data-copy="token">Copy the token</button>` : nothing}
        <button class="button" @click=${() => this.#changeToken('POST')}>${hasToken ? 'Replace' : 'Make a token'}</button>
        ${hasToken ? html`<button class="button danger" @click=${() => this.#changeToken('DELETE')}>Withdraw</button>` : nothing}
      </div>
    </section>`;
  }

  #content(overview: Overview): TemplateResult {
    const { id, title, state } = overview;
    return html`<p>${LEADS[state]}</p>${couponsToDo(overview)}
      <div class="columns reversed">
        <div>${addressCard(id)}${this.#settings ? this.#tokenCard(this.#settings) : nothing}</div>
        <div>${snippetsOf(id, title ?? id).map(snippetCard)}</div>
      </div>`;
  }

  override render(): TemplateResult {
    return html`${this.#overview ? this.#content(this.#overview) : nothing}${this.#notice.render()}`;
  }
}
