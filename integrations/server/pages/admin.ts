// The admin page: who is signed in, and which view the address's fragment asks for.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { enableCopyButtons } from '../../../demo/shared/page.js';
import type { Summary } from '../src/admin/views.js';
import { Api, type ApiError } from './api.js';
import { AdminBoard } from './board.js';
import { closeCampaign, deleteCampaign } from './board-actions.js';
import { campaignList, nameOf, stateBadge } from './campaign-list.js';
import { toDoNote } from './cards.js';
import { ask } from './dialog.js';
import { ignoreSecondTaps } from './double-tap.js';
import { forgetDrafts, hasDraft } from './editor/draft.js';
import { AdminEditor } from './editor/editor.js';
import { AdminLeads } from './leads.js';
import { Notice } from './notice.js';
import { PageElement } from './page-element.js';
import { AdminReport } from './report.js';
import { AdminShare } from './share.js';
import { signInForm } from './sign-in.js';
import { AdminWinners } from './winners.js';

/** In session storage, so that it outlasts a reload but not the tab. */
const TOKEN_KEY = 'arcade-admin-token';

interface Session {
  api: Api;
  boards: Summary[];
  /** False for the holder of one board's token. */
  isAdmin: boolean;
  canMail: boolean;
  /** The owner's own address, as the server sees it. */
  address: string;
  addressIsPrivate: boolean;
}

/** Limits count by address, so the owner must be able to see that the server tells visitors apart. */
function addressNote({ address, addressIsPrivate }: Session): TemplateResult {
  const advice = addressIsPrivate
    ? 'That is a private address. If you reach this page over the internet, all visitors share it and its limits: have your proxy send X-Forwarded-For, or set ADDRESS_HEADER.'
    : 'If that is not your own public address, it is a proxy’s, and all visitors behind it share its limits: set ADDRESS_HEADER or PROXIES.';
  return html`<footer class="wrap note"><p>The server sees you at <b>${address}</b>. ${advice}</p></footer>`;
}

function unsavedNote(id: string): TemplateResult {
  return toDoNote('Your latest changes are not saved.', 'Players do not see them yet.', {
    href: `#${id}/edit`,
    label: 'Go on editing',
  });
}

