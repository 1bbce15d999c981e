// Calls the leaderboard server as a page and as its owner do.
import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { playWithBot } from '../bots/index.js';

export const ADMIN_TOKEN = 'an admin token for tests';
export const AS_ADMIN = { authorization: `Bearer ${ADMIN_TOKEN}` };

/** The replay of a run with a ticket's seed, settings and revision, stopped as it reaches a score. */
export function replayFor(game, { seed, settings, revision }, score, changes = {}) {
  const run = playWithBot(game, { ...settings, seed, revision, ...changes }, (run) => run.score >= score);
  assert.ok(run.score >= score, `The bot scored only ${run.score}.`);
  return run.replay();
}

/** `send(path, init)` gives a `Response`. `wait()` lets the time of a run pass. */
export function clientOf(send, wait = () => {}) {
  async function call(method, path, body, headers) {
    const response = await send(path, {
      method,
      headers,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = text && response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }
  const admin = (method, path, body) => call(method, `/admin/boards${path}`, body, AS_ADMIN);

  function board(id, game) {
    const post = (route, body = {}, headers) => call('POST', `/boards/${id}/${route}`, body, headers);
    const self = {
      post,
      get: (rest = '', headers) => call('GET', `/boards/${id}${rest}`, undefined, headers),
      admin: (method, rest, body) => admin(method, `/${id}${rest}`, body),
      ticket: (body) => ok(post('tickets', body)),
      addCoupons: (codes) => ok(admin('POST', `/${id}/coupons`, { codes })),
      standing: (player, more) => ok(post('standing', { player, ...more })),
      /** The body that sends a run of this score, once the time for it has passed. */
      runFor(ticket, score, details) {
        wait();
        return { ticket: ticket.ticket, replay: replayFor(game, ticket, score), name: 'Ada', ...details };
      },
      /** One run from ticket to answer. It also gives the `player`. `from` is the address that a proxy saw. */
      async play(score, { player, token, from, ...details } = {}) {
        const ticket = await self.ticket({ player, token });
        const sent = post('scores', self.runFor(ticket, score, details), from && { 'x-forwarded-for': from });
        return { ...(await ok(sent)), player: ticket.player };
      },
      table: async (query) => (await ok(self.get(query))).entries.map(({ rank, name, score }) => [rank, name, score]),
      /** An entry as the admin page has it. */
      find: async (name) => (await ok(self.admin('GET', `/entries?search=${encodeURIComponent(name)}`))).entries[0],
      exported: async (query = '') =>
        parse(await ok(self.admin('GET', `/export.csv${query}`)), { bom: true, columns: true }),
      entrants: async () => parse(await ok(self.admin('GET', '/entrants.csv')), { bom: true, columns: true }),
      report: () => ok(self.admin('GET', '/report')),
      outbox: () => ok(self.admin('GET', '/outbox')),
      draw: (body) => ok(self.admin('POST', '/draws', body)),
      /** Reads an export's heading and first rows, and leaves the rest unread. */
      async beginExport() {
        const { body } = await send(`/admin/boards/${id}/export.csv`, { headers: AS_ADMIN });
        const reader = body.getReader();
        const pieces = [(await reader.read()).value, (await reader.read()).value];
        reader.releaseLock();
        return { cancel: () => body.cancel(), finish: async () => Buffer.concat([...pieces, await buffer(body)]) };
      },
    };
    return self;
  }
  /** Saves a board through the route, and gives its client. `change` saves it again with other fields. */
  async function campaign(id, config) {
    const change = (changes) => ok(admin('PUT', `/${id}`, { game: 'bb-tan', ...config, ...changes }));
    const { version } = await change({});
    return { ...board(id, config?.game ?? 'bb-tan'), id, version, change };
  }
  return { call, admin, board, campaign };
}

export async function ok(answer) {
  const { status, body } = await answer;
  assert.equal(status, 200, JSON.stringify(body));
  return body;
}

export async function refused(answer, status, code, message = /\w/) {
  const { status: found, body } = await answer;
  assert.deepEqual([found, body.code], [status, code], JSON.stringify(body));
  assert.match(body.message, message);
}
