import { html, type TemplateResult } from 'lit';

/** How far the player has come towards something: a bar for a `share` from 0 to 1, under the same in figures. */
export function renderMeter(share: number, figures: string): TemplateResult {
  // As a property, since a content security policy may forbid the attribute.
  return html`<span class="meter" dir="ltr">${figures}<i .style=${`--_share: ${100 * share}%`}></i></span>`;
}
