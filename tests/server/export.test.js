// The export while the board changes under it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { SNAPSHOT_IDLE_MS } from '../../integrations/server/src/db/snapshot.ts';
import { downloadOf } from '../../integrations/server/src/http/download.ts';
import { ok } from '../support/server/client.js';
import { addPlayers } from '../support/server/crowd.js';
import { onEachDatabase } from '../support/server/handler.js';

onEachDatabase((open) => {
  test('it has every player once, although one climbs and one is hidden while it is read', async () => {
    const board = await open({ game: 'the-runner' });
    await addPlayers(board, 800, 5);
    const { player } = await board.play(2, { name: 'Climber' });
    const download = await board.beginExport();
    await board.play(9, { player, name: 'Climber' });
    await ok(board.admin('PUT', `/entries/${(await board.find('Crowd 0.')).id}/hidden`, { hidden: true }));
    const rows = parse(await download.finish(), { bom: true, columns: true });
    assert.deepEqual([rows.length, new Set(rows.map(({ player }) => player)).size], [801, 801]);
    assert.deepEqual([rows[800].name, rows[800].rank, rows[800].score], ['Climber', '801', '2']);
    assert.equal((await board.exported())[0].name, 'Climber');
  });

  test('downloads that are given up keep no connection', async () => {
    const board = await open({ game: 'the-runner' });
    await addPlayers(board, 800, 5);
    for (let download = 0; download < 12; download++) await (await board.beginExport()).cancel();
    assert.equal((await board.exported()).length, 800);
  });

  test('renaming a field loses no stored value', async () => {
    const first = await open({ fields: ['email', 'phone'] });
    const { player } = await first.play(2, { fields: { email: 'ada@example.com', phone: '555' } });
    const board = await open({ fields: ['Email', 'mobile'] }, { id: first.id });
    await board.play(1, { name: 'Bo', fields: { email: 'bo@example.com', mobile: '777' } });
    const cells = async () => (await board.exported()).map(({ Email, mobile, phone }) => [Email, mobile, phone]);
    assert.deepEqual(await cells(), [
      ['ada@example.com', '', '555'],
      ['bo@example.com', '777', ''],
    ]);
    await board.play(1, { player, fields: { Email: 'new@example.com' } });
    assert.deepEqual((await cells())[0], ['new@example.com', '', '555']);
    assert.deepEqual(Object.keys((await board.exported())[0]).slice(-2), ['settings', 'phone']);
  });
});

test('a client that stops reading is cut off, which ends what it was reading from', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  async function* endless() {
    try {
      for (;;) yield 'piece';
    } finally {
      end();
    }
  }
  const reader = downloadOf(endless()).getReader();
  for (let piece = 0; piece < 3; piece++) {
    await reader.read();
    t.mock.timers.tick(SNAPSHOT_IDLE_MS - 1);
  }
  t.mock.timers.tick(1);
  await assert.rejects(reader.read(), /stopped reading/);
  await ended;
});
