// What the leaderboard's client says of a run, against the real server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ok } from '../support/server/client.js';
import { useDevices } from '../support/server/device.js';
import { useServer } from '../support/server/handler.js';

const open = useServer();
const says = (tab) => tab.standing.report.says.join(' ');

/** A device whose player has scored 1 as Ada. */
async function adaOn(t, board) {
  const server = await open(board);
  const device = useDevices(t)(server);
  const tab = await device.open();
  await tab.play(1);
  await tab.sign('Ada');
  return { server, device, tab };
}

for (const fate of ['answerLost', 'resent', 'slow']) {
  test(`a run counts, and costs one try, when the request for its ticket meets the fate ${fate}`, async (t) => {
    const { device, tab } = await adaOn(t, { tries: 3 });
    device.fates = fate === 'slow' ? [fate, fate, fate] : [fate];
    await tab.play(2);
    assert.deepEqual([says(tab), tab.standing.triesLeft], ['listed', 1]);
  });
}

test('"your score" is always the latest run, and "kept" ends when another tab has sent it', async (t) => {
  const { device, tab } = await adaOn(t);
  await tab.start();
  device.isOffline = true;
  await tab.play(2);
  assert.equal(says(tab), 'kept');
  await tab.play(1);
  await device.wait(10_000);
  assert.equal(says(tab), 'uncounted away keptEarlier');
  device.isOffline = false;
  await device.wait(60_000);
  assert.equal(says(tab), 'uncounted away');

  device.fates = ['arrives', 'lost'];
  await tab.play(3);
  assert.equal(says(tab), 'kept');
  assert.equal(says(await device.open('another')), 'listed');
  await tab.refresh();
  assert.equal(says(tab), '');
});

test("the status follows the owner's word on the name, and the rank as others score", async (t) => {
  const { server, device, tab } = await adaOn(t, { approveNames: true });
  const judge = async (approved) => {
    const { player } = await server.find('Ada');
    await ok(server.admin('PUT', `/players/${player}/name`, { name: 'Ada', approved }));
    await tab.refresh();
  };
  assert.deepEqual(tab.standing.report, { says: ['listed', 'held'], rank: 1 });
  await server.play(3, { name: 'Bo' });
  await judge(true);
  assert.deepEqual(tab.standing.report, { says: ['listed'], rank: 2 });
  await judge(false);
  assert.deepEqual([says(tab), says(await device.open())], ['listed nameHidden', 'nameHidden']);
});

test('a coupon is shown while the server is away, until the server says that it is gone', async (t) => {
  const { server, device, tab } = await adaOn(t, { goal: 1 });
  await server.addCoupons(['000123456']);
  await tab.refresh();
  device.isOffline = true;
  const later = await device.open();
  assert.equal(later.standing.coupon, '000123456');
  await ok(server.admin('DELETE', `/players/${(await server.find('Ada')).player}`));
  device.isOffline = false;
  await later.refresh();
  assert.equal(later.standing.coupon, undefined);
});

test('with no try or name at stake, the next press plays again', async (t) => {
  const { tab } = await adaOn(t);
  await tab.play(1);
  await tab.wait(700);
  tab.pressSpace();
  await tab.wait(100);
  assert.equal(tab.session.screen, 'ready');
});
