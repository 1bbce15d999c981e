// A campaign's page and its files, as the server sends them.
import assert from 'node:assert/strict';
import { request } from 'node:http';
import { test } from 'node:test';
import { AS_ADMIN, ok, refused } from '../support/server/client.js';
import { useServer } from '../support/server/handler.js';
import { startServer } from '../support/server/process.js';

const open = useServer();
const framersOf = ({ headers }) => /frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy'))[1];
const metaIn = (page, name) => new RegExp(`<meta property="${name}" content="([^"]*)"`).exec(page)?.[1];

test('a page has the face of its time, and says how to win', async () => {
  const dates = { opens: '2027-03-04', closes: '2027-03-05', timeZone: 'Europe/Berlin' };
  const { call, id, clock } = await open({ game: 'earth-chase', goal: 155, prize: 'Ein Eis', lang: 'de', ...dates });
  const pageAt = (time) => (clock.set(time), ok(call('GET', `/play/${id}`)));
  const [before, during, after] = [
    await pageAt('2027-03-03T22:59Z'),
    await pageAt('2027-03-03T23:00Z'),
    await pageAt('2027-03-05T23:00Z'),
  ];
  assert.match(before, /data-wait="60000"[^]*Beginn: 4\. März um 0?0:00 MEZ/);
  for (const page of [before, during]) assert.match(page, /Ein Eis[^]*Halte mindestens 15,5 Sekunden durch/);
  assert.match(after, /Diese Aktion ist beendet/);
  assert.deepEqual(
    [before, during, after].map((page) => page.includes('cdn/earth-chase.de.js')),
    [false, true, false],
  );
});

test('no page names the admin page or another campaign', async () => {
  const { client, call } = await open({}, { boards: { alpha: { game: 'bb-tan' }, beta: { game: 'bb-tan' } } });
  await client.campaign('gamma', { title: 'Gamma' });
  for (const [path, others] of [
    ['/', /alpha|beta|gamma|admin/i],
    ['/play/alpha', /beta|gamma|admin/i],
    ['/play/gamma?view=board', /alpha|beta|admin/i],
    ['/play/missing', /alpha|beta|gamma|admin/i],
  ]) {
    const { body } = await call('GET', path);
    assert.match(body, /<h1/);
    assert.doesNotMatch(body, others);
  }
});

test("a board's origins and the server's may use and frame it, and nobody may frame the admin page", async () => {
  const free = await open();
  assert.equal(framersOf(await free.call('GET', `/play/${free.id}`)), "'self' *");
  const { client, call } = await open({}, { origins: ['https://agency.example'] });
  const [own, other] = [
    await client.campaign('own', { origins: ['https://Shop.example/spring'] }),
    await client.campaign('other'),
  ];
  assert.equal(framersOf(await call('GET', '/play/own')), "'self' https://agency.example https://shop.example");
  assert.equal(framersOf(await call('GET', '/play/other')), "'self' https://agency.example");
  assert.equal(framersOf(await call('GET', '/admin')), "'none'");
  const origin = 'https://shop.example';
  assert.equal((await own.get('', { origin })).headers.get('access-control-allow-origin'), origin);
  await refused(other.get('', { origin }), 403, 'origin');
});

test("the link preview has the visitor's own address for the page, and a picture that a chat app can draw", async () => {
  const look = { 'background-src': 'data:image/svg+xml,<svg/>', 'logo-src': 'data:image/png;base64,AAAA' };
  const { call, id } = await open({ title: 'Spring', prize: 'A cake', goal: 5, sharedCoupon: 'CAKE', look });
  const page = await ok(
    call('GET', `/play/${id}?utm=1`, undefined, { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'scores.example' }),
  );
  assert.deepEqual(
    ['og:title', 'og:description', 'og:url'].map((name) => metaIn(page, name)),
    ['Spring', 'A cake · Score 5 or more to win.', `https://scores.example/play/${id}`],
  );
  const [, path] = /^https:\/\/scores\.example(\/files\/\w+\.png)$/.exec(metaIn(page, 'og:image'));
  const { headers, body } = await call('GET', path);
  assert.deepEqual([headers.get('content-type'), body], ['image/png', '\0\0\0']);
  assert.match(headers.get('cache-control'), /immutable/);
});

test('a file of another type or over the limit is refused, before its body has arrived', async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const upload = (type) =>
    server.call('POST', '/admin/files', '<script>f()</script>', { ...AS_ADMIN, 'content-type': type });
  for (const type of ['text/html', 'text/javascript', 'constructor'])
    await refused(upload(type), 400, 'bad-request', /image\/png/);
  const look = { 'logo-src': `data:image/png,${'a'.repeat(2_000_001)}` };
  await refused(
    server.admin('PUT', '/big', { game: 'bb-tan', look }),
    400,
    'bad-request',
    /^look.logo-src .* limit is 2000000/,
  );
  for (const [method, path, bytes] of [
    ['POST', '/admin/files', 2_000_001],
    ['PUT', '/admin/boards/big', 8_000_001],
  ]) {
    const headers = { ...AS_ADMIN, 'content-type': 'image/png', 'content-length': bytes };
    const response = await new Promise((resolve, reject) =>
      request(server.origin + path, { method, headers }, resolve)
        .on('error', reject)
        .flushHeaders(),
    );
    assert.equal(response.statusCode, 413);
    response.destroy();
  }
});

test('a goal promises a win only once there are coupons to give', async () => {
  const board = await open({ goal: 5 });
  const promise = async () => (await ok(board.get('/campaign'))).howToWin;
  assert.equal(await promise(), 'Score 5 or more for a chance to win.');
  await board.addCoupons(['A']);
  assert.equal(await promise(), 'Score 5 or more to win.');
});
