import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';

const SHOWN_MS = 6000;

/** The line at the foot of the window that says how an action went. A failure stays until the next action. */
export class Notice {
  readonly #host: ReactiveControllerHost;
  #shown?: { text: string; failed: boolean };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Does something, and then shows what it says of itself, or why it failed. */
  async attempt(work: () => Promise<string | void>): Promise<void> {
    clearTimeout(this.#timer);
    try {
      const text = await work();
      this.#shown = text ? { text, failed: false } : undefined;
      if (text) this.#timer = setTimeout(() => this.attempt(async () => {}), SHOWN_MS);
    } catch (error) {
      this.#shown = { text: (error as Error).message, failed: true };
    }
    this.#host.requestUpdate();
  }

  render(): TemplateResult {
    return html`<p class="notice ${this.#shown?.failed ? 'failed' : ''}" role="status">${this.#shown?.text}</p>`;
  }
}