class AdminPage extends PageElement {
  readonly #notice = new Notice(this);
  /** `undefined` while a kept token is being tried. */
  #session?: Session | null;
  #problem = '';
  /** `#spring`, a tab as in `#spring/edit`, `#spring/copy` or `#/new`. Any other is the list. */
  #place = location.hash;
  #isActing = false;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('hashchange', () => this.#follow());
    const token = sessionStorage.getItem(TOKEN_KEY);
    if (token) void this.#signIn(token);
    else this.#session = null;
  }

  async #signIn(token: string): Promise<void> {
    try {
      if (/[^ -~]/.test(token)) throw new Error('This is not the admin token.');
      await this.#load(new Api(token));
      this.#problem = '';
      sessionStorage.setItem(TOKEN_KEY, token);
    } catch (error) {
      this.#session = null;
      this.#problem = (error as Error).message;
    }
    this.requestUpdate();
  }

  async #signOut(): Promise<void> {
    const content = html`<p>You have changes that are not saved. Signing out takes them off this computer.</p>`;
    if (hasDraft() && !(await ask({ title: 'Sign out?', content, yes: 'Discard and sign out', isDangerous: true })))
      return;
    sessionStorage.removeItem(TOKEN_KEY);
    forgetDrafts();
    this.#session = null;
    this.requestUpdate();
  }

  async #load(api: Api): Promise<void> {
    this.#session = { api, ...(await api.get<Omit<Session, 'api'>>('/boards')) };
  }

  /** The list is read again first, since the view that was left may have added a board to it. */
  async #follow(): Promise<void> {
    await this.#notice.attempt(async () => {
      try {
        if (this.#session) await this.#load(this.#session.api);
      } catch (error) {
        if ((error as ApiError).code !== 'admin-token') throw error;
        this.#session = null;
      } finally {
        this.#place = location.hash;
      }
    });
    await this.updateComplete;
    this.querySelector('h1')?.focus();
  }

  async #act(action: typeof closeCampaign, board: Summary, done: string): Promise<void> {
    if (this.#isActing) return;
    this.#isActing = true;
    const { api } = this.#session!;
    await this.#notice.attempt(async () => {
      const wasDone = await action(api.ofBoard(board.id), board).finally(() => this.#load(api));
      if (wasDone) return done;
    });
    this.#isActing = false;
    await this.updateComplete;
    if (document.activeElement === document.body) this.querySelector('h1')?.focus();
  }

  #actions(board: Summary): TemplateResult {
    const close = html`<button class="button" @click=${() => this.#act(closeCampaign, board, 'The campaign is closed.')}>Close now</button>`;
    const own = html`${board.state === 'open' ? close : nothing}
      <button class="button danger" @click=${() => this.#act(deleteCampaign, board, 'The campaign is deleted.')}>Delete</button>`;
    return html`<div class="buttons"><a class="button" href="#${board.id}/copy">Copy</a>${board.source === 'editor' ? own : nothing}</div>`;
  }

  #boardView({ api, isAdmin, canMail }: Session, board: Summary, [wanted = '', part]: string[]): TemplateResult {
    const { id, source } = board;
    const tabs = {
      '': 'Entries',
      winners: 'Winners',
      leads: 'Leads',
      report: 'Report',
      ...(isAdmin && source === 'editor' && { edit: 'Edit' }),
      share: 'Share',
    };
    const tab = Object.hasOwn(tabs, wanted) ? wanted : '';
    const link = ([name, label]: [string, string]) =>
      html`<a href="#${id}${name && `/${name}`}" aria-current=${name === tab ? 'page' : 'false'}>${label}</a>`;
    const views: Record<string, TemplateResult> = {
      '': html`<admin-board .api=${api.ofBoard(id)} .isAdmin=${isAdmin}></admin-board>`,
      winners: html`<admin-winners .api=${api.ofBoard(id)}></admin-winners>`,
      leads: html`<admin-leads .api=${api.ofBoard(id)} .board=${board} .isAdmin=${isAdmin}></admin-leads>`,
      report: html`<admin-report .api=${api.ofBoard(id)}></admin-report>`,
      edit: html`<admin-editor .api=${api} .board=${id} .canMail=${canMail} .opensAtWebhook=${part === 'webhook'}></admin-editor>`,
      share: html`<admin-share .api=${api.ofBoard(id)} .isAdmin=${isAdmin}></admin-share>`,
    };
    const fixed = html`<p class="note">${source === 'file' ? 'This board is changed in the boards file on the server.' : 'This example cannot be changed.'} Copy makes a campaign from it that you can edit here.</p>`;
    return html`<div class="heading">
        <h1 tabindex="-1"><bdi>${nameOf(board)}</bdi> ${stateBadge(board)}</h1>
        ${isAdmin && tab !== 'edit' ? this.#actions(board) : nothing}
      </div>
      ${isAdmin && source !== 'editor' ? fixed : nothing}
      <nav class="tabs" aria-label="This campaign">${Object.entries(tabs).map(link)}<a href="play/${id}" target="_blank">Play</a></nav>
      ${'edit' in tabs && tab !== 'edit' && hasDraft(id) ? unsavedNote(id) : nothing}
      ${views[tab]}`;
  }

  #view(session: Session): unknown {
    const { api, boards, isAdmin, canMail } = session;
    const [id, ...path] = this.#place.slice(1).split('/');
    const [tab] = path;
    const board = isAdmin ? boards.find((board) => board.id === id) : boards[0];
    if (isAdmin && (board ? tab === 'copy' : tab === 'new')) {
      return html`<div class="heading"><h1 tabindex="-1">New campaign</h1></div>
        <admin-editor .api=${api} .model=${board?.id} .canMail=${canMail}></admin-editor>`;
    }
    if (board) return this.#boardView(session, board, path);
    return isAdmin ? campaignList(boards) : html`<h1 tabindex="-1">This token’s campaign is gone</h1>`;
  }

  override render(): unknown {
    const session = this.#session;
    if (session === undefined) return nothing;
    const links = html`<nav aria-label="Server">
      ${session?.isAdmin ? html`<a href="#">All campaigns</a>` : nothing}
      <button class="link" @click=${this.#signOut}>Sign out</button>
    </nav>`;
    const content = session
      ? keyed(this.#place, this.#view(session))
      : signInForm(this.#problem, (token) => this.#signIn(token));
    return html`<header class="site-header"><div class="wrap"><span class="brand">Arcade Elements</span>${session ? links : nothing}</div></header>
      <main class="wrap stack">${content}${this.#notice.render()}</main>
      ${session?.isAdmin ? addressNote(session) : nothing}`;
  }
}

ignoreSecondTaps();
enableCopyButtons();
customElements.define('admin-board', AdminBoard);
customElements.define('admin-editor', AdminEditor);
customElements.define('admin-leads', AdminLeads);
customElements.define('admin-report', AdminReport);
customElements.define('admin-winners', AdminWinners);
customElements.define('admin-share', AdminShare);
customElements.define('admin-page', AdminPage);
