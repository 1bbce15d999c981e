// Several tabs on one store, in any order, against a model in which each call simply happens as it is made.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Bests } from '../../src/run/bests.ts';
import { Commands } from '../../src/run/commands.ts';
import { StartGate } from '../../src/run/start-gate.ts';
import { Autosave } from '../../src/run/autosave.ts';
import { NextRun } from '../../src/run/next-run.ts';
import { NO_INPUT } from '../../src/engine/input-log.ts';
import { baseSettings } from '../../src/engine/settings.ts';
import { EMPTY_SAVE, mergeSaves } from '../../src/saves/record.ts';
import { Saves } from '../../src/saves/saves.ts';
import { Session } from '../../src/session/session.ts';
import { memoryRecords } from '../support/memory-records.js';

const GAME = 'counter';
const KEYS = ['a', 'b'];
const TABS = [0, 1, 2];
const check = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 13, numRuns });
const step = (type, fields) => fc.record({ type: fc.constant(type), tab: fc.constantFrom(...TABS), ...fields });
const fileOf = (save) => JSON.stringify({ format: 1, game: GAME, ...save });

function openSaves(records, page, more) {
  const ignore = () => undefined;
  const options = { game: GAME, records, saveKey: () => page.saveKey, mayStore: () => page.storage !== 'none' };
  const saves = new Saves({ ...options, beforeKeyChange: ignore, onSync: ignore, report: assert.fail, ...more });
  void saves.load();
  return saves;
}

/** A point a tick, and no end. */
const rules = {
  game: GAME,
  revision: 1,
  tickMs: 10,
  settings: baseSettings,
  actions: {},
  create: () => ({ score: 0, outcome: null }),
  step: (state) => state.score++,
};

/** The parts of an element that have to do with the run and its save. */
function openTab(records, page = {}, ask = () => true) {
  const values = { saveKey: 'a', seed: '', goal: null, ...page };
  const onSync = () => (autosave.reviewBest(), session.screen !== 'playing' && commands.replan());
  const saves = openSaves(records, values, { onSync, beforeKeyChange: () => commands.beforeSaveKeyChange() });
  const session = new Session({ rules, goalFor: () => null, emit: (event) => autosave.onEvent(event) });
  const bests = new Bests({ rules }, saves);
  const ghostSource = { find: () => undefined };
  const next = new NextRun({
    rules,
    attributes: { values, readers: {} },
    choices: { speed: 1 },
    ghostSource,
    plan: () => ({}),
  });
  const autosave = new Autosave({
    rules,
    session,
    saves,
    bests,
    next,
    keepsGhosts: true,
    onSaved() {},
    onDamage: assert.fail,
  });
  const gate = new StartGate({ ask, onChange() {} });
  const rest = { dialog: {}, lasting: true, isDisabled: () => false, focus() {}, isAttended: () => true };
  const commands = new Commands({ session, autosave, next, gate, saves, ...rest });
  const advance = (ticks) => {
    for (const end = session.run.tick + ticks; session.run.tick < end;)
      session.advance(5, { take: () => NO_INPUT, pace: 1 });
  };
  /** Plays on until the run has so many more ticks, and pauses. */
  const play = async (ticks) => {
    while (session.screen !== 'playing') {
      commands.start();
      await records.answer();
    }
    advance(ticks);
    session.pause();
    await records.answer();
  };
  const turnTo = async (saveKey) => {
    values.saveKey = saveKey;
    void saves.load();
    await records.answer();
  };
  return { values, saves, session, autosave, commands, advance, play, turnTo };
}

/** Stores a game of so many ticks as another page would, later than all that is there. */
async function playElsewhere(records, ticks) {
  const elsewhere = memoryRecords();
  await openTab(elsewhere).play(ticks);
  const record = elsewhere.stored.get(`${GAME}/a`);
  for (const run of Object.values(record.runs)) Object.assign(run, { id: 'another page', at: run.at + 1 });
  records.stored.set(`${GAME}/a`, record);
}

