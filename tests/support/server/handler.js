// The built handler in this process, on a clock that the test sets.
import { after, afterEach, before, describe } from 'node:test';
import { createHandler } from 'arcade-elements-server';
import { ADMIN_TOKEN, clientOf } from './client.js';
import { DATABASES, SQLITE } from './databases.js';
import './seeded-bytes.js';

/** Longer than any run that the tests play. */
const RUN_MS = 120_000;

/**
 * For one suite: a database, and `open(board, options)`, which starts a server with that board and gives its client.
 * Each board has a fresh id unless `options.id` names one, and each server is closed after its test. `options.mail`
 * is the mail server to send through.
 */
export function useServer(kind = SQLITE) {
  const handlers = [];
  let database;
  let boards = 0;
  before(async () => (database = await kind.create()));
  afterEach(() => Promise.all(handlers.splice(0).map((handler) => handler.close())));
  after(() => database.drop());

  return async function open(board = {}, options = {}) {
    const {
      id = `board-${boards++}`,
      at = '2027-03-03T12:00:00Z',
      proxies,
      addressHeader,
      mail,
      database: url = database.url,
      ...rest
    } = options;
    const { game = 'blappy-fird' } = board;
    const clock = { now: Date.parse(at), set: (time) => (clock.now = Date.parse(time)) };
    const config = { boards: { [id]: { game, ...board } }, ...rest };
    const handler = await createHandler({
      database: url,
      config,
      adminToken: ADMIN_TOKEN,
      proxies,
      addressHeader,
      ...mail?.settings,
      now: () => clock.now,
    });
    handlers.push(handler);
    const send = (path, init) => handler.fetch(new Request(`http://127.0.0.1${path}`, init));
    const client = clientOf(send, () => (clock.now += RUN_MS));
    return { ...client.board(id, game), id, clock, handler, call: client.call, client, url };
  };
}

/** The same tests on SQLite and on PostgreSQL. */
export function onEachDatabase(tests) {
  for (const kind of DATABASES) describe(kind.name, { skip: kind.skip }, () => tests(useServer(kind), kind));
}

/** For tests that must not meet each other's outbox: `ownDatabase()` gives an empty one, which goes after the suite. */
export function useOwnDatabases(kind) {
  const made = [];
  after(() => Promise.all(made.map(({ drop }) => drop())));
  return async () => {
    made.push(await kind.create());
    return made.at(-1).url;
  };
}
