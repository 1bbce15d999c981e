import { html, type TemplateResult } from 'lit';

/** Capitals as single strokes, 10 high and 6 wide but for I, M and W. Each starts at its top left. */
const LETTERS: Record<string, string> = {
  A: 'm0 10v-7a3 3 0 0 1 6 0v7m-6-3.5h6',
  B: 'v10h3.3a2.7 2.7 0 0 0 0-5.4h-3h2.7a2.3 2.3 0 0 0 0-4.6z',
  C: 'm6 2a3.1 2.8 0 0 0-6 1v4a3.1 2.8 0 0 0 6 1',
  D: 'v10h2q4 0 4-5t-4-5z',
  E: 'm5.7 0h-5.7v10h5.7m-5.7-5h4.5',
  F: 'm5.7 0h-5.7v10m0-4.7h4.5',
  G: 'm5.7 1.5a3 3 0 0 0-5.7 1.5v4a3 3 0 0 0 6 0v-1.5h-2.2',
  H: 'v10m6 0v-10m-6 5h6',
  I: 'v10',
  J: 'm6 0v7a3 3 0 0 1-6 0',
  K: 'v10m6 0-4.5-5.5m-1.5 1.5 5.7-6',
  L: 'v10h5.5',
  M: 'm0 10v-10l4.5 6.5 4.5-6.5v10',
  N: 'm0 10v-10l6 10v-10',
  O: 'm0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z',
  P: 'm0 10v-10h3a3 3 0 0 1 0 6h-3',
  Q: 'm0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0zm3.5 4.5 3 3',
  R: 'm0 10v-10h3a3 2.9 0 0 1 0 5.8h-3m3 0 3 4.2',
  S: 'm5.6 1c-2-2-5.4-1-5.4 1.5 0 3 5.8 1.7 5.8 5 0 3-4.5 3.2-6 1.2',
  T: 'm-.3 0h6.6m-3.3 0v10',
  U: 'v7a3 3 0 0 0 6 0v-7',
  V: 'l3 10 3-10',
  W: 'l1.5 10 3-6.5 3 6.5 1.5-10',
  X: 'l6 10m0-10-6 10',
  Y: 'v2.5a3 3 0 0 0 6 0v-2.5m-3 5.5v4.5',
  Z: 'h6l-6 10h6',
};
const WIDTHS: Record<string, number> = { I: 0, M: 9, W: 9, ' ': 0 };
const LETTER_GAP = 3.9;
const MARGIN = 3;

/** A title in the family's own letters, its first word in one colour and the rest in another. */
export function lettering(title: string): TemplateResult | undefined {
  const words = ['', ''];
  let [x, word, bounce] = [0, 0, 0.45];
  for (const letter of title.toUpperCase()) {
    if (letter === ' ') word = 1;
    else if (!LETTERS[letter]) return undefined;
    else words[word] += `M${x} ${(bounce *= -1)}${LETTERS[letter]}`;
    x += (WIDTHS[letter] ?? 6) + LETTER_GAP;
  }
  const all = words.join('');
  const viewBox = `${-MARGIN} ${-MARGIN} ${x - LETTER_GAP + 2 * MARGIN} 17.5`;
  return html`<svg class="lettering" viewBox=${viewBox} role="img" aria-label=${title}>
    <path class="under" d=${all} /><path d=${all} /><path class="rim" d=${words[1]} />
    <path class="first" d=${words[0]} /><path class="rest" d=${words[1]} />
  </svg>`;
}
