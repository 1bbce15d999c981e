// What a released <arcade-leaderboard> left in a browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBoards } from '../../support/leaderboard.js';

const world = useBoards({ spring: { game: 'blappy-fird', tries: 3 } });

function fixture() {
  const text = readFileSync(new URL('../../fixtures/leaderboard/a55a387.json', import.meta.url), 'utf8');
  return JSON.parse(text.replaceAll('https://scores.example', world.origin));
}

/** Runs in the page. */
async function writeRecords(records) {
  const request = indexedDB.open('arcade-elements');
  request.onupgradeneeded = () => request.result.createObjectStore('saves');
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction('saves', 'readwrite');
  for (const [key, record] of Object.entries(records)) transaction.objectStore('saves').put(record, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

function visitWith(records, attributes, listen = () => undefined) {
  const url = world.page(`<blappy-fird id="game"></blappy-fird><arcade-leaderboard for="game" ${attributes}>`);
  return world.visit(url, {
    async prepare(page) {
      await page.goto(world.site.add('<!doctype html>'));
      await page.evaluate(writeRecords, records);
      await listen(page);
    },
  });
}

test("a device's ranking opens whole, and a new run joins it", async () => {
  const family = await visitWith(fixture().device, '');
  await family.seesRows('1 Bo 3', '2 Cy 2', '3 Ada 1');
  await family.play(4);
  await family.sign('Ada');
  await family.seesRows('1 Ada You 4', '2 Bo 3', '3 Cy 2');
});

test('an unsent score is sent, and a paused run keeps its player and its ticket', async () => {
  const records = fixture().server;
  const { player, tickets, unsent } = records[`arcade-leaderboard/${world.src('spring')}`];
  const sent = { scores: [], standing: [] };
  // Another server dealt these tickets, so its answer to a score is acted here.
  const json = { score: 2, rank: 1, period: 'all', nameState: 'approved' };
  const ada = await visitWith(records, `src="${world.src('spring')}"`, async (page) => {
    page.on('request', (request) => sent[request.url().split('/').at(-1)]?.push(request.postDataJSON()));
    await page.route('**/scores', (route) => route.fulfill({ json, headers: { 'access-control-allow-origin': '*' } }));
  });
  const entered = (count) =>
    ada.page.waitForFunction((count) => window.entries.length === count, count, { polling: 20 });
  await entered(1);
  assert.deepEqual(sent.scores, [{ ticket: unsent[0].ticket, replay: unsent[0].replay, ...unsent[0].details }]);
  assert.equal(sent.standing[0].player, player);

  await ada.onScreen('paused');
  await ada.lose();
  await ada.sign('Ada');
  await entered(2);
  assert.equal(sent.scores[1].ticket, tickets[0].ticket);
});