const storedTicks = (records) => Object.values(records.stored.get(`${GAME}/a`).runs).map(({ ticks }) => ticks);

test('raises, imports, resets, exports and key changes act in their order, on the key of their moment', async () => {
  const amount = { name: fc.constantFrom('x', 'y'), amount: fc.integer({ min: 1, max: 9 }) };
  const steps = fc.oneof(
    step('raise', amount),
    step('import', amount),
    step('choose', { muted: fc.boolean() }),
    step('suggest', { muted: fc.boolean() }),
    step('clear'),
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
    for (const { type, tab, name, amount, muted, key, count } of script) {
      const [saves, page] = [tabs[tab], pages[tab]];
      const { progress, choices } = model[page.saveKey];
      if (name) progress[name] = Math.max(progress[name] ?? 0, amount);
      if (type === 'raise') void saves.change({ progress: { [name]: amount } });
      if (type === 'import') void saves.import(fileOf({ progress: { [name]: amount } }));
      if (type === 'choose') void saves.change({ choices: { muted: (choices.muted = muted) } });
      if (type === 'suggest') ((choices.muted ??= muted), void saves.import(fileOf({ choices: { muted } })));
      if (type === 'clear') ((model[page.saveKey] = empty()), void saves.clear());
      if (type === 'export') exports.push([saves.export(), structuredClone({ progress, choices })]);
      if (type === 'key') ((page.saveKey = key), void saves.load());
      if (type === 'answer') await records.answer(count);
    }
    await records.answer();
    for (const [text, expected] of exports) assert.deepEqual(factsOf(JSON.parse(await text)), expected);
    for (const key of KEYS) assert.deepEqual(factsOf(records.stored.get(`${GAME}/${key}`)), model[key]);
  });
});

test('whichever tabs play, pause, leave, reload and import old copies, the game is never rolled back', async () => {
  const steps = fc.oneof(
    step('play', { ticks: fc.nat(5) }),
    step('menu'),
    step('reload'),
    step('export'),
    step('import'),
  );
  await check(120, fc.array(steps, { maxLength: 14, size: 'max' }), async (script) => {
    const records = memoryRecords();
    const tabs = TABS.map(() => openTab(records));
    await records.answer();
    await tabs[0].play(1);
    for (const tab of tabs) void tab.saves.refresh();
    await records.answer();
    let played = 1;
    let copy = Promise.resolve(fileOf({}));
    for (const { type, tab, ticks } of script) {
      if (type === 'play') (await tabs[tab].play(ticks), (played += ticks));
      if (type === 'menu') tabs[tab].commands.returnToMenu();
      if (type === 'reload') tabs[tab] = openTab(records);
      if (type === 'export') copy = tabs[tab].saves.export();
      if (type === 'import') void tabs[tab].saves.import(await copy);
      await records.answer();
    }
    const { session, autosave } = openTab(records);
    await records.answer();
    assert.deepEqual([session.run.tick, autosave.best, autosave.isNewBest], [played, played, true]);
  });
});

test('a new game that was never played gives way to one that another tab has played', async () => {
  const records = memoryRecords();
  const tab = openTab(records);
  await records.answer();
  await playElsewhere(records, 7);
  tab.commands.start();
  await records.answer();
  assert.deepEqual([tab.session.screen, tab.session.run.tick], ['paused', 7]);
});

for (const ticks of [2, 200]) {
  test(`a resumed game gives way to another tab's later one, though ${ticks} ticks pass before storage answers`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: 1000 });
    const records = memoryRecords();
    const tab = openTab(records);
    await tab.play(3);
    await playElsewhere(records, 7);
    t.mock.timers.setTime(2000);
    tab.commands.resume();
    tab.advance(ticks);
    await records.answer();
    assert.deepEqual([tab.session.screen, tab.session.run.tick, storedTicks(records)], ['paused', 7, [7]]);
  });
}

