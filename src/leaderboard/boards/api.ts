// The routes of docs/server-reference.md.
import type { Entry } from '../events.js';
import type { Campaign, Confirmation, Details, Grant, Prize, Row } from './board.js';

const WAIT_MS = 30_000;

export interface Credentials {
  player?: string;
  token?: string;
  /** Names one request for a ticket, however often it is sent. */
  request?: string;
}

export interface BoardAnswer extends Campaign {
  game: string;
  entries: Row[];
  replays: boolean;
  tries: number | null;
}

export interface StandingAnswer extends Prize, Confirmation {
  period: string;
  triesLeft: number | null;
  ticketWaiting: boolean;
  name: string | null;
  nameState: string | null;
  needsName: boolean;
  needsFields: boolean;
  answered?: string[];
  entry: Row | null;
  around: Row[];
}

export interface TicketAnswer extends Grant {
  ticket: string;
  player: string;
  expires: string;
  triesLeft: number | null;
}

export interface ScoreAnswer extends Entry, Prize, Pick<Confirmation, 'emailState'> {
  period: string;
  nameState: string | null;
}

/** A request that failed. Its `code` is the server's, or `away` if no server of ours answered. */
export class Failure extends Error {
  readonly code: string;
  readonly waitMs: number;
  /** Narrows the code. */
  readonly reason?: string;
  /** The form field that was refused. */
  readonly field?: string;

  constructor(code: string, message: string, waitMs = 0, { reason, field }: Pick<Failure, 'reason' | 'field'> = {}) {
    super(message);
    this.code = code;
    this.waitMs = waitMs;
    this.reason = reason;
    this.field = field;
  }
}

export class Api {
  readonly #src: string;

  constructor(src: string) {
    this.#src = src;
  }

  board(limit: number, period?: string): Promise<BoardAnswer> {
    return this.#call(`?${new URLSearchParams({ limit: `${limit}`, ...(period && { period }) })}`, 'entries');
  }

  standing(credentials: Credentials, period?: string): Promise<StandingAnswer> {
    return this.#call('/standing', 'around', { ...credentials, period });
  }

  ticket(credentials: Credentials): Promise<TicketAnswer> {
    return this.#call('/tickets', 'ticket', credentials);
  }

  score(ticket: string, replay: string, details?: Details): Promise<ScoreAnswer> {
    return this.#call('/scores', 'score', { ticket, replay, ...details });
  }

  prize(credentials: Credentials, email: string): Promise<StandingAnswer> {
    return this.#call('/prize', 'around', { ...credentials, email });
  }

  code(credentials: Credentials, email: string): Promise<StandingAnswer & { player: string }> {
    return this.#call('/code', 'around', { ...credentials, email });
  }

  confirm(credentials: Credentials, code: string): Promise<StandingAnswer> {
    return this.#call('/confirm', 'around', { ...credentials, code });
  }

  erase(credentials: Credentials): Promise<StandingAnswer> {
    return this.#call('/erase', 'around', credentials);
  }

  replay(entry: string): Promise<{ replay: string }> {
    return this.#call(`/entries/${encodeURIComponent(entry)}/replay`, 'replay');
  }

  /** An answer without the field `proof` is someone else's, such as a hotel network's. */
  async #call<Answer>(path: string, proof: keyof Answer, body?: object): Promise<Answer> {
    // A body of plain text needs no preflight.
    const response = await fetch(this.#src + path, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      cache: 'no-cache',
      signal: AbortSignal.timeout(WAIT_MS),
    }).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    if (response?.ok && answer?.[proof] !== undefined) return answer as Answer;
    if (!response || response.status >= 500 || typeof answer?.code !== 'string') {
      throw new Failure('away', `${this.#src} does not answer as a board, or does not allow this page's origin.`);
    }
    const retryMs = 1000 * Number(response.headers.get('Retry-After')) || 0;
    throw new Failure(answer.code, answer.message, retryMs, answer);
  }
}
