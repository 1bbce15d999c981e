// Reads the environment, and serves until it is told to stop.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SetupError } from '../config.js';
import { placeOf } from '../db/open.js';
import { createHandler, type Handler } from '../index.js';
import { databaseSetting, setting, wholeSetting } from './environment.js';

const WAITING = { headersTimeout: 10_000, requestTimeout: 30_000, connectionsCheckingInterval: 2000 };
/**
 * Longer than proxies keep an idle connection, so that none is closed just as they use it. Caddy keeps one for two
 * minutes, and Google's load balancer for ten.
 */
const KEEP_ALIVE_MS = 620_000;
const STOP_MS = 10_000;

function readBoards(path: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new SetupError(`BOARDS names ${path}, which cannot be read as JSON in UTF-8. ${(error as Error).message}`);
  }
}

/** A signal often comes twice, from the terminal and from npm. The second must not cut the stop short. */
function stopOnSignal(server: Server, handler: Handler): void {
  function stop(): void {
    if (!server.listening) return;
    server.close(async () => {
      await handler.close().catch((error: unknown) => {
        console.error(error);
        process.exitCode = 1;
      });
      process.exit();
    });
    setInterval(() => server.closeIdleConnections(), 100);
    setTimeout(() => server.closeAllConnections(), STOP_MS);
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}

export async function serve(): Promise<void> {
  const port = wholeSetting('PORT', 65_535) ?? 8787;
  const host = setting('HOST') ?? '127.0.0.1';
  const boards = setting('BOARDS');
  const database = databaseSetting();
  const adminToken = setting('ADMIN_TOKEN');
  const handler = await createHandler({
    database,
    config: boards && readBoards(boards),
    adminToken,
    proxies: wholeSetting('PROXIES', 10),
    addressHeader: setting('ADDRESS_HEADER'),
    smtpUrl: setting('SMTP_URL'),
    mailFrom: setting('MAIL_FROM'),
  });
  if (!handler.newDatabase) console.log(`Opened the database at ${placeOf(database)}`);
  else console.log(`Made a new, empty database at ${handler.newDatabase}\nIf you had one already, check DATABASE_URL.`);
  // Before listening, which can fail: there is no second chance to show it.
  if (handler.newAdminToken) console.log(`Admin token, shown only this once: ${handler.newAdminToken}`);
  else if (!adminToken) console.log('The admin token was shown when it was made. The command new-token makes another.');

  const server = createServer({ ...WAITING, keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(handler.fetch));
  await once(server.listen(port, host), 'listening').catch(async ({ message }: Error) => {
    await handler.close();
    throw new SetupError(`HOST and PORT cannot be used. ${message}`);
  });
  stopOnSignal(server, handler);
  const origin = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  console.log(`Play at ${origin}/ and manage at ${origin}/admin`);
}
