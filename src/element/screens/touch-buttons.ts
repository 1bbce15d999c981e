import { css, html, type TemplateResult } from 'lit';
import type { Pad } from '../../input/controls.js';
import { connectPads } from '../../input/pads.js';
import type { Text } from '../../ui/text.js';
import { icon } from '../../ui/widgets.js';
import type { TouchButtons } from '../game.js';

const styles = css`
  .pads {
    position: relative;
    display: flex;
    justify-content: space-between;
    direction: ltr;
    pointer-events: none;
    visibility: hidden;
  }
  .live .pads {
    visibility: inherit;
  }
  .pads > div {
    display: flex;
    gap: 4px;
    padding: 8px 6px 12px;
  }
  @container (min-aspect-ratio: 1.45) {
    .pads {
      position: absolute;
      inset: auto 0 0;
    }
  }
  .pad {
    width: clamp(44px, 16cqw, 84px);
    height: clamp(56px, 16cqmin, 84px);
    padding: 0;
    font-size: 22px;
    touch-action: none;
  }
`;

function render(text: Text, pads: readonly Pad[]): TemplateResult {
  const renderPad = ({ action, icon: path }: Pad): TemplateResult =>
    html`<button class="pad" part="button pad" tabindex="-1" data-action=${action} aria-label=${text.get(action)}>${icon(path)}</button>`;
  const renderSide = (side: Pad['side']): TemplateResult[] => pads.filter((pad) => pad.side === side).map(renderPad);
  return html`<div class="pads"><div>${renderSide('left')}</div><div>${renderSide('right')}</div></div>`;
}

export const touchButtons: TouchButtons = { styles, render, connect: connectPads };
