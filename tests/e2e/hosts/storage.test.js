/* global game, heard, mend, pilot, twin -- in the page */
import assert from 'node:assert/strict';
import { errorsOf, markupOf, playThrough, reload, screenOf, settle, until, useHosts } from '../../support/hosts.js';

const hosts = useHosts();

/** Each runs in the page, breaks storage, and leaves `mend` to bring it back. */
const OUTAGES = {
  'is missing'() {
    const own = Object.getOwnPropertyDescriptor(window, 'indexedDB');
    delete window.indexedDB;
    window.mend = () => Object.defineProperty(window, 'indexedDB', own);
  },
  'is denied'() {
    indexedDB.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    window.mend = () => delete indexedDB.open;
  },
  'never answers'() {
    indexedDB.open = () => new EventTarget();
    window.mend = () => delete indexedDB.open;
  },
  'is full'() {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
    window.mend = () => (IDBObjectStore.prototype.put = put);
  },
  'aborts each write'() {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      put.apply(this, values).onsuccess = () => this.transaction.abort();
    };
    window.mend = () => (IDBObjectStore.prototype.put = put);
  },
  'loses its connection'() {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      this.close();
      return transaction.apply(this, values);
    };
    window.mend = () => (IDBDatabase.prototype.transaction = transaction);
  },
};

const codesOf = async (page) => (await errorsOf(page)).map(({ code }) => code);
const flush = (page) => page.evaluate(() => game.exportSave());
const database = (page, method, ...values) =>
  page.evaluate(
    async ([method, values]) => (await import('/tests/support/database.js'))[method](...values),
    [method, values],
  );

