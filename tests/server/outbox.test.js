// Webhook events, and mail that must wait.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHandler } from 'arcade-elements-server';
import { retryTime } from '../../integrations/server/src/outbox/sender.ts';
import { protectionsFor, smtpTransport } from '../../integrations/server/src/outbox/smtp.ts';
import { AS_ADMIN, ok, refused } from '../support/server/client.js';
import { withDatabase } from '../support/server/crowd.js';
import { onEachDatabase, useOwnDatabases } from '../support/server/handler.js';
import { startMailServer, startReceiver, WEBHOOK_SECRET } from '../support/server/outside.js';
import { until } from '../support/until.js';

const HOUR_MS = 3_600_000;
const FIELDS = ['email', { name: 'news', type: 'consent', label: 'News, please' }];
const ADA = { name: 'Ada', fields: { email: 'ada@example.com', news: true } };
const typesOf = (events) => events.map(({ type }) => type).sort();

onEachDatabase((open, kind) => {
  const ownDatabase = useOwnDatabases(kind);

  async function campaign(t, { answer, withMail, ...config } = {}) {
    const [receiver, mail] = [await startReceiver(answer), withMail && (await startMailServer())];
    t.after(() => Promise.all([receiver.close(), mail?.close()]));
    const server = await open({}, { mail, database: await ownDatabase() });
    const base = { game: 'blappy-fird', goal: 3, sharedCoupon: 'WON', fields: FIELDS, webhook: receiver.webhook };
    const board = await server.client.campaign('spring', { ...base, ...config });
    const failed = (channel, count = 1) =>
      until(async () => {
        const status = (await board.outbox())[channel];
        return status.failures.length >= count && status;
      });
    return { ...board, server, clock: server.clock, receiver, mail, failed };
  }

  test('an entrant, their prize and their erasure are each sent once, signed', async (t) => {
    const board = await campaign(t);
    const { player } = await board.play(1, ADA);
    const [created] = await board.receiver.took(1);
    const timestamp = new Date(board.clock.now).toISOString();
    const id = (await board.entrants())[0].player;
    const consents = { news: { words: 'News, please', time: timestamp } };
    const fields = { email: 'ada@example.com', news: 'yes' };
    const data = {
      board: 'spring',
      player: id,
      name: 'Ada',
      email: fields.email,
      confirmed: false,
      fields,
      consents,
      account: null,
    };
    assert.deepEqual(created, { id: created.id, type: 'entrant.created', timestamp, data });

    for (const score of [3, 4]) await board.play(score, { player });
    await board.draw({ count: 1 });
    const prizes = (await board.receiver.took(3)).slice(1).sort((a, b) => a.data.draw - b.data.draw);
    assert.deepEqual(
      prizes.map(({ data }) => data),
      [
        { ...data, coupon: 'WON', draw: null },
        { ...data, coupon: null, draw: 1 },
      ],
    );
    await ok(board.post('erase', { player }));
    assert.deepEqual((await board.receiver.took(4))[3].data, { board: 'spring', player: id, aliases: [] });
    assert.deepEqual(typesOf(board.receiver.requests), ['entrant.created', 'entrant.erased', 'prize.won', 'prize.won']);
  });

  test('where addresses are confirmed, events wait for the code, and a second device is no second entrant', async (t) => {
    const board = await campaign(t, { withMail: true });
    const unconfirmed = await board.play(3, { name: 'Bo', fields: { email: 'bo@example.com' } });
    await ok(board.post('erase', { player: unconfirmed.player }));
    for (let device = 0; device < 2; device++) {
      const { player } = await board.play(3, ADA);
      if (!device) assert.deepEqual([(await board.outbox()).webhook.waiting, board.receiver.requests], [0, []]);
      await ok(board.post('confirm', { player, code: await board.mail.code('ada@example.com') }));
      if (!device) await board.mail.next('ada@example.com');
    }
    await until(async () => !(await board.outbox()).webhook.waiting);
    assert.deepEqual(typesOf(board.receiver.requests), ['entrant.created', 'prize.won']);
    assert.ok(board.receiver.requests.every(({ data }) => data.confirmed));
  });

  test('a failure is shown, tried again for a day under one id, and can then be sent by hand', async (t) => {
    const board = await campaign(t, { answer: () => 500 });
    await board.play(1, ADA);
    const { failures } = await board.failed('webhook');
    assert.deepEqual([failures[0].name, failures[0].error], ['Ada', 'The receiver answered with status 500.']);
    board.clock.now += 23 * HOUR_MS;
    await until(() => board.receiver.requests.length === 2);
    await until(async () => {
      board.clock.now += HOUR_MS;
      return (await board.outbox()).webhook.givenUp;
    });
    board.receiver.answer = () => 200;
    await ok(board.admin('POST', '/outbox/webhook/retry'));
    await board.receiver.took(1);
    assert.ok(board.receiver.requests.length >= 3);
    assert.equal(new Set(board.receiver.requests.map(({ id }) => id)).size, 1);
  });

  test('a redirect is not followed, and waiting events go to a mended address', async (t) => {
    const other = await startReceiver();
    t.after(other.close);
    const board = await campaign(t, {
      answer: (event, response) => response.setHeader('location', other.webhook.url) && 307,
    });
    await board.play(1, ADA);
    assert.match((await board.failed('webhook')).failures[0].error, /307\. A redirect is not followed/);
    assert.equal(other.requests.length, 0);
    await board.change({ webhook: other.webhook });
    await ok(board.admin('POST', '/outbox/webhook/retry'));
    assert.equal((await other.took(1))[0].data.name, 'Ada');
  });

  test('a receiver and a mail server that hang hold up no score, no other board and no stop', async (t) => {
    const board = await campaign(t, { answer: () => undefined, withMail: true, confirmEmail: false });
    const mailing = await board.server.client.campaign('mailing', { fields: FIELDS, mailsPerNetwork: 100 });
    board.mail.mode = 'hangs';
    for (let entrant = 0; entrant < 20; entrant++) {
      for (const each of [board, mailing]) await each.play(1, { fields: { email: `p${entrant}@example.com` } });
    }
    await until(() => board.receiver.requests.length === 16);
    await until(() => board.mail.connections === 4);
    assert.equal((await board.play(3, ADA)).coupon, 'WON');

    const other = await startReceiver();
    t.after(other.close);
    await (await board.server.client.campaign('other', { webhook: other.webhook })).play(1);
    await other.took(1);
    // Nothing has timed out, so all of the above happened while they hung.
    assert.deepEqual([(await board.outbox()).webhook.failures, (await mailing.outbox()).mail.failures], [[], []]);

    await board.server.handler.close();
    [board.receiver.answer, board.mail.mode] = [() => 200, 'works'];
    await open({}, { mail: board.mail, database: board.server.url, at: '2027-03-04T00:00:00Z' });
    await board.receiver.took(22);
    await until(() => board.mail.mails.length === 20);
  });

  test('a mail server that is away for days delays a mail, whose code then works', async (t) => {
    const board = await campaign(t, { withMail: true });
    board.mail.mode = 'away';
    const { player } = await board.play(3, ADA);
    assert.match((await board.failed('mail')).failures[0].error, /421 Come back later/);
    board.clock.now += 72 * HOUR_MS;
    await until(() => board.mail.connections === 2);
    await board.server.handler.close();

    board.mail.mode = 'works';
    const later = await open({}, { mail: board.mail, database: board.server.url, at: '2027-03-08T00:00:00Z' });
    const [again, code] = [later.client.board('spring'), await board.mail.code('ada@example.com')];
    await until(async () => !(await again.outbox()).mail.waiting);
    assert.equal((await ok(again.post('confirm', { player, code }))).coupon, 'WON');
  });

  test('an address that the mail server refuses is given up at once', async (t) => {
    const board = await campaign(t, { withMail: true });
    await board.play(3, { fields: { email: 'nobody@example.com' } });
    const { waiting, givenUp, failures } = await board.failed('mail');
    assert.deepEqual([waiting, givenUp, failures[0].to], [0, 1, 'nobody@example.com']);
    assert.match(failures[0].error, /No such user/);
  });

  test('a mail server that will not relay is the owner’s to mend, and loses no mail', async (t) => {
    const board = await campaign(t, { withMail: true });
    board.mail.mode = 'no relay';
    await board.play(3, ADA);
    assert.equal((await board.failed('mail')).waiting, 1);
    await until(async () => {
      await ok(board.admin('POST', '/outbox/mail/retry'));
      return (await ok(board.admin('GET', ''))).hasFailures;
    });
    board.mail.mode = 'works';
    await until(() => board.admin('POST', '/outbox/mail/retry').then(() => board.mail.mails.length));
  });

  test('a code whose mail has not left confirms nothing, since erasing would take back the mail and its guesses', async (t) => {
    const board = await campaign(t, { withMail: true });
    board.mail.mode = 'hangs';
    for (const name of ['a', 'b', 'c', 'd']) await ok(board.post('code', { email: `${name}@example.com` }));
    await until(() => board.mail.connections === 4);
    const { player } = await ok(board.post('code', { email: 'ada@example.com' }));
    const codes = (db) =>
      db.selectFrom('codes').innerJoin('outbox', 'id', 'mail').select('code').where('attempts', '=', 0).execute();
    const [{ code }] = await withDatabase(board.server.url, codes);
    await refused(board.post('confirm', { player, code }), 422, 'wrong-code');
    await ok(board.post('erase', { player }));
    assert.deepEqual(await withDatabase(board.server.url, codes), []);
  });

  for (const by of ['the player', 'the owner']) {
    test(`erased by ${by}, a person is in no mail or event that waits, and a draw keeps only their place`, async (t) => {
      const board = await campaign(t, { answer: () => 503, withMail: true });
      const { player } = await board.play(3, ADA);
      const code = await board.mail.code('ada@example.com');
      await until(async () => !(await board.outbox()).mail.waiting);
      board.mail.mode = 'away';
      await ok(board.post('confirm', { player, code }));
      await ok(board.post('code', { email: 'ada@example.com' }));
      await board.draw({ count: 1 });
      await Promise.all([board.failed('webhook', 3), board.failed('mail', 2)]);

      const id = (await board.find('Ada')).player;
      await ok(by === 'the player' ? board.post('erase', { player }) : board.admin('DELETE', `/players/${id}`));
      const [{ people, winners }] = (await ok(board.admin('GET', '/draws'))).draws;
      assert.deepEqual(
        [people, winners.map(({ name, fields, player }) => [name, fields, player])],
        [1, [[null, {}, null]]],
      );
      await withDatabase(board.server.url, async (db) => {
        assert.deepEqual(typesOf(await db.selectFrom('outbox').select('type').execute()), ['entrant.erased']);
        for (const table of ['outbox', 'code_requests', 'codes', 'draw_winners', 'players', 'tickets', 'counters']) {
          assert.doesNotMatch(JSON.stringify(await db.selectFrom(table).selectAll().execute()), /"Ada\b|ada@/);
        }
      });
    });
  }

  test("erasing a stranger who typed an address leaves its owner's mail alone", async (t) => {
    const board = await campaign(t, { withMail: true });
    board.mail.mode = 'away';
    const [stranger, ada] = [await board.play(3, { ...ADA, name: 'Stranger' }), await board.play(3, ADA)];
    await board.failed('mail', 2);
    await ok(board.post('erase', { player: stranger.player }));
    board.mail.mode = 'works';
    await ok(board.admin('POST', '/outbox/mail/retry'));
    await ok(board.post('confirm', { player: ada.player, code: await board.mail.code('ada@example.com') }));
  });

  test('the admin sends a test of each, and is told why one fails', async (t) => {
    const board = await campaign(t, { withMail: true });
    const send = async (channel, body) => (await ok(board.admin('POST', `/outbox/${channel}/test`, body))).failure;
    assert.equal(await send('webhook'), null);
    const [{ type, data }] = board.receiver.requests;
    assert.deepEqual([type, data.fields], ['test', { email: 'test@example.com', news: 'yes' }]);
    await board.change({ webhook: { ...board.receiver.webhook, secret: `whsec_${'A'.repeat(32)}` } });
    assert.match(await send('webhook'), /status 401/);
    board.receiver.close();
    assert.match(await send('webhook'), /cannot be reached/);
    assert.equal(await send('mail', { email: 'owner@example.com' }), null);
    assert.equal(board.mail.mailsTo('owner@example.com').length, 1);
    assert.match(await send('mail', { email: 'nobody@example.com' }), /No such user/);
  });

  test('only the admin sees or sets the webhook, and a trial sends nothing', async (t) => {
    const board = await campaign(t, { withMail: true });
    const { call, client } = board.server;
    const asClient = { authorization: `Bearer ${(await ok(board.admin('POST', '/token'))).token}` };
    for (const [method, route] of [
      ['PUT', ''],
      ['GET', '/settings'],
      ['GET', '/outbox'],
      ['POST', '/outbox/webhook/test'],
      ['POST', '/outbox/mail/test'],
      ['POST', '/outbox/mail/retry'],
    ]) {
      await refused(call(method, `/admin/boards/spring${route}`, undefined, asClient), 403, 'admin-only');
    }
    const open = ['/boards/spring', '/boards/spring/campaign', '/play/spring', '/admin/boards'];
    for (const path of [
      ...open,
      ...['', '/draws', '/winners', '/report', '/entrants.csv'].map((route) => `/admin/boards/spring${route}`),
    ]) {
      assert.doesNotMatch(JSON.stringify(await ok(call('GET', path, undefined, asClient))), /whsec|\/leads/);
    }
    const trial = `_${'a'.repeat(32)}`;
    const { config } = await ok(board.admin('GET', '/settings'));
    await ok(call('PUT', `/admin/trials/${trial}?face=during`, config, AS_ADMIN));
    assert.equal((await client.board(trial, 'blappy-fird').play(3, ADA)).coupon, 'SAMPLE-CODE');
    const { webhook, mail } = await client.board(trial).outbox();
    assert.deepEqual([webhook.waiting, mail.waiting, board.receiver.requests, board.mail.mails], [0, 0, [], []]);
  });

  test('deleting a campaign leaves no row of it in any table', async (t) => {
    const board = await campaign(t, { answer: () => 503, withMail: true });
    for (const email of ['ada@example.com', 'Ada@example.com']) {
      const { player } = await board.play(3, { fields: { email } });
      await ok(board.post('confirm', { player, code: await board.mail.code(email) }));
    }
    await board.play(1, { fields: { email: 'bo@example.com' } });
    await board.draw({ count: 1 });
    const tables = ['aliases', 'codes', 'code_requests', 'draws', 'draw_winners', 'outbox'];
    const filled = () =>
      withDatabase(board.server.url, async (db) => {
        const rows = await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
        return tables.filter((table, index) => rows[index].length);
      });
    assert.deepEqual(await filled(), tables);
    await ok(board.admin('DELETE', ''));
    assert.deepEqual(await filled(), []);
  });

  test('a webhook that cannot be used is refused, by its field', async () => {
    const { client } = await open();
    const put = (webhook) => client.admin('PUT', '/hooked', { game: 'bb-tan', webhook });
    const secret = WEBHOOK_SECRET;
    for (const url of ['http://hooks.example/a', 'ftp://hooks.example', 'hooks', 'https://user:word@hooks.example']) {
      await refused(put({ url, secret }), 400, 'bad-request', /^webhook\.url /);
    }
    for (const secret of [undefined, '', 'whsec_c2hvcnQ=', 'not base64, though it is long enough to be']) {
      await refused(put({ url: 'https://hooks.example', secret }), 400, 'bad-request', /^webhook\.secret /);
    }
    await ok(put({ url: ' HTTPS://Hooks.example/a ', secret: ` ${secret}\n` }));
    assert.deepEqual((await ok(client.admin('GET', '/hooked/settings'))).config.webhook, {
      url: 'https://hooks.example/a',
      secret,
    });
  });
});

test('the wait between attempts grows to its limit, heeds Retry-After, and covers the whole day', () => {
  const policy = { lifeMs: 24 * HOUR_MS, longestWaitMs: HOUR_MS };
  const times = [0];
  while (times.at(-1) !== null)
    times.push(retryTime({ attempts: times.length - 1, created_at: 0 }, {}, policy, times.at(-1)));
  assert.deepEqual(times.slice(0, 4), [0, 1000, 2300, 3990]);
  assert.ok(times.at(-2) >= 24 * HOUR_MS && times.at(-2) - times.at(-3) === HOUR_MS && times.length < 60);
  const first = { attempts: 0, created_at: 0 };
  assert.deepEqual(
    [30_000, 1e9, Infinity].map((waitMs) => retryTime(first, { waitMs }, policy, 0)),
    [30_000, HOUR_MS, null],
  );
});

test('a mail setting that cannot be used stops the start, by its name and without its password', async () => {
  const good = { smtpUrl: 'smtp://127.0.0.1:1', mailFrom: 'games@shop.example' };
  const cases = [
    [{ mailFrom: undefined }, /SMTP_URL and MAIL_FROM/],
    [{ smtpUrl: undefined }, /SMTP_URL and MAIL_FROM/],
    ...[
      'mail.example:25',
      'https://mail.example',
      'smtp://me:hid#den@mail.example',
      'smtp://me:1/hid@mail.example',
    ].map((smtpUrl) => [{ smtpUrl }, /^SMTP_URL takes(?!.*hid)/]),
    ...['Shop', 'a@shop.example, b@shop.example'].map((mailFrom) => [{ mailFrom }, /^MAIL_FROM takes/]),
  ];
  for (const [change, message] of cases) await assert.rejects(createHandler({ ...good, ...change }), { message });
});

test('a password reaches a mail server as it was written, and leaves the machine only encrypted', async (t) => {
  const logins = [];
  const onAuth = ({ username, password }, { secure }, done) =>
    logins.push([username, password, secure]) && done(null, { user: 1 });
  // It offers STARTTLS with a certificate of its own, as a local mail server does.
  const mail = await startMailServer({ onAuth, authOptional: false, disabledCommands: [] });
  t.after(mail.close);
  const smtpUrl = mail.settings.smtpUrl.replace('//', '//me@shop.example:a%23b%2F+c@');
  const body = JSON.stringify({ to: 'ada@example.com', lang: 'en', subject: 'Hello', text: 'Hello' });
  await smtpTransport({ ...mail.settings, smtpUrl }).send({ id: 'msg_1', body }, new AbortController().signal);
  assert.deepEqual(logins, [['me@shop.example', 'a#b/+c', true]]);
  assert.deepEqual(protectionsFor(new URL('smtp://me:word@mail.example:587')), { requireTLS: true });
});
