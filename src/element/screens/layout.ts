import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import { edgeFilter } from './picture-slot.js';

/** What goes into the frame, each part already rendered. */
export interface LayoutContent {
  text: Text;
  /** The name of the play area. */
  label: string;
  /** The frame's classes. One that is false is left out. */
  looks?: readonly (string | false | undefined)[];
  panel?: unknown;
  lead?: unknown;
  corner?: unknown;
  pads?: unknown;
  /** With none, there is no bar below the field. */
  status?: unknown;
  notice?: unknown;
  spoken: unknown;
  onSlotChange: () => void;
}

/**
 * The whole shadow tree. The play area comes first and is always there, so that it can hold the focus.
 * The theme's probes stand outside the size containers, within which WebKit may skip their transitions.
 */
export function renderLayout(content: LayoutContent): TemplateResult {
  const { text, label, looks = [], panel, lead, corner, pads, status, notice, spoken, onSlotChange } = content;
  return html`<div class="box starting">
    <div class="fit">
      <div class="frame ${looks.filter(Boolean).join(' ')}" part="frame" lang=${text.lang} dir=${text.direction}>
        <div class="area" tabindex="0" role="application" aria-label=${label} aria-describedby="help">
          <canvas aria-hidden="true"></canvas>
        </div>
        <div class="layer" @slotchange=${onSlotChange}>${panel}</div>
        <div class="top" part="bar top-bar">
          <div class="lead">${lead}</div>
          <div class="corner">${corner}</div>
        </div>
        <div class="field"></div>
        ${pads}${status && html`<div class="bottom" part="bar status-bar">${status}</div>`}
        <p id="help" hidden>${text.get('help')}</p>
        ${notice}${spoken}${edgeFilter}
      </div>
    </div>
    <div class="probes" aria-hidden="true">Ag1</div>
  </div>`;
}
