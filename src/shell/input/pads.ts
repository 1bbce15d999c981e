import { css, html, type TemplateResult } from 'lit';
import { Controller } from '../controller.js';
import { icon } from '../screens/widgets.js';

export const padStyles = css`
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

/** The buttons of a touch screen. A thumb may slide from one to the next. */
export class Pads extends Controller {
  render(): TemplateResult | undefined {
    const { input, text } = this.shell;
    if (input.device !== 'touch') return undefined;
    const renderSide = (side: string): unknown =>
      input.controls.pads?.map(({ action, ...pad }) =>
        pad.side === side
          ? html`<button class="pad" part="button pad" tabindex="-1" data-action=${action} aria-label=${text.get(action)}>${icon(pad.icon)}</button>`
          : '',
      );
    return html`<div class="pads"><div>${renderSide('left')}</div><div>${renderSide('right')}</div></div>`;
  }

  protected override connect(): void {
    const { root, input, focus } = this.shell;
    const press = (event: PointerEvent): void => {
      const pad = event.target as HTMLElement;
      if (!root.contains(pad) || !pad.dataset.action) return;
      event.preventDefault();
      focus.take();
      if (pad.hasPointerCapture(event.pointerId)) pad.releasePointerCapture(event.pointerId);
      input.press(`pad${event.pointerId}`, pad.dataset.action);
    };
    const release = (event: PointerEvent): void => input.release(`pad${event.pointerId}`);
    this.listen(root, 'pointerdown', press);
    this.listen(root, 'pointerover', (event) => event.buttons && press(event));
    this.listen(root, 'pointerup', release);
    this.listen(root, 'pointerout', release);
    // A switch or a screen reader clicks without a pointer.
    this.listen(root, 'click', (event) => {
      if (!event.detail) press(event);
      release(event);
    });
  }
}
