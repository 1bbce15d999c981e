// <arcade-campaign>: a campaign on somebody's page, from its address alone. It puts a game and a leaderboard among its
// children, as the page's author might have. The server's answer is only data, and no script comes from it.
import { tidy } from '../engine/settings.js';
import { BOARD_TAG } from '../loader/boards.js';
import { scriptsBeside, type Suffixes } from '../loader/scripts.js';
import { withRoot } from './look.js';
import { setStyle } from './set-style.js';

const TAG = 'arcade-campaign';
const WAIT_MS = 30_000;
const RETRY_MS = 15_000;
/** What the page can pass on to the game and the board. */
const PASSED_ON = { storage: ['game', 'board'], token: ['board'], kiosk: ['game'] } as const;

/** The answer of `GET /boards/:id/campaign`. Its sentences are in the campaign's language. */
export interface Campaign {
  game: string;
  lang: 'en' | 'ar' | 'de' | 'es' | 'fr' | 'ja' | 'pt' | 'zh';
  state: 'upcoming' | 'open' | 'closed';
  title: string;
  intro: string | null;
  prizeLabel: string;
  prize: string | null;
  howToWin: string | null;
  /** When it opens, or that it has ended. */
  notice: string | null;
  /** The game's attributes and CSS properties. */
  settings: Record<string, string>;
}

export interface CampaignCatalog {
  /** The attributes and CSS properties that a server may set, by game. */
  games: Record<string, string[]>;
  languages: Suffixes;
}

/** Takes the address of a campaign's page or of its board, with or without `https://`. */
function readAddress(typed: string): { root: string; id: string } | undefined {
  const text = tidy(typed).replace(/^(?=[\w-]+(\.[\w-]+)+(:\d+)?\/)/, 'https://');
  const [, root, id] = /^((?:https?:\/\/|(?=\/))[^?#]*?\/)(?:play|boards)\/([\w-]+)\/?(?:[?#]|$)/i.exec(text) ?? [];
  return id ? { root, id } : undefined;
}

function create(tag: string, text = '', style = ''): HTMLElement {
  const element = Object.assign(document.createElement(tag), { textContent: text });
  element.style.cssText = style;
  return element;
}

/** The prize and how to win it, in the page's own type. */
function createSummary({ state, prizeLabel, prize, howToWin, notice }: Campaign): HTMLElement {
  const summary = create('p', '', 'text-align: center');
  const addLine = (tag: string, text: string | null): void => {
    if (text) summary.append(Object.assign(create(tag, text, 'display: block'), { dir: 'auto' }));
  };
  if (state !== 'closed') {
    addLine('small', prize && prizeLabel);
    addLine('strong', prize);
    addLine('span', howToWin);
  }
  addLine('span', notice);
  summary.hidden = !summary.childElementCount;
  return summary;
}

export function defineCampaign({ games, languages }: CampaignCatalog): void {
  const fetchScript = scriptsBeside(TAG, languages);
  let made = 0;

  class ArcadeCampaign extends HTMLElement {
    static observedAttributes = ['src', ...Object.keys(PASSED_ON)];
    #parts: { game?: HTMLElement; board?: HTMLElement } = {};
    /** The `src` that is on show or on its way. */
    #src?: string;
    #retry?: ReturnType<typeof setTimeout>;

    connectedCallback(): void {
      this.style.display ||= 'block';
      void this.#load();
    }

    disconnectedCallback(): void {
      clearTimeout(this.#retry);
    }

    attributeChangedCallback(): void {
      this.#passOn();
      if (this.isConnected) void this.#load();
    }

    async #load(): Promise<void> {
      const src = this.getAttribute('src') ?? '';
      if (src === this.#src) return;
      this.#src = src;
      clearTimeout(this.#retry);
      const address = readAddress(src);
      if (!address)
        return this.#report(`src takes an address such as https://scores.example.com/play/spring, not "${src}".`);
      const { root, id } = address;
      const campaign: Campaign | undefined = await fetch(`${root}boards/${id}/campaign`, {
        signal: AbortSignal.timeout(WAIT_MS),
      })
        .then((response) => response.json())
        .catch(() => undefined);
      if (src !== this.#src) return;
      if (campaign && Object.hasOwn(games, campaign.game)) return this.#show(campaign, root, id);
      // The element's own content, such as a link to the campaign's page, stays on show.
      this.#report(`${src} does not answer as a campaign, or does not allow this page's site.`);
      this.#src = undefined;
      if (!campaign && this.isConnected) this.#retry = setTimeout(() => this.#load(), RETRY_MS);
    }

    #show(campaign: Campaign, root: string, id: string): void {
      const { game: tag, lang, state } = campaign;
      const content = Object.assign(create('div'), { lang });
      const game = Object.assign(create(tag), { id: `${TAG}-${++made}`, hidden: state !== 'open' });
      const board = create(BOARD_TAG);
      for (const [name, value] of Object.entries(withRoot(campaign.settings, root))) {
        if (!games[tag].includes(name)) continue;
        if (name.startsWith('--')) setStyle(content, name, value);
        else game.setAttribute(name, value);
      }
      game.setAttribute('save-key', `campaign-${id}`);
      board.setAttribute('for', game.id);
      board.setAttribute('src', `${root}boards/${id}`);
      board.setAttribute('theme', game.getAttribute('theme') ?? 'auto');
      this.#parts = { game, board };
      this.#passOn();
      // After the end, the hidden game lets the board show a winner their coupon.
      content.append(createSummary(campaign), ...(state === 'upcoming' ? [] : [game, board]));
      this.replaceChildren(content);
      if (state !== 'upcoming') this.#loadScript(board);
      if (state === 'open') this.#loadScript(game);
    }

    #report(message: string): void {
      console.warn(`<${TAG}> ${message}`);
      this.dispatchEvent(new CustomEvent('campaign-error', { detail: { message }, bubbles: true }));
    }

    #passOn(): void {
      for (const [name, parts] of Object.entries(PASSED_ON)) {
        const value = this.getAttribute(name);
        for (const part of parts) {
          if (value === null) this.#parts[part]?.removeAttribute(name);
          else this.#parts[part]?.setAttribute(name, value);
        }
      }
    }

    /** The scripts run in order, so the leaderboard is listening before the game can be started. */
    #loadScript(element: Element): void {
      fetchScript(element, true).catch(({ message }: Error) => this.#report(`${message} It belongs beside ${TAG}.js.`));
    }
  }

  if (!customElements.get(TAG)) customElements.define(TAG, ArcadeCampaign);
}
