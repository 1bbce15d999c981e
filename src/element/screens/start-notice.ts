import { css, html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import type { StartGate } from '../../run/start-gate.js';

export const noticeStyles = css`
  .notice {
    position: absolute;
    z-index: 3;
    inset: max(52px, 9cqmin) 8px auto;
    pointer-events: none;
  }
  .dialog .notice {
    visibility: hidden;
  }
  .notice .chip {
    max-width: 26em;
    padding: 0.5em 0.8em;
    font-size: 1em;
    overflow-wrap: anywhere;
    box-shadow: 0 0.2em var(--_ink);
  }
  .still-there {
    position: fixed;
    z-index: 4;
    inset: max(12px, env(safe-area-inset-top)) 8px auto;
    width: fit-content;
    margin: auto;
    padding: 0.7em 1em;
    font-size: 1.1em;
    box-shadow: 0 0 0 100vmax #0005;
    pointer-events: auto;
  }
  .mono .still-there {
    background: var(--_backdrop);
  }
  .spinner {
    flex: none;
    width: 1em;
    height: 1em;
    border: 0.18em solid;
    border-top-color: transparent;
    border-radius: 50%;
    animation: spin 0.8s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
`;

/** Says that the page holds the next run, or why it refused it. The region is always there, so that it is read out. */
export function renderNotice(text: Text, { waiting, refusal }: Pick<StartGate, 'waiting' | 'refusal'>): TemplateResult {
  const content = waiting ? html`<i class="spinner"></i>${text.get('holding')}` : refusal;
  return html`<div class="notice" aria-live="polite">${content && html`<p class="chip" part="notice" dir="auto">${content}</p>`}</div>`;
}

/** Warns a kiosk's visitor that their visit is about to end. */
export function renderStillThere(text: Text): TemplateResult {
  return html`<p class="chip still-there" part="notice" popover="manual" role="alert">${text.get('stillThere')}</p>`;
}