hosts.forEachGame(({ tag, open, itShared }) => {
  const key = `${tag}/default`;

  for (const [outage, init] of Object.entries(OUTAGES)) {
    itShared(`plays at once when IndexedDB ${outage}, says so once, and writes when it is back`, async () => {
      const page = await open({ body: '' });
      await page.evaluate(`({${init}})['${outage}']()`);
      const score = await page.evaluate(async (markup) => {
        document.body.innerHTML = markup;
        await pilot.layout();
        await pilot.finish(game);
        await game.loaded;
        return game.score;
      }, markupOf(tag));
      await until(page, () => heard.some(({ type }) => type === 'game-error'));
      assert.equal(await page.evaluate(() => game.best), score);

      await page.evaluate(() => (mend(), pilot.begin(game), game.pause()));
      await until(page, () => heard.some(({ type }) => type === 'game-save'));
      const errors = await errorsOf(page);
      assert.deepEqual(await codesOf(page), ['storage']);
      assert.doesNotMatch(errors[0].message, /: (null|undefined)$/);
      assert.equal(Object.values((await database(page, 'readRecord', key)).bests)[0].score, score);
    });
  }

  itShared('touches no storage until the site has consent', async () => {
    const page = await open({ body: markupOf(tag, { storage: 'none' }) });
    const { score } = await playThrough(page);
    await page.locator('[part~=sound]').click();
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
    await page.evaluate(() => (game.removeAttribute('storage'), game.loaded));
    assert.equal(Object.values((await database(page, 'readRecord', key)).bests)[0].score, score);

    await page.evaluate(async () => {
      game.storage = 'none';
      await new Promise((resolve) => (indexedDB.deleteDatabase('arcade-elements').onsuccess = resolve));
      await pilot.finish(game);
      await game.exportSave();
    });
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  });

  itShared('lets the site delete the database in mid-play, and saves again afterwards', async () => {
    const page = await open();
    await page.evaluate(async () => {
      pilot.score(game);
      game.pause();
      await new Promise((resolve) => (indexedDB.deleteDatabase('arcade-elements').onsuccess = resolve));
      await pilot.finish(game);
    });
    const best = await page.evaluate(() => game.best);
    await flush(page);
    assert.deepEqual(await codesOf(page), []);
    await reload(page);
    assert.equal(await page.evaluate(() => game.best), best);
  });

  itShared('saves though the site looked at the database first, and so made it empty', async () => {
    const page = await open({ body: '' });
    await page.evaluate(async (markup) => {
      const request = indexedDB.open('arcade-elements');
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
      document.body.innerHTML = markup;
      await pilot.settle(game);
      await pilot.finish(game);
    }, markupOf(tag));
    await flush(page);
    assert.deepEqual(await codesOf(page), []);
  });

  itShared('moves a damaged record to a backup key, says so, and starts fresh', async () => {
    const page = await open();
    for (const record of ['garbage', null, { format: 1, game: tag, bests: [7] }, { format: 1, game: 'other-game' }]) {
      await database(page, 'writeRecord', key, record);
      await reload(page);
      const [{ code, message }, ...more] = await errorsOf(page);
      assert.deepEqual([code, more, await page.evaluate(() => game.best)], ['save-damaged', [], 0]);
      const backupKey = /"(backup\/.*)"/.exec(message)[1];
      assert.deepEqual(await database(page, 'readRecord', backupKey), record);
    }
    const { score } = await playThrough(page);
    await flush(page);
    await reload(page);
    assert.deepEqual([await page.evaluate(() => game.best), await codesOf(page)], [score, []]);
  });

  itShared('keeps the bests when only the saved run is damaged, and says so on one visit only', async () => {
    const page = await open();
    await page.evaluate(() => (pilot.score(game), game.pause()));
    await flush(page);
    const record = await database(page, 'readRecord', key);
    for (const run of Object.values(record.runs)) run.replay = run.replay.slice(0, -2);
    await database(page, 'writeRecord', key, record);
    await reload(page);
    assert.deepEqual([await codesOf(page), await screenOf(page)], [['save-damaged'], 'menu']);
    assert.ok(await page.evaluate(() => game.best > 0));
    await playThrough(page);
    await flush(page);
    await reload(page);
    assert.deepEqual(await codesOf(page), []);
  });

  itShared('leaves a record of a newer format as it is, and plays from memory', async () => {
    const page = await open();
    const record = { format: 2, game: tag, future: [1, 2, 3] };
    await database(page, 'writeRecord', key, record);
    await reload(page);
    const { score } = await playThrough(page);
    await flush(page);
    assert.deepEqual([await codesOf(page), await page.evaluate(() => game.best)], [['save-newer'], score]);
    await page.evaluate(() => game.clearSave());
    assert.deepEqual(await database(page, 'readRecord', key), record);
  });

  itShared('never lowers a best or loses progress when two tabs of two elements each write at once', async () => {
    const first = await open({ body: markupOf(tag) + markupOf(tag, { id: 'twin' }) });
    const second = await first.context().newPage();
    await second.goto(first.url());
    await settle(second);
    const write = (page, tab) =>
      page.evaluate(async (tab) => {
        const writes = Array.from({ length: 40 }, (_, count) => {
          const bests = { shared: { score: tab ? count : 100 - count } };
          const save = { format: 1, game: game.localName, bests, progress: { [`${tab}-${count}`]: 1 } };
          return (count % 2 ? game : twin).importSave(JSON.stringify(save));
        });
        await Promise.all(writes);
      }, tab);
    await Promise.all([first, second].map(write));
    const { bests, progress } = await until(
      first,
      async (key) => {
        const record = await (await import('/tests/support/database.js')).readRecord(key);
        return Object.keys(record.progress).length >= 80 && record;
      },
      key,
    );
    assert.deepEqual([bests.shared.score, Object.keys(progress).length], [100, 80]);
  });

  itShared('does not bring back a run that another tab has finished', async () => {
    const first = await open();
    await first.evaluate(() => (pilot.score(game), game.pause()));
    await flush(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await settle(second);
    assert.equal(await screenOf(second), 'paused');
    await second.evaluate(() => pilot.lose(game));
    await flush(second);
    await reload(first);
    assert.equal(await screenOf(first), 'menu');
  });
});
