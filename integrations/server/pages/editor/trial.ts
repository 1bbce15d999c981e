import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Face } from '../../src/campaigns/trial.js';
import type { Api, ApiError } from '../api.js';

/** Typing has paused for this long before the page is made again. */
const PAUSE_MS = 500;
const FACES: Record<Face, string> = { before: 'Before', during: 'During', win: 'Easy win', after: 'After' };

export interface TrialOptions {
  api: Api;
  /** The board that is being changed, if it is not a new one. */
  of?: string;
  board(): object;
  /** The server has answered. With no `error`, it found no mistake. */
  onChecked(error?: ApiError): void;
}

const freshId = (): string =>
  `_${[...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;

/** The real page beside the form. The server keeps a board for it, apart from the campaign, and checks the form in doing so. */
export class Trial {
  readonly #options: TrialOptions;
  readonly #frame = Object.assign(document.createElement('iframe'), {
    title: 'The campaign’s page',
    allow: 'fullscreen; gamepad',
  });
  #id = freshId();
  #face: Face = 'during';
  #hasEntry = false;
  #isStale = false;
  /** The request whose page is on show. */
  #shown = '';
  #timer?: ReturnType<typeof setTimeout>;
  /** Requests go one after another, so that the last to be sent is the one that the server keeps. */
  #sending = Promise.resolve();

  constructor(options: TrialOptions) {
    this.#options = options;
    this.#frame.addEventListener('load', () => {
      this.#frame.contentDocument?.addEventListener('leaderboard-entry', () => (this.#hasEntry = true));
    });
  }

  schedule(pauseMs = PAUSE_MS): void {
    this.stop();
    this.#timer = setTimeout(() => (this.#sending = this.#sending.then(() => this.#send())), pauseMs);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Resolves once no answer is to come that could replace the mistakes on show. */
  rest(): Promise<void> {
    this.stop();
    return this.#sending;
  }

  async #send(): Promise<void> {
    const { api, of, board: read, onChecked } = this.#options;
    const board = read();
    const query = new URLSearchParams({ face: this.#face, ...(of && { of }) });
    const request = query + JSON.stringify(board);
    if (request === this.#shown && !this.#isStale) return onChecked();
    // The owner comes back as a new player, and must be able to win with the same address again.
    if (this.#hasEntry) [this.#id, this.#hasEntry] = [freshId(), false];
    const error = await api.send('PUT', `/trials/${this.#id}?${query}`, board).then(
      () => undefined,
      (error: ApiError) => error,
    );
    this.#isStale = !!error;
    if (!error) {
      this.#shown = request;
      // Setting `src` would give the Back button a step for each change.
      this.#frame.contentWindow?.location.replace(new URL(`play/${this.#id}`, location.href));
    }
    onChecked(error);
  }

  #show(face: Face): void {
    this.#face = face;
    this.#shown = '';
    this.schedule(0);
  }

  render(): TemplateResult {
    const option = ([face, label]: [string, string]) =>
      html`<label class="button"><input type="radio" name="face" .checked=${live(face === this.#face)} @change=${() => this.#show(face as Face)}>${label}</label>`;
    const note = this.#isStale
      ? html`<b class="problem">The page does not show your latest changes.</b>`
      : html`${this.#face === 'win' ? 'Here the lowest score wins.' : 'Play it.'} A trial leaves no entry, and its prize is a sample.`;
    return html`<section class="trial" aria-label="Preview">
      <div class="row" role="radiogroup" aria-label="When">${Object.entries(FACES).map(option)}</div>
      ${this.#frame}
      <p class="note">${note}
        <button class="link" @click=${() => this.#show(this.#face)}>Start again</button> ·
        <a href="play/${this.#id}" target="_blank">Open in a new tab</a></p>
    </section>`;
  }
}
