// The admin page: signing in, and choosing a board.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Api } from './api.js';
import { AdminBoard } from './board.js';

/** In session storage, so that it outlasts a reload but not the tab. */
const TOKEN_KEY = 'arcade-admin-token';

interface Server {
  boards: string[];
  /** The owner's own address, as the server sees it. */
  address: string;
  addressIsPrivate: boolean;
}

/** Limits count by address, so the owner must be able to see that the server tells visitors apart. */
function addressNote({ address, addressIsPrivate }: Server): TemplateResult {
  const advice = addressIsPrivate
    ? 'That is a private address. If you reach this page over the internet, all visitors share it and its limits: have your proxy send X-Forwarded-For, or set ADDRESS_HEADER.'
    : 'If that is not your own public address, it is a proxy’s, and all visitors behind it share its limits: set ADDRESS_HEADER or PROXIES.';
  return html`<footer class="quiet">
    The server sees you at <b>${address}</b>. ${advice}
  </footer>`;
}

class AdminPage extends LitElement {
  /** `undefined` while a kept token is being tried. */
  #session?: (Server & { api: Api }) | null;
  #problem = '';

  protected override createRenderRoot(): this {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('hashchange', () => this.requestUpdate());
    const token = sessionStorage.getItem(TOKEN_KEY);
    if (token) void this.#signIn(token);
    else this.#session = null;
  }

  async #signIn(token: string): Promise<void> {
    try {
      if (/[^ -~]/.test(token)) throw new Error('This is not the admin token.');
      const api = new Api(token);
      this.#session = { api, ...(await api.get<Server>()) };
      this.#problem = '';
      sessionStorage.setItem(TOKEN_KEY, token);
    } catch (error) {
      this.#session = null;
      this.#problem = (error as Error).message;
    }
    this.requestUpdate();
  }

  #signOut(): void {
    sessionStorage.removeItem(TOKEN_KEY);
    this.#session = null;
    this.requestUpdate();
  }

  #form(): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      void this.#signIn(this.querySelector('input')!.value.trim());
    };
    return html`<main class="sign-in">
      <form class="card" @submit=${submit}>
        <h1>Leaderboards</h1>
        <label>Admin token <input type="password" autocomplete="current-password" required autofocus></label>
        <p class="quiet">It is <code>ADMIN_TOKEN</code>, or the one that the server printed at its first start. If it is lost, run <code>arcade-elements-server new-token</code>.</p>
        <p class="problem" role="alert">${this.#problem}</p>
        <button class="primary">Sign in</button>
      </form>
    </main>`;
  }

  override render(): unknown {
    if (this.#session === undefined) return nothing;
    if (!this.#session) return this.#form();
    const { api, boards } = this.#session;
    const board = boards.find((id) => `#${id}` === location.hash) ?? boards[0];
    const link = (id: string) => html`<a href="#${id}" aria-current=${id === board ? 'page' : 'false'}>${id}</a>`;
    return html`<header>
        <h1>Leaderboards</h1>
        <a href="play/${board}">Play</a>
        <button @click=${this.#signOut}>Sign out</button>
      </header>
      <nav aria-label="Boards">${boards.map(link)}</nav>
      <main>${keyed(board, html`<admin-board .api=${api.ofBoard(board)}></admin-board>`)}</main>
      ${addressNote(this.#session)}`;
  }
}

customElements.define('admin-board', AdminBoard);
customElements.define('admin-page', AdminPage);
