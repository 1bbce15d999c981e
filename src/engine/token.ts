import { fromBase64Url } from './base64.js';

/** The strings and the numbers of a JSON text. */
const VALUES = /"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/gi;

/**
 * The `sub` of a JWT, or '' if it has none. Nothing here checks the signature. A number keeps all its digits, although
 * JavaScript would round one above 2^53, and so make one account of two.
 */
export function subjectOf(token: string): string {
  try {
    const claims = fromBase64Url(token.split('.')[1] ?? '');
    const exact = claims.replace(VALUES, (value) => (/^-?\d{16,}$/.test(value) ? `"${value}"` : value));
    const { sub } = JSON.parse(exact) as { sub?: unknown };
    if (typeof sub === 'number') return Math.abs(sub) <= Number.MAX_SAFE_INTEGER ? `${sub}` : '';
    return typeof sub === 'string' ? sub : '';
  } catch {
    return '';
  }
}
