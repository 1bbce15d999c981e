// Whose address a request counts under.
import assert from 'node:assert/strict';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { addressKey, visitorAddress } from '../../integrations/server/src/http/address.ts';
import { ADMIN_TOKEN, ok } from '../support/server/client.js';
import { useServer } from '../support/server/handler.js';
import { startServer } from '../support/server/process.js';
import { missing, startCaddy } from '../support/server/programs.js';

const open = useServer();
const authorization = `Bearer ${ADMIN_TOKEN}`;
const VISITOR = '198.51.100.9';

function keyOf(remoteAddress, forwarded, settings = {}, headers = {}) {
  const header = (name) => ({ 'x-forwarded-for': forwarded, ...headers })[name];
  return addressKey(visitorAddress({ remoteAddress, localPort: 8787 }, header, settings));
}

test('by default the proxies on loopback and private networks are believed, and no others', () => {
  for (const proxy of ['127.0.0.1', '::1', '::ffff:127.0.0.1', '10.0.0.2', '172.17.0.1', '192.168.1.1', 'fd00::1']) {
    assert.equal(keyOf(proxy, `203.0.113.1, ${VISITOR}:443`), VISITOR, proxy);
    assert.equal(keyOf('127.0.0.1', `forged,${VISITOR}, ${proxy}`), VISITOR, proxy);
  }
  assert.equal(keyOf(VISITOR, '203.0.113.1'), VISITOR);
  assert.equal(keyOf('127.0.0.1', '192.168.1.7, 10.0.0.2'), '192.168.1.7');
  assert.equal(keyOf('127.0.0.1', '203.0.113.1, unknown'), 'unknown');
  assert.equal(keyOf('127.0.0.1', ''), '127.0.0.1');
  // A socket that was closed before its address was read.
  assert.equal(keyOf(undefined, '203.0.113.1'), 'unknown');
});

test('PROXIES gives their number instead', () => {
  assert.equal(keyOf('127.0.0.1', VISITOR, { proxies: 0 }), '127.0.0.1');
  assert.equal(keyOf('192.0.2.1', `forged, ${VISITOR}:443`, { proxies: 1 }), VISITOR);
  assert.equal(keyOf('127.0.0.1', `forged, ${VISITOR}, 192.0.2.1`, { proxies: 2 }), VISITOR);
  assert.equal(keyOf('::ffff:192.0.2.1', undefined, { proxies: 1 }), '192.0.2.1');
});

test('a header of a CDN is read only where it is named', () => {
  const addressHeader = 'cf-connecting-ip';
  assert.equal(keyOf('127.0.0.1', '192.0.2.1', { addressHeader }, { [addressHeader]: VISITOR }), VISITOR);
  assert.equal(keyOf('127.0.0.1', '192.0.2.1', {}, { [addressHeader]: VISITOR }), '192.0.2.1');
  assert.equal(keyOf('127.0.0.1', '192.0.2.1', { addressHeader }), '192.0.2.1');
});

test('an IPv6 household is one address', () => {
  assert.equal(keyOf('2001:db8::1'), '2001:db8::/64');
  assert.equal(keyOf('127.0.0.1', '[2001:DB8:0:0:5::2]:80'), '2001:db8::/64');
  assert.equal(keyOf('2001:db8:0:1::1'), '2001:db8:0:1::/64');
});

test('the admin is told the address that the server sees', async () => {
  const board = await open({}, { addressHeader: 'Fly-Client-IP' });
  const seen = async (headers) => {
    const answer = await ok(board.call('GET', '/admin/boards', undefined, { authorization, ...headers }));
    return [answer.address, answer.addressIsPrivate];
  };
  assert.deepEqual(await seen({ 'fly-client-ip': VISITOR }), [VISITOR, false]);
  assert.deepEqual(await seen({}), ['127.0.0.1', true]);
});

test(
  'behind Caddy with nothing set, visitors are told apart and cannot forge',
  { skip: missing('caddy') },
  async (t) => {
    const server = await startServer();
    t.after(() => server.stop());
    const port = await startCaddy(t, server.origin);
    const headers = { authorization, 'x-forwarded-for': VISITOR };
    for (const localAddress of ['127.0.0.2', '127.0.0.3']) {
      const request = { host: '127.0.0.1', port, path: '/admin/boards', localAddress, headers };
      const answer = await json(await new Promise((resolve, reject) => get(request, resolve).on('error', reject)));
      assert.equal(answer.address, localAddress);
    }
  },
);

test("an idle connection is kept for longer than Caddy's two minutes and a load balancer's ten", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const { headers } = await server.board('bb-tan').get();
  assert.equal(headers.get('keep-alive'), 'timeout=620');
});
