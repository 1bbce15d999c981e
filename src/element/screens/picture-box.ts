import { html, type TemplateResult } from 'lit';

/** A page's picture in a box with a least width. An SVG that has only a viewBox fills its box, and has no size without. */
export function pictureBox(picture: HTMLImageElement): TemplateResult {
  return html`<div class="framed">${picture}</div>`;
}
