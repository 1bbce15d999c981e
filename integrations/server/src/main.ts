// The `bin`: reads the environment, and serves until it is told to stop.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SetupError } from './config.js';
import { createHandler } from './index.js';

const WAITING = { headersTimeout: 10_000, requestTimeout: 30_000, connectionsCheckingInterval: 2000 };
/** Longer than proxies keep a connection, so that none is closed just as they use it. */
const KEEP_ALIVE_MS = 65_000;
const STOP_MS = 10_000;

const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

function wholeSetting(name: string, fallback: number, max: number): number {
  const text = setting(name) ?? String(fallback);
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new SetupError(`${name} takes a whole number from 0 to ${max}, not "${text}".`);
}

function readBoards(path: string): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new SetupError(`BOARDS names ${path}, which cannot be read as JSON in UTF-8. ${(error as Error).message}`);
  }
}

async function main(): Promise<void> {
  const port = wholeSetting('PORT', 8787, 65_535);
  const host = setting('HOST') ?? '127.0.0.1';
  const boards = setting('BOARDS');
  const adminToken = setting('ADMIN_TOKEN');
  if (adminToken && /[^ -~]/.test(adminToken)) throw new SetupError('ADMIN_TOKEN takes only ASCII characters.');
  const handler = await createHandler({
    database: setting('DATABASE_URL'),
    config: boards && readBoards(boards),
    adminToken,
    proxies: wholeSetting('PROXIES', 0, 10),
  });
  // Before listening, which can fail: there is no second chance to show it.
  if (handler.newAdminToken) console.log(`Admin token, shown only this once: ${handler.newAdminToken}`);
  else if (!adminToken) console.log('The admin token was shown at the first start. ADMIN_TOKEN sets another.');

  const server = createServer({ ...WAITING, keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(handler.fetch));
  await once(server.listen(port, host), 'listening').catch(({ message }: Error) => {
    throw new SetupError(`HOST and PORT cannot be used. ${message}`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      server.close(() => void handler.close().finally(() => process.exit()));
      setInterval(() => server.closeIdleConnections(), 100);
      setTimeout(() => server.closeAllConnections(), STOP_MS);
    });
  }
  const origin = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  console.log(`Play at ${origin}/ and manage at ${origin}/admin`);
}

await main().catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
