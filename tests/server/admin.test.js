import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';

onEachDatabase((open) => {
  test('a hidden entry leaves the table and the ranks, and stays out when its player improves', async () => {
    const board = await open();
    const { player } = await board.play(2);
    const bo = await board.play(1, { name: 'Bo' });
    const { id } = await board.find('ada');
    const hide = (hidden) => ok(board.admin('PUT', `/entries/${id}/hidden`, { hidden }));
    await refused((await open()).admin('PUT', `/entries/${id}/hidden`, { hidden: true }), 404, 'not-found');
    await hide(true);
    await hide(true);
    assert.equal((await board.play(3, { player })).rank, null);
    assert.deepEqual(await board.table(), [[1, 'Bo', 1]]);
    assert.equal((await board.standing(bo.player)).entry.rank, 1);
    await refused(board.get(`/entries/${id}/replay`), 404, 'not-found');
    const statuses = async (query) => (await board.exported(query)).map((row) => `${row.rank} ${row.status}`);
    assert.deepEqual([await statuses(), await statuses('?top=10')], [['1 listed', ' hidden'], ['1 listed']]);
    await hide(false);
    assert.equal((await board.standing(bo.player)).entry.rank, 2);
  });

  test('a held name is seen only by its player, until that very name is approved', async () => {
    const board = await open({ approveNames: true });
    const { player, nameState } = await board.play(1);
    const own = await board.standing(player);
    assert.deepEqual([nameState, own.entry.name, own.around[0].name], ['held', 'Ada', null]);
    assert.deepEqual(await board.table(), [[1, null, 1]]);
    const [held] = (await ok(board.admin('GET', ''))).held;
    const approve = (name) => board.admin('PUT', `/players/${held.player}/name`, { name, approved: true });
    await board.play(1, { player, name: 'Swapped' });
    await refused(approve('Ada'), 422, 'name');
    await ok(approve('Swapped'));
    await board.play(2, { player, name: 'Swapped' });
    assert.deepEqual(await board.table(), [[1, 'Swapped', 2]]);
  });

  test('a rejected name stays out of later periods, and the next one is held', async () => {
    const board = await open({ period: 'day' });
    const { player } = await board.play(1, { name: 'Rude' });
    await ok(
      board.admin('PUT', `/players/${(await board.find('Rude')).player}/name`, { name: 'Rude', approved: false }),
    );
    board.clock.set('2027-03-04');
    await board.play(1, { player, name: 'Rude' });
    assert.deepEqual(await board.table(), [[1, null, 1]]);
    assert.equal((await board.standing(player)).needsName, true);
    assert.equal((await board.play(1, { player, name: 'Ruder' })).nameState, 'held');
  });

  test('a barred player has no row, no ticket and no use of an old one', async () => {
    const board = await open();
    const { player } = await board.play(1);
    const run = board.runFor(await board.ticket({ player }), 2);
    const bar = async (barred) =>
      ok(board.admin('PUT', `/players/${(await board.find('Ada')).player}/barred`, { barred }));
    await bar(true);
    await refused(board.post('tickets', { player }), 403, 'barred');
    await refused(board.post('scores', run), 403, 'barred');
    assert.deepEqual([await board.table(), (await board.standing(player)).barred], [[], true]);
    await bar(false);
    assert.deepEqual(await board.table(), [[1, 'Ada', 1]]);
  });

  test('an erased player is found by their email, leaves nothing, and their coupon is not given again', async () => {
    const board = await open({ goal: 1, fields: ['email'] });
    await board.addCoupons(['ONE', 'TWO', 'WRONG']);
    const { player } = await board.play(1, { fields: { email: 'ada@example.com' } });
    assert.equal(await board.find('%'), undefined);
    await ok(board.admin('DELETE', `/players/${(await board.find('ADA@example.com')).player}`));
    assert.deepEqual([await board.exported(), (await ok(board.get())).players], [[], 0]);
    const { name, coupon } = await board.standing(player);
    assert.deepEqual([name, coupon], [null, undefined]);
    assert.equal((await board.play(1, { fields: { email: 'bo@example.com' } })).coupon, 'TWO');
    await ok(board.admin('DELETE', '/coupons'));
    const [{ coupons }, { days }] = [await ok(board.admin('GET', '')), await board.report()];
    assert.deepEqual([coupons, days[0].plays], [{ left: 0, given: 2, waiting: 0 }, 2]);
  });

  test("fields are only in the export, and only the board's own", async () => {
    const board = await open({ fields: ['email', 'consent'], timeZone: 'Europe/Berlin' });
    const fields = { email: ' secret@example.com ', consent: true, other: 'unasked' };
    const { player } = await board.play(1, { name: 'Zoë 李', fields });
    const seen = [
      await board.get(),
      await board.standing(player),
      await board.admin('GET', ''),
      await board.find('Zo'),
    ];
    assert.doesNotMatch(JSON.stringify(seen), /secret@/);
    const { body, headers } = await board.admin('GET', '/export.csv?delimiter=;');
    assert.equal(headers.get('content-type'), 'text/csv; charset=utf-8');
    assert.equal(
      body,
      '\uFEFFperiod;rank;name;score;time;email;consent;coupon;status;player;account;game;settings\r\n' +
        `all;1;Zoë 李;1;2027-03-03 13:02:00;secret@example.com;true;;listed;${(await board.find('Zo')).player};;blappy-fird;\r\n`,
    );
    await refused(board.admin('GET', '/export.csv?period=2027-03-03'), 400, 'bad-request', /period/);
  });

  test('the search ignores case and accents, and looks at what players typed, not at how it is stored', async () => {
    const board = await open({ fields: ['email', 'city'] });
    await board.play(3, { name: 'Özgür', fields: { email: 'o@example.com', city: 'Gießen' } });
    await board.play(2, { name: 'ΣΟΦΟΣ', fields: { email: 'SOFOS@example.com', city: 'say "hi"' } });
    await board.play(1, { name: 'Işık', fields: { email: 'i@example.org' } });
    const found = async (search) =>
      (await ok(board.admin('GET', `/entries?${new URLSearchParams({ search })}`))).entries.map(({ name }) => name);
    const { player } = await board.find('Özgür');
    for (const search of ['özgür', 'OZGUR', 'o\u0308z', 'GIESSEN', player])
      assert.deepEqual(await found(search), ['Özgür']);
    for (const search of ['σοφος', 'sofos@', '"hi"']) assert.deepEqual(await found(search), ['ΣΟΦΟΣ']);
    assert.deepEqual(await found('ışık'), ['Işık']);
    assert.deepEqual(await found('example.com'), ['Özgür', 'ΣΟΦΟΣ']);
    for (const search of ['email', 'city', '{', ':', player.slice(0, 8)]) assert.deepEqual(await found(search), []);
  });

  test('names and fields stay text, and no cell is a formula whichever delimiter a spreadsheet takes', async () => {
    const board = await open({ game: 'the-runner', fields: ['note'] });
    const texts = [
      `'); drop table x;--`,
      '<img src=x>',
      'say "hi", Bo',
      '=1+1',
      '+1',
      '-1',
      '@SUM(A1)',
      'a;=1+1',
      'a,"=1',
    ];
    for (const name of texts) await board.play(2, { name, fields: { note: `${name}\r\n\t=2+2` } });
    assert.deepEqual(
      (await board.table()).map(([, name]) => name),
      texts,
    );
    const rows = await board.exported();
    const bare = (text) => text.replaceAll("'", '');
    assert.deepEqual(
      rows.map(({ name }) => bare(name)),
      texts.map(bare),
    );
    assert.deepEqual(
      rows.slice(1, 4).map(({ name }) => name),
      ['<img src=x>', 'say "hi", Bo', "'=1+1"],
    );
    for (const delimiter of [',', ';']) {
      const text = await ok(board.admin('GET', `/export.csv?delimiter=${delimiter}`));
      for (const cell of text.split(/[,;\t\r\n]/)) assert.doesNotMatch(cell, /^[\s"]*[=+\-@]/);
    }
  });
});
