// Confirmed addresses, with a real SMTP server.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, test } from 'node:test';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase, useOwnDatabases } from '../support/server/handler.js';
import { startMailServer } from '../support/server/outside.js';
import { until } from '../support/until.js';

const HOUR_MS = 3_600_000;
const BOARD = { game: 'blappy-fird', goal: 3, tries: 5, fields: ['email'], title: 'Spring', prize: 'A mug' };
const wrong = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');

let mail;

onEachDatabase((open, kind) => {
  const ownDatabase = useOwnDatabases(kind);
  beforeEach(async () => (mail = await startMailServer()));
  afterEach(() => mail.close());

  async function campaign(config) {
    const server = await open({}, { mail, database: await ownDatabase() });
    const board = await server.client.campaign('spring', { ...BOARD, ...config });
    await board.addCoupons(['C1', 'C2', 'C3']);
    const enter = (email, score = 3, more) => board.play(score, { fields: { email }, ...more });
    const confirm = ({ player }, code, from) =>
      board.post('confirm', { player, code }, from && { 'x-forwarded-for': from });
    const ask = ({ player }, email, from) => board.post('code', { player, email }, from && { 'x-forwarded-for': from });
    async function confirmed(email, score, more) {
      const entrant = await enter(email, score, more);
      return { ...(await ok(confirm(entrant, await mail.code(email)))), player: entrant.player };
    }
    const given = async () => (await ok(board.admin('GET', ''))).coupons.given;
    return { ...board, clock: server.clock, enter, confirm, ask, confirmed, given };
  }

  test('the score is listed at once, and the prize waits for the code and is mailed too', async () => {
    const board = await campaign();
    const ada = await board.enter('ada@example.com');
    assert.deepEqual([ada.rank, ada.coupon, ada.prizeState, ada.emailState], [1, undefined, 'needs-code', 'code-sent']);
    const code = await mail.code('ada@example.com');
    await refused(board.confirm(ada, wrong(code)), 422, 'wrong-code');
    assert.equal(await board.given(), 0);

    const answers = await Promise.all([board.confirm(ada, code), board.confirm(ada, code)].map(ok));
    for (const { coupon, emailState } of answers) assert.deepEqual([coupon, emailState], ['C1', 'confirmed']);
    assert.match((await mail.next('ada@example.com')).text, /^Spring\n[^]*A mug[^]*\nC1\n/);
    assert.equal(await board.given(), 1);

    await board.enter('other@example.com', 4, { player: ada.player });
    assert.deepEqual(
      (await board.entrants()).map(({ email }) => email),
      ['ada@example.com'],
    );
  });

  test('one who confirmed before the goal wins as they reach it', async () => {
    const board = await campaign();
    const { player, coupon } = await board.confirmed('ada@example.com', 1);
    assert.equal(coupon, undefined);
    assert.equal((await board.play(3, { player })).coupon, 'C1');
  });

  test("a mail is in the board's language, and holds nothing that the player typed", async () => {
    const board = await campaign({ lang: 'de', title: 'Frühling', fields: ['email', 'city'] });
    const typed = { name: 'Zebra', fields: { email: 'Ada+Yak@example.com', city: 'Xanten' } };
    const ada = await board.play(3, typed);
    await ok(board.confirm(ada, await mail.code('Ada+Yak@example.com')));
    await mail.next('Ada+Yak@example.com');
    assert.match(mail.mails[0].subject, /^\d{6} ist dein Code \| Frühling$/);
    assert.equal(mail.mails[1].subject, 'Du hast gewonnen | Frühling');
    for (const { raw, from } of mail.mails) {
      assert.deepEqual(from, { name: 'Shop', address: 'games@shop.example' });
      assert.doesNotMatch(raw.replace(/^To: .*/m, ''), /Zebra|Yak|Xanten/);
    }
  });

  test('a code is read as people type it, and a slip of length costs no guess', async () => {
    const board = await campaign();
    const shifted = (zero) => (code) => code.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
    const ways = [(code) => ` ${code.slice(0, 3)} ${code.slice(3)}\n`, shifted(0xff10), shifted(0x660), shifted(0x6f0)];
    for (const [index, write] of ways.entries()) {
      const entrant = await board.enter(`way${index}@example.com`, 1);
      for (let slip = 0; slip < 6; slip++) await refused(board.confirm(entrant, '12345'), 422, 'wrong-code', /six/);
      const { emailState } = await ok(board.confirm(entrant, write(await mail.code(`way${index}@example.com`))));
      assert.equal(emailState, 'confirmed');
    }
  });

  test('confirming on a second device makes one row, one set of tries and one prize', async () => {
    const fields = ['email', 'city', { name: 'news', type: 'consent', label: 'News, please' }];
    const board = await campaign({ fields });
    const first = await board.confirmed('ada@example.com', 3);
    await mail.next('ada@example.com');
    await board.play(4, { name: 'Bo' });
    const second = await board.play(5, {
      name: 'Ada again',
      fields: { email: 'ADA@example.com', city: 'Ulm', news: true },
    });
    const underWay = await board.ticket({ player: second.player });
    const joined = await ok(board.confirm(second, await mail.code('ADA@example.com')));
    assert.deepEqual([joined.name, joined.best, joined.triesLeft, joined.coupon], ['Ada', 5, 2, 'C1']);
    assert.deepEqual(await board.table(), [
      [1, 'Ada', 5],
      [2, 'Bo', 4],
    ]);

    await ok(board.post('scores', board.runFor(underWay, 6, { name: null })));
    await board.ticket({ player: first.player });
    await board.ticket({ player: second.player });
    for (const { player } of [first, second]) {
      await refused(board.post('tickets', { player }), 403, 'no-tries');
      assert.deepEqual((await board.standing(player)).entry, { ...joined.entry, score: 6 });
    }
    assert.equal((await ok(board.get())).players, 2);
    const [{ city, news, 'news words': words }, ...others] = await board.entrants();
    assert.deepEqual([city, news, words, others.length, await board.given()], ['Ulm', 'yes', 'News, please', 1, 1]);
  });

  test('a device that has not played can join, even after the close, and learns nothing before the code', async () => {
    const board = await campaign({ closes: '2027-03-03' });
    await board.confirmed('ada@example.com');
    await mail.next('ada@example.com');
    board.clock.now += 24 * HOUR_MS;
    const [known, unknown] = [await ok(board.ask({}, 'ada@example.com')), await ok(board.ask({}, 'bo@example.com'))];
    assert.deepEqual({ ...known, player: '', email: '' }, { ...unknown, player: '', email: '' });
    const { name, coupon } = await ok(board.confirm(known, await mail.code('ada@example.com')));
    assert.deepEqual([name, coupon], ['Ada', 'C1']);
    await refused(board.confirm(unknown, await mail.code('bo@example.com')), 404, 'no-entrant');
  });

  test('joining carries a bar and a hidden entry over', async () => {
    const board = await campaign({ goal: 9 });
    for (const [name, route] of [
      ['Ada', 'barred'],
      ['Bo', 'hidden'],
    ]) {
      await board.confirmed(`${name}@example.com`, 1, { name });
      const { id, player } = await board.find(name);
      await ok(
        board.admin('PUT', route === 'barred' ? `/players/${player}/barred` : `/entries/${id}/hidden`, {
          [route]: true,
        }),
      );
      const again = await board.confirmed(`${name}@example.com`, 2, { name: 'Again' });
      assert.deepEqual([again.entry, again.barred], [null, route === 'barred']);
    }
    assert.equal((await ok(board.get())).players, 0);
  });

  test("typing somebody else's address gives nothing of theirs, before or after they win", async () => {
    const board = await campaign();
    const early = await board.enter('ada@example.com', 4, { name: 'Early' });
    await mail.next('ada@example.com');
    const ada = await board.confirmed('ada@example.com');
    assert.equal(ada.coupon, 'C1');
    const late = await board.enter('ada@example.com', 5, { name: 'Late' });
    for (const [{ player }, name] of [
      [early, 'Early'],
      [late, 'Late'],
    ]) {
      const standing = await board.standing(player);
      assert.deepEqual([standing.name, standing.coupon, standing.prizeState], [name, undefined, 'needs-code']);
    }
    assert.equal((await board.standing(ada.player)).triesLeft, 4);
  });

  test("strangers who use up an address's mails and their own guesses do not keep its owner from winning", async () => {
    const board = await campaign();
    let code;
    for (let stranger = 0; stranger < 7; stranger++) {
      const asked = await ok(board.ask({}, `ada+${stranger}@example.com`));
      assert.equal(asked.emailState, stranger < 5 ? 'code-sent' : 'code-earlier');
      if (stranger < 5) code = await mail.code(`ada+${stranger}@example.com`);
      for (let guess = 0; guess < 4; guess++) await refused(board.confirm(asked, wrong(code)), 422, 'wrong-code');
      await refused(board.confirm(asked, wrong(code)), 410, 'old-code');
      await refused(board.confirm(asked, code), 410, 'old-code');
      board.clock.now += 1000;
    }
    const ada = await board.enter('ada@example.com');
    assert.equal(ada.emailState, 'code-earlier');
    assert.equal((await ok(board.confirm(ada, code))).coupon, 'C1');
    assert.match((await mail.next('ada@example.com')).subject, /^You have won/);
    assert.equal(mail.mails.length, 6);
  });

  test('guesses at one address are bounded, however many players and networks make them', async () => {
    const board = await campaign({ mailsPerNetwork: 1000 });
    const judged = {};
    for (const from of ['192.0.2.1', '192.0.2.2', '192.0.2.3', '192.0.2.4']) {
      judged[from] = 0;
      for (let stranger = 0; stranger < 11; stranger++) {
        const asked = await ok(board.ask({}, 'ada@example.com', from));
        const answers = await Promise.all(Array.from({ length: 7 }, () => board.confirm(asked, '000000', from)));
        judged[from] += answers.filter(
          ({ body }) => body.code === 'wrong-code' || /last try/.test(body.message),
        ).length;
      }
    }
    assert.deepEqual(Object.values(judged), [50, 25, 0, 0]);
  });

  test('a double tap sends one mail, a later one repeats the code, and a player gets three a day', async () => {
    const board = await campaign();
    const ada = await board.enter('ada@example.com');
    const code = await mail.code('ada@example.com');
    await Promise.all([board.ask(ada, 'ada@example.com'), board.ask(ada, 'ada@example.com')].map(ok));
    for (let again = 0; again < 2; again++) {
      await until(async () => !(await board.outbox()).mail.waiting);
      board.clock.now += 60_000;
      await ok(board.ask(ada, 'ada@example.com'));
      assert.equal(await mail.code('ada@example.com'), code);
    }
    await until(async () => !(await board.outbox()).mail.waiting);
    board.clock.now += 60_000;
    await refused(board.ask(ada, 'ada@example.com'), 429, 'rate');
    assert.equal(mail.mails.length, 3);

    board.clock.now += 25 * HOUR_MS;
    await refused(board.confirm(ada, code), 410, 'old-code');
    await ok(board.ask(ada, 'ada@example.com'));
    assert.equal((await ok(board.confirm(ada, await mail.code('ada@example.com')))).coupon, 'C1');
  });

  test('a mistyped address can be changed, and its code then confirms nothing', async () => {
    const board = await campaign();
    const ada = await board.enter('ada@exmaple.com');
    const first = await mail.code('ada@exmaple.com');
    await refused(board.ask(ada, 'ada@'), 422, 'fields');
    assert.equal((await ok(board.ask(ada, ' ada@example.com '))).email, 'ada@example.com');
    await refused(board.confirm(ada, first), 422, 'wrong-code');
    await ok(board.confirm(ada, await mail.code('ada@example.com')));
    assert.equal((await board.entrants())[0].email, 'ada@example.com');
  });

  test("past a network's mails the score still counts, and the code can be had an hour later", async () => {
    const board = await campaign({ mailsPerNetwork: 2 });
    const entrants = [];
    for (const name of ['a', 'b', 'c'])
      entrants.push(await board.enter(`${name}@example.com`, 3, { from: '192.0.2.1' }));
    assert.deepEqual(
      entrants.map(({ rank, emailState }) => `${rank} ${emailState}`),
      ['1 code-sent', '2 code-sent', '3 unconfirmed'],
    );
    await refused(board.ask(entrants[2], 'c@example.com', '192.0.2.1'), 429, 'rate');
    assert.equal((await board.enter('d@example.com', 3, { from: '192.0.2.2' })).emailState, 'code-sent');
    board.clock.now += HOUR_MS;
    assert.equal((await ok(board.ask(entrants[2], 'c@example.com', '192.0.2.1'))).emailState, 'code-sent');
  });

  test('a prize from before confirmation stays given, and its address gets no second', async () => {
    const board = await campaign({ confirmEmail: false });
    const first = await board.enter('ada@example.com');
    await board.change({ confirmEmail: true });
    assert.equal((await board.standing(first.player)).coupon, 'C1');
    const second = await board.confirmed('ada@example.com', 4);
    assert.deepEqual([second.coupon, await board.given()], ['C1', 1]);

    await ok(board.ask(first, 'ada@example.com'));
    await ok(board.confirm(first, await mail.code('ada@example.com')));
    assert.deepEqual(
      (await board.entrants()).map(({ best, coupon }) => [best, coupon]),
      [['4', 'C1']],
    );
  });

  test("a prize that was only owed waits for the code, and goes to the address's owner", async () => {
    const board = await campaign({ confirmEmail: false });
    await ok(board.admin('DELETE', '/coupons'));
    const stranger = await board.enter('ada@example.com', 3, { name: 'Stranger' });
    const bo = await board.enter('bo@example.com', 3, { name: 'Bo' });
    await board.change({ confirmEmail: undefined });
    await board.addCoupons(['D1', 'D2']);
    assert.equal(await board.given(), 0);
    assert.equal((await board.confirmed('ada@example.com')).coupon, 'D1');
    await board.change({ confirmEmail: false });
    assert.equal((await board.standing(stranger.player)).prizeState, 'email-used');
    assert.equal((await board.standing(bo.player)).coupon, 'D2');
  });

  test('a held prize is mailed when it is released', async () => {
    const board = await campaign({ couponsPerAddress: 0 });
    assert.equal((await board.confirmed('ada@example.com')).prizeState, 'held');
    await ok(board.admin('POST', '/held-prizes/release', { upTo: board.clock.now }));
    assert.match((await mail.next('ada@example.com')).text, /\nC1\n/);
  });

  test('erasing on one device erases both, and gives no second prize', async () => {
    const board = await campaign();
    const first = await board.confirmed('ada@example.com');
    await mail.next('ada@example.com');
    const second = await board.confirmed('ada@example.com');
    await ok(board.post('erase', { player: second.player }));
    assert.deepEqual([(await board.standing(first.player)).name, await board.entrants()], [null, []]);
    assert.deepEqual([(await board.confirmed('ada@example.com')).coupon, await board.given()], ['C1', 1]);
  });

  test('it is on by default only where there is mail and an address, and cannot be asked for elsewhere', async () => {
    const [withMail, without] = [await open(BOARD, { mail }), await open(BOARD)];
    const isOn = async (board) => (await ok(board.get())).confirmEmail;
    assert.deepEqual(
      [await isOn(withMail), await isOn(without), await isOn(await open({}, { mail }))],
      [true, false, false],
    );
    await refused(without.post('code', { email: 'ada@example.com' }), 404, 'not-found');

    const wanted = { ...BOARD, confirmEmail: true };
    await assert.rejects(open(wanted), /confirmEmail needs .*SMTP_URL/);
    await refused(without.client.admin('PUT', '/needs-mail', wanted), 400, 'bad-request', /^confirmEmail .*SMTP_URL/);
    await refused(
      withMail.client.admin('PUT', '/needs-mail', { ...wanted, fields: [] }),
      400,
      'bad-request',
      /email address/,
    );
    await ok(withMail.client.admin('PUT', '/needs-mail', wanted));
    await assert.rejects(open(), /needs-mail has confirmEmail.*SMTP_URL/);
    await ok(withMail.client.admin('DELETE', '/needs-mail'));
  });
});
