import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { EMPTY_SAVE } from '../../../src/saves/record.ts';
import { Slot } from '../../../src/saves/slot.ts';
import { SyncedRecord } from '../../../src/saves/synced-record.ts';
import { memoryRecords } from '../../support/memory-records.js';

/** A save whose storage can be stalled, and whose timers run only by `wait`. */
function openSlot(t) {
  const timers = [];
  t.mock.method(globalThis, 'setInterval', (step) => timers.push(step) && undefined);
  const [working, stalled] = [memoryRecords(), memoryRecords()];
  const storage = { now: stalled };
  const records = { read: (key) => storage.now.read(key), update: (key, change) => storage.now.update(key, change) };
  const reports = [];
  const report = (code) => reports.push(code);
  const slot = new Slot({ game: 'counter', key: 'a', records, mayStore: () => true, onSync() {}, report });
  return {
    /** Makes a request that is never answered. Returns a function that lets its timer fire so many times. */
    hang() {
      storage.now = stalled;
      void slot.sync();
      const step = timers.at(-1);
      return async (count = 6) => {
        for (let i = 0; i < count; i++) step();
        await settle();
        return reports;
      };
    },
    async write() {
      storage.now = working;
      slot.change({ added: { ...EMPTY_SAVE, progress: { level: 1 } } });
      await Promise.all([slot.sync(), working.answer()]);
    },
  };
}

test('storage is not blamed for one long wait, as when the page was frozen', async (t) => {
  const wait = openSlot(t).hang();
  assert.deepEqual(await wait(1), []);
  assert.deepEqual(await wait(5), ['storage']);
});

test('each outage is reported once, though a request from it times out after storage is back', async (t) => {
  const { hang, write } = openSlot(t);
  const [early, late] = [hang(), hang()];
  await early();
  await write();
  assert.deepEqual(await late(), ['storage']);
  assert.deepEqual(await hang()(), ['storage', 'storage']);
});

test('a change is written once, however many exchanges carry it and however late they are answered', async (t) => {
  t.mock.timers.enable({ apis: ['setInterval'] });
  const records = memoryRecords();
  records.stored.set('list', ['stored']);
  const record = new SyncedRecord({
    records,
    key: 'list',
    timeoutMs: 500,
    read: (list = []) => list,
    write: (list) => list,
    apply: (list, items) => [...list, ...items],
  });
  const syncs = ['first', 'second'].map((item) => (record.change(item), record.sync()));
  t.mock.timers.tick(500);
  for (const sync of syncs) await assert.rejects(sync, /does not answer/);
  assert.deepEqual(record.value, ['first', 'second']);
  await Promise.all([record.settled, records.answer()]);
  for (const list of [record.value, records.stored.get('list')]) assert.deepEqual(list, ['stored', 'first', 'second']);
});
