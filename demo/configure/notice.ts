import { html, nothing, type TemplateResult } from 'lit';

/** Something to tell the owner, with what they may do about it. */
export interface Notice {
  text: string;
  actions?: [label: string, act: () => void][];
}

/** The region is always there, since a screen reader hears only what changes within one. */
export function renderNotice(notice: Notice | undefined, close: () => void): TemplateResult {
  const button = ([label, act]: [string, () => void]): TemplateResult =>
    html`<button class="button" @click=${() => (close(), act())}>${label}</button>`;
  const card =
    notice &&
    html`<div class="card">
      <div class="row"><p>${notice.text}</p>${notice.actions?.map(button)}</div>
      <button class="button" aria-label="Close this message" @click=${close}>✕</button>
    </div>`;
  return html`<div id="notice" role="status">${card ?? nothing}</div>`;
}
