import { html, type TemplateResult } from 'lit';
import { lettering } from '../../ui/lettering.js';

/** About how many ems wide bold text is. East Asian letters are square. */
function emsOf(text: string): number {
  return [...text].reduce(
    (ems, letter) => ems + (letter > '\u2e7f' ? 1 : letter === letter.toLowerCase() ? 0.64 : 0.8),
    0,
  );
}

/**
 * Our own English is drawn in the family's letters. Any other wording is set in the page's font, and shrinks until it
 * takes about a quarter of the box and, within reason, its longest word fits on a line.
 */
export function headline(words: string, ours: string): TemplateResult {
  const drawn = words === ours && lettering(words);
  if (drawn) return drawn;
  const longest = Math.max(...words.split(' ').map(emsOf));
  const size = `min(1em, ${40 / Math.sqrt(emsOf(words))}cqmin, ${Math.max(6, 88 / longest)}cqw)`;
  // As a property, since a content security policy may forbid the attribute.
  return html`<p class="outlined" .style=${`font-size: ${size}`}>${words}</p>`;
}