test('a game that is played and paused before storage answers follows one that has ended there', async () => {
  const records = memoryRecords();
  const earlier = openTab(records);
  await earlier.play(7);
  earlier.commands.discardRun();
  await records.answer();
  const tab = openTab(records);
  tab.commands.start();
  tab.advance(2);
  tab.session.pause();
  await records.answer();
  assert.deepEqual(storedTicks(records), [2]);
});

test('a new game that the page holds gives way to a saved one that is read meanwhile', async () => {
  const records = memoryRecords();
  await playElsewhere(records, 7);
  let grant;
  const tab = openTab(records, {}, (waitUntil) => (waitUntil(new Promise((resolve) => (grant = resolve))), true));
  tab.commands.start();
  await records.answer();
  grant({});
  await records.answer();
  assert.deepEqual([tab.session.screen, tab.session.run.tick, storedTicks(records)], ['paused', 7, [7]]);
});

for (const screen of ['paused', 'playing']) {
  test(`a save that is erased while ${screen} stays empty when its key is left`, async () => {
    const records = memoryRecords();
    const tab = openTab(records);
    await tab.play(3);
    if (screen === 'playing') (tab.commands.resume(), await records.answer(), tab.advance(2));
    void tab.autosave.erase();
    await tab.turnTo('b');
    await tab.turnTo('a');
    assert.deepEqual([tab.saves.data.bests, tab.saves.data.runs], [{}, {}]);
  });
}

test("a key's run comes back paused each time that the key does", async () => {
  const records = memoryRecords();
  await playElsewhere(records, 7);
  const tab = openTab(records);
  await records.answer();
  await tab.turnTo('b');
  assert.equal(tab.session.screen, 'menu');
  await tab.turnTo('a');
  assert.deepEqual([tab.session.screen, tab.session.run?.tick], ['paused', 7]);
});

test("importing a save's own export changes nothing, however many runs were dropped beside a paused one", async () => {
  const records = memoryRecords();
  await openTab(records).play(3);
  for (let seed = 0; seed < 25; seed++) {
    const tab = openTab(records, { seed: `${seed}` });
    await tab.play(1);
    tab.commands.discardRun();
  }
  const { saves, session } = openTab(records);
  const exported = saves.export();
  await records.answer();
  const before = structuredClone(records.stored);
  void saves.import(await exported);
  await records.answer();
  assert.deepEqual(records.stored, before);
  assert.match(JSON.stringify([...before]), /"state"/);
  assert.equal(session.run.tick, 3);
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

test('after a reset in another tab, the next score is a new best', async () => {
  const records = memoryRecords();
  const [tab, other] = [openTab(records), openTab(records)];
  await tab.play(6);
  tab.commands.discardRun();
  await records.answer();
  void other.autosave.erase();
  await records.answer();
  await tab.play(3);
  assert.deepEqual([tab.autosave.best, tab.autosave.isNewBest], [3, true]);
  assert.equal(records.stored.get(`${GAME}/a`).bests['{}'].score, 3);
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

test("Play gives today's daily game, though one begun before midnight can be finished", async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2031-03-04T23:59:00Z') });
  const records = memoryRecords();
  await openTab(records, { seed: 'daily' }).play(3);
  const reopen = async (time) => {
    t.mock.timers.setTime(Date.parse(time));
    const tab = openTab(records, { seed: 'daily' });
    await records.answer();
    return tab;
  };
  const soon = await reopen('2031-03-05T00:02:00Z');
  assert.equal(soon.session.run.seed, 'daily-2031-03-04');
  const later = await reopen('2031-03-09T12:00:00Z');
  assert.equal(later.session.screen, 'menu');
  soon.commands.returnToMenu();
  soon.commands.start();
  assert.equal(soon.session.run.seed, 'daily-2031-03-09');
  await records.answer();
});
