import { html, type ReactiveControllerHost } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Prize } from '../boards/board.js';
import type { StringKey } from '../strings.js';

function whyNoCoupon({ couponsGone, prizeState }: Prize): StringKey | undefined {
  if (prizeState === 'held') return 'prizeHeld';
  if (prizeState === 'email-used') return 'emailUsed';
  return couponsGone ? 'couponsGone' : undefined;
}

/** The player's prize, with a button that copies it, or the reason why there is none. */
export class Coupon {
  readonly #host: ReactiveControllerHost;
  readonly #text: Text;
  #copied?: string;

  constructor(host: ReactiveControllerHost, text: Text) {
    this.#host = host;
    this.#text = text;
  }

  render(prize: Prize): unknown {
    const text = this.#text;
    const { coupon } = prize;
    const why = whyNoCoupon(prize);
    if (!coupon) return why ? html`<p class="no-coupon" part="coupon">${text.get(why)}</p>` : '';
    const label = text.get(this.#copied === coupon ? 'copied' : 'copy');
    const button = html`<button part="button copy" aria-live="polite" @click=${() => this.#copy(coupon)}>${label}</button>`;
    return html`<div class="coupon" part="coupon">
      <p><small>${text.get('coupon')}</small> <b dir="ltr" translate="no">${coupon}</b></p>
      ${navigator.clipboard ? button : ''}
    </div>`;
  }

  async #copy(coupon: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(coupon);
      this.#copied = coupon;
      this.#host.requestUpdate();
    } catch {
      // A frame may be denied the clipboard. One tap on the code selects it.
    }
  }
}
