/** The admin routes, as one holder of a token calls them. A refusal rejects with the server's message. */
export class Api {
  readonly #token: string;
  readonly #base: string;

  constructor(token: string, base = 'admin/boards') {
    this.#token = token;
    this.#base = base;
  }

  ofBoard(board: string): Api {
    return new Api(this.#token, `${this.#base}/${board}`);
  }

  async get<Answer>(path = '', query: Record<string, string> = {}): Promise<Answer> {
    return (await this.#fetch('GET', `${path}?${new URLSearchParams(query)}`)).json() as Promise<Answer>;
  }

  async send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    return (await this.#fetch(method, path, JSON.stringify(body))).json() as Promise<Answer>;
  }

  async download(path: string, query: Record<string, string>, name: string): Promise<void> {
    const blob = await (await this.#fetch('GET', `${path}?${new URLSearchParams(query)}`)).blob();
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Safari reads it some time after the click.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #fetch(method: string, path: string, body?: string): Promise<Response> {
    const headers = { Authorization: `Bearer ${this.#token}` };
    const response = await fetch(this.#base + path, { method, body, headers }).catch(() => null);
    if (response?.ok) return response;
    const refusal = (await response?.json().catch(() => null)) as { message?: string } | null;
    throw new Error(refusal?.message ?? 'The server cannot be reached.');
  }
}
