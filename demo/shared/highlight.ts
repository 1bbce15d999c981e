import { escapeHtml } from './text.js';

/** Enough of HTML, JSX, CSS and shortcodes to colour them. The groups' names are classes in site.css. */
const TOKEN =
  /(?<comment><!--[^]*?-->|\/\*[^]*?\*\/|(?<=^\s*)\/\/.*)|(?<string>"[^"]*"|(?<!\w)'[^'\n]*')|(?<tag>(?<=<\/?|^\[)[a-z][\w-]*)|[^]/gm;

/** Code in pieces, each with the class that colours it, if any. */
export function tokensOf(code: string): { kind?: string; text: string }[] {
  return Array.from(code.matchAll(TOKEN), ({ 0: text, groups = {} }) => ({
    kind: Object.keys(groups).find((name) => groups[name]),
    text,
  }));
}

/** Code as HTML, in colour. */
export function highlight(code: string): string {
  return tokensOf(code)
    .map(({ kind, text }) => (kind ? `<span class="${kind}">${escapeHtml(text)}</span>` : escapeHtml(text)))
    .join('');
}
