// Stands in for a serverless platform: it serves two static files, and hands `/` to the contest as a Request.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { createContest } from './handler.js';

const { PORT = 8080, CONTEST_SECRET = randomUUID(), CONTEST_COUPON = 'HOP-TO-IT' } = process.env;
const contest = createContest({ secret: CONTEST_SECRET, couponFor: () => CONTEST_COUPON });

const file = (url, type) => ({ body: readFileSync(new URL(url)), headers: { 'content-type': type } });
const FILES = new Map([
  ['/blappy-fird.js', file(import.meta.resolve('arcade-elements/dist/cdn/blappy-fird.js'), 'text/javascript')],
  ['/contest.css', file(import.meta.resolve('./contest.css'), 'text/css')],
]);

async function answer(incoming) {
  const { method, headers } = incoming;
  const url = new URL(incoming.url, 'http://localhost');
  const found = FILES.get(url.pathname);
  if (found) return new Response(found.body, { headers: found.headers });
  if (url.pathname !== '/') return new Response('Not found', { status: 404 });
  // The handler may stop reading early, and the connection must outlive that to carry its answer.
  const body = method === 'POST' ? Readable.from(incoming.iterator({ destroyOnReturn: false })) : null;
  return contest(new Request(url, { method, headers, body, duplex: 'half' }));
}

const server = createServer(async (incoming, outgoing) => {
  const response = await answer(incoming).catch((error) => {
    console.error(error);
    return new Response('Something went wrong', { status: 500 });
  });
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  outgoing.end(Buffer.from(await response.arrayBuffer()));
});
server.listen(Number(PORT), '127.0.0.1', () => {
  console.log(`The contest is at http://127.0.0.1:${server.address().port}/`);
});
