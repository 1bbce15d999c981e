import type { Mistake } from './schema/mistakes.js';

/** Every code of a refusal, with its status. docs/server-reference.md says after which a score is sent again. */
export const STATUSES = {
  'bad-request': 400,
  token: 401,
  'admin-token': 401,
  'admin-only': 403,
  origin: 403,
  'not-open': 403,
  closed: 403,
  'no-tries': 403,
  barred: 403,
  'no-prize': 403,
  private: 403,
  'not-found': 404,
  'no-entrant': 404,
  ticket: 404,
  'ticket-used': 409,
  fixed: 409,
  nobody: 409,
  expired: 410,
  'old-code': 410,
  changed: 412,
  'too-large': 413,
  replay: 422,
  game: 422,
  revision: 422,
  seed: 422,
  settings: 422,
  limit: 422,
  'too-fast': 422,
  'name-needed': 422,
  name: 422,
  'name-offensive': 422,
  fields: 422,
  coupons: 422,
  'wrong-code': 422,
  rate: 429,
  busy: 429,
} as const;

export type Code = keyof typeof STATUSES;

export type Reason = 'contact' | 'required' | 'email' | 'tel' | 'select' | 'consent' | 'codes';

interface Details {
  /** Seconds after which the same request may pass. */
  retryAfter?: number;
  /** Narrows the code, so that a page can say more. A page that knows only the code still does the right thing. */
  reason?: Reason;
  /** The form field, or the first field of a board, that is wrong. */
  field?: string;
  /** All that is wrong with a board. */
  mistakes?: Mistake[];
}

/** A request that is turned down. Its message is for the player or the owner to read. */
export class Refusal extends Error {
  readonly code: Code;
  readonly details: Details;

  constructor(code: Code, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export const busy = (): Refusal => new Refusal('busy', 'The server is busy. Try again in a moment.', { retryAfter: 5 });
