// Several tabs on one store, in any order, against a model in which each call simply happens as it is made.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { EMPTY_SAVE, mergeSaves } from '../../../src/saves/record.ts';
import { Saves } from '../../../src/saves/saves.ts';
import { memoryRecords } from '../../support/memory-records.js';

const GAME = 'counter';
const KEYS = ['a', 'b'];
const TABS = [0, 1, 2];
const check = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 13, numRuns });
const step = (type, fields) => fc.record({ type: fc.constant(type), tab: fc.constantFrom(...TABS), ...fields });
const fileOf = (save) => JSON.stringify({ format: 1, game: GAME, ...save });

function openSaves(records, page) {
  const ignore = () => undefined;
  const options = { game: GAME, records, saveKey: () => page.saveKey, mayStore: () => page.storage !== 'none' };
  const saves = new Saves({ ...options, beforeKeyChange: ignore, onSync: ignore, report: assert.fail });
  void saves.load();
  return saves;
}

test('raises, imports, resets, exports and key changes act in their order, on the key of their moment', async () => {
  const amount = { name: fc.constantFrom('x', 'y'), amount: fc.integer({ min: 1, max: 9 }) };
  const steps = fc.oneof(
    step('raise', amount),
    step('import', amount),
    step('choose', { muted: fc.boolean() }),
    step('suggest', { muted: fc.boolean() }),
    step('clear'),
    step('erase', { erased: amount.name }),
    step('export'),
    step('key', { key: fc.constantFrom(...KEYS) }),
    step('answer', { count: fc.nat(3) }),
  );
  await check(200, fc.array(steps, { maxLength: 25, size: 'max' }), async (script) => {
    const records = memoryRecords();
    const pages = TABS.map(() => ({ saveKey: 'a' }));
    const tabs = pages.map((page) => openSaves(records, page));
    const empty = () => ({ progress: {}, choices: {} });
    const model = { a: empty(), b: empty() };
    const factsOf = ({ progress, choices } = empty()) => ({ progress, choices });
    const exports = [];
    for (const { type, tab, name, amount, erased, muted, key, count } of script) {
      const [saves, page] = [tabs[tab], pages[tab]];
      const { progress, choices } = model[page.saveKey];
      if (name) progress[name] = Math.max(progress[name] ?? 0, amount);
      if (type === 'raise') void saves.change({ progress: { [name]: amount } });
      if (type === 'import') void saves.import(fileOf({ progress: { [name]: amount } }));
      if (type === 'choose') void saves.change({ choices: { muted: (choices.muted = muted) } });
      if (type === 'suggest') ((choices.muted ??= muted), void saves.import(fileOf({ choices: { muted } })));
      if (type === 'clear') ((model[page.saveKey] = empty()), void saves.clear());
      if (type === 'erase') (delete progress[erased], void saves.clear({ progress: (each) => each === erased }));
      if (type === 'export') exports.push([saves.export(), structuredClone({ progress, choices })]);
      if (type === 'key') ((page.saveKey = key), void saves.load());
      if (type === 'answer') await records.answer(count);
    }
    await records.answer();
    for (const [text, expected] of exports) assert.deepEqual(factsOf(JSON.parse(await text)), expected);
    for (const key of KEYS) assert.deepEqual(factsOf(records.stored.get(`${GAME}/${key}`)), model[key]);
  });
});

test('merging a save into itself, or twice, changes nothing, also past the limit on runs', () => {
  const run = fc.record(
    { at: fc.nat(5), id: fc.constantFrom('x', 'y'), ticks: fc.nat(3), replay: fc.constantFrom('one', 'two') },
    { requiredKeys: ['at'], noNullPrototype: true },
  );
  const runs = fc.dictionary(
    fc.nat(160).map((scope) => `s${scope}`),
    run,
    { maxKeys: 140, size: 'max' },
  );
  const twice = (first, second) => {
    const merged = mergeSaves(mergeSaves(EMPTY_SAVE, { runs: first }), { runs: second });
    assert.deepEqual(mergeSaves(merged, merged), merged);
    assert.deepEqual(mergeSaves(merged, { runs: second }), merged);
  };
  fc.assert(fc.property(runs, runs, twice), { seed: 13, numRuns: 100 });
});

test('progress made under any key without storage is written once storage is on', async () => {
  const records = memoryRecords();
  const page = { storage: 'none' };
  const saves = openSaves(records, page);
  for (const saveKey of KEYS) {
    page.saveKey = saveKey;
    await saves.import(fileOf({ progress: { [saveKey]: 1 } }));
  }
  page.storage = 'indexeddb';
  void saves.load();
  await records.answer();
  assert.deepEqual(
    KEYS.map((key) => records.stored.get(`${GAME}/${key}`).progress),
    [{ a: 1 }, { b: 1 }],
  );
});
