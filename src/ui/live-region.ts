import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';

/** Tells a screen reader things, politely. */
export class LiveRegion {
  readonly #host: ReactiveControllerHost;
  #spoken = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  announce(message: string): void {
    // A live region says nothing when its text stays the same.
    this.#spoken = message === this.#spoken ? `${message}\u00a0` : message;
    this.#host.requestUpdate();
  }

  /** Takes back what is no longer so, since a screen reader can still come across it. */
  clear(): void {
    this.#spoken = '';
    this.#host.requestUpdate();
  }

  render(): TemplateResult {
    return html`<p class="spoken" role="status">${this.#spoken}</p>`;
  }
}
