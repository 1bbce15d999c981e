import { html } from 'lit';
import type { CopyableCode } from '../../ui/copyable-code.js';
import type { Text } from '../../ui/text.js';
import type { Prize } from '../boards/board.js';
import type { StringKey } from '../strings.js';

function whyNoCoupon({ couponsGone, prizeState }: Prize, hasCoupons: boolean): StringKey | undefined {
  // The goal of a board with no coupons is the way into its draw.
  if (!hasCoupons && (couponsGone || prizeState === 'held' || prizeState === 'email-used')) return 'goalReached';
  if (prizeState === 'held') return 'prizeHeld';
  if (prizeState === 'email-used') return 'emailUsed';
  return couponsGone ? 'couponsGone' : undefined;
}

/** The player's prize, or the reason why there is none. */
export function renderCoupon(
  text: Text,
  prize: Prize,
  code: CopyableCode,
  { hasCoupons = true, isKiosk = false },
): unknown {
  const why = whyNoCoupon(prize, hasCoupons);
  if (!prize.coupon) return why ? html`<p class="no-coupon" part="coupon">${text.get(why)}</p>` : '';
  return code.render(
    prize.coupon,
    { label: text.get('coupon'), copy: text.get('copy'), copied: text.get('copied') },
    isKiosk,
  );
}
