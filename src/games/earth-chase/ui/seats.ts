import { html } from 'lit';
import type { Hint, Text } from '../../../kit.js';

/** Each player's hints under that player's name, or nothing where one plays alone. */
export function renderSeats(text: Text, hints: readonly Hint[], renderHint: (hint: Hint) => unknown): unknown {
  const seats = [...new Set(hints.flatMap(({ seat }) => seat ?? []))].map(
    (seat, index) => html`<div class="seat" dir=${text.direction}>
      <p class="who outlined">${text.get(seat, { number: index + 1 })}</p>
      <div class="row">${hints.filter((hint) => hint.seat === seat).map(renderHint)}</div>
    </div>`,
  );
  // The first player sits on the left in every language.
  return seats.length ? html`<div class="seats row" dir="ltr">${seats}</div>` : undefined;
}
