import { fromBase64Url } from '../engine/base64.js';

/** Whom a site's token claims to name, or ''. Only the server can tell whether that is true. */
export function accountOf(token: string): string {
  try {
    const { sub } = JSON.parse(fromBase64Url(token.split('.')[1] ?? '')) as { sub?: unknown };
    return typeof sub === 'string' || typeof sub === 'number' ? `${sub}` : '';
  } catch {
    return '';
  }
}
