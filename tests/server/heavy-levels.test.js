// A board takes a level of Python Birds only if the server can verify every run of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readConfig } from '../../integrations/server/src/config.ts';
import { CAMPAIGN_IDS } from '../../src/games/python-birds/rules/campaign.ts';
import { costOf } from '../../src/games/python-birds/rules/cost.ts';
import { shareCode } from '../../src/games/python-birds/rules/level.ts';
import { createRun } from '../../src/rules.ts';
import { bombHeap } from '../support/heavy-levels.js';
import { ok } from '../support/server/client.js';
import { useServer } from '../support/server/handler.js';

const open = useServer();
const boardOf = (level) => ({ game: 'python-birds', settings: { level } });

test('a level that is too heavy stops the start, with its cause and what to change', async () => {
  const message =
    /boards\.heap\.settings: level is too heavy to verify: a run could take up to \d+ units of work, and the limit is 50000000\. Pieces that overlap, as at x = 32, y = 30, fall one at a time\. Move them apart\.$/;
  for (const level of [bombHeap(), shareCode(bombHeap())]) {
    await assert.rejects(open(boardOf(level), { id: 'heap' }), { message });
  }
});

test('every campaign level makes a board', () => {
  const boards = Object.fromEntries(CAMPAIGN_IDS.map((id) => [id, boardOf(id)]));
  assert.deepEqual(Object.keys(readConfig({ boards }).boards), CAMPAIGN_IDS);
});

test('the refusal names the limit that would do, and under that limit a slow run is verified', async () => {
  const level = bombHeap(80);
  const { work } = costOf(level);
  const message = new RegExp(`Or raise limits\\.work to ${work}\\.$`);
  await assert.rejects(open(boardOf(level), { limits: { work: work - 1 } }), { message });

  const board = await open(boardOf(level), { limits: { work } });
  const { ticket, seed, settings } = await board.ticket();
  const run = createRun('python-birds', { ...settings, seed });
  while (!run.outcome) run.step(run.atRest ? { launch: 90 } : undefined);
  await ok(board.post('scores', { ticket, replay: run.replay(), name: 'Ada' }));
  assert.equal((await board.find('Ada')).score, 8000);
});
