import { tidy } from './settings.js';

/**
 * Reads `name: value; name: value`, or gives `undefined`. A line break also ends a pair, and a semicolon that no
 * name follows belongs to the value.
 */
export function readPairs(text: string): [string, string][] | undefined {
  const pairs: [string, string][] = [];
  for (const part of text.replace(/;\s*$/, '').split(/[;\n](?=\s*[\w-]+\s*:)/)) {
    const match = /^\s*([\w-]+)\s*:(.*)$/s.exec(part);
    if (match) pairs.push([match[1], tidy(match[2].replace(/;\s*$/, ''))]);
    else if (part.trim()) return undefined;
  }
  return pairs;
}

/** The one of `names` that someone meant by `typed`: `new-best` and `NEWBEST` both find `newBest`. */
export function findName(names: string[], typed: string): string | undefined {
  return names.find((name) => name.toLowerCase() === typed.replace(/[-_]/g, '').toLowerCase());
}
