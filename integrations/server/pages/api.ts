import type { Mistake } from '../src/schema/mistakes.js';

/** The server's refusal, or its silence. */
export class ApiError extends Error {
  readonly code?: string;
  readonly mistakes: Mistake[];

  constructor(refusal: { message?: string; code?: string; mistakes?: Mistake[] } | null | undefined) {
    super(refusal?.message ?? 'The server cannot be reached.');
    this.code = refusal?.code;
    this.mistakes = refusal?.mistakes ?? [];
  }
}

/** The admin routes, as one holder of a token calls them. A failure rejects with an `ApiError`. */
export class Api {
  readonly #token: string;
  readonly #base: string;

  constructor(token: string, base = 'admin') {
    this.#token = token;
    this.#base = base;
  }

  ofBoard(board: string): Api {
    return new Api(this.#token, `admin/boards/${encodeURIComponent(board)}`);
  }

  async get<Answer>(path = '', query: Record<string, string> = {}): Promise<Answer> {
    return (await this.#fetch('GET', `${path}?${new URLSearchParams(query)}`)).json() as Promise<Answer>;
  }

  /** A `Blob` is sent as it is, and any other body as JSON. */
  async send<Answer>(method: string, path: string, body?: object, headers?: Record<string, string>): Promise<Answer> {
    const response = await this.#fetch(method, path, body instanceof Blob ? body : JSON.stringify(body), headers);
    return response.json() as Promise<Answer>;
  }

  async download(path: string, query: Record<string, string>, name: string): Promise<void> {
    const blob = await (await this.#fetch('GET', `${path}?${new URLSearchParams(query)}`)).blob();
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Safari reads it some time after the click.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #fetch(method: string, path: string, body?: BodyInit, more?: Record<string, string>): Promise<Response> {
    const headers = { ...more, Authorization: `Bearer ${this.#token}` };
    const response = await fetch(this.#base + path, { method, body, headers }).catch(() => null);
    if (response?.ok) return response;
    throw new ApiError(await response?.json().catch(() => null));
  }
}
