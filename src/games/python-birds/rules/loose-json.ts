// Every alternative ends at its closing mark or at the end of the text, so that matching takes linear time.
const TOKEN =
  /"(?:\\.|[^"\\])*"?|[\u201c-\u201e\u2033\u00ab\u00bb]([^"\u201c-\u201e\u2033\u00ab\u00bb]*).?|['\u2018\u2019]([^'\u2018\u2019]*).?|([\w.+\u2212-]+)|(\/\/[^\r\n]*|\s+|,(?=\s*[\]}]))/gs;

/**
 * Parses JSON as people type it and editors change it: with curly, single or no quotes, trailing commas, odd spaces
 * and line comments. In text that needed such repair, numbers come back as strings. Throws a `SyntaxError`.
 */
export function parseLooseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const repair = (token: string, curly?: string, single?: string, bare?: string, filler?: string): string =>
      filler
        ? ' '
        : token[0] === '"' || bare === 'null'
          ? token
          : `"${curly ?? single?.replaceAll('"', '\\"') ?? bare}"`;
    return JSON.parse(text.replace(TOKEN, repair));
  }
}
