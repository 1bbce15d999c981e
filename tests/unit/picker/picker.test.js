import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSetting, readSettings } from '../../../src/engine/settings.ts';
import { COVERS } from '../../../src/games/covers.ts';
import { GAMES } from '../../../src/games/list.ts';
import { gamesReader } from '../../../src/picker/attributes.ts';
import { columnsFor } from '../../../src/picker/grid.ts';
import { bestIn } from '../../../src/picker/standing.ts';
import { Bests } from '../../../src/run/bests.ts';

const read = (raw) => readSetting('games', gamesReader, raw);

test('a list of games reads as people type it, in their order and with none twice', () => {
  for (const typed of [
    'the-runner bb-tan',
    ' The Runner, BB Tan ',
    '“THE_RUNNER;bbtan”',
    '\ufeffthe-runner\r\nbb-tan,the-runner,',
    '["the-runner","bb-tan"]',
    ['the-runner', 'bb-tan'],
  ]) {
    assert.equal(read(typed), 'the-runner bb-tan', typed);
  }
});

test('a list with an unknown game is refused, and the error names the games', () => {
  for (const typed of ['bb-tan pong', 'bb-tango', 'bb-tan 蛇', 'bb-tan '.repeat(200)]) {
    assert.throws(() => read(typed), /games takes any of blappy-fird, .*, not "bb-tan/, typed);
  }
});

/** The best that a tile shows for these attributes, in a save whose keys are the game's own. */
function tileBest(tag, attributes, played) {
  const rules = GAMES[tag];
  const keyOf = (settings) => new Bests({ rules }).keyFor(readSettings(rules.settings, settings));
  const bests = Object.fromEntries(played.map(([settings, score]) => [keyOf(settings), { score }]));
  return bestIn(bests, COVERS[tag], (name) => attributes[name] ?? '');
}

test("a tile's best is that of the game that the page asks for, at any speed", () => {
  const played = [
    [{}, 5],
    [{ speed: 0.5 }, 7],
    [{ difficulty: 'easy' }, 90],
    [{ difficulty: 'hard' }, 3],
    [{ balls: 30 }, 400],
    [{ blockChance: 0.5 }, 60],
  ];
  assert.equal(tileBest('bb-tan', {}, played), 7);
  assert.equal(tileBest('bb-tan', { difficulty: 'Normal', speed: '1' }, played), 5);
  assert.equal(tileBest('bb-tan', { difficulty: 'HARD' }, played), 3);
  assert.equal(tileBest('bb-tan', { 'block-chance': '0,5' }, played), 60);
  assert.equal(tileBest('bb-tan', { balls: '2' }, played), 0);
});

test("Python Birds shows its best level's score, but not that of a page's own level", () => {
  const own = { birds: [['red', 3, 3]], pigs: [[12, 7]] };
  const played = [
    [{}, 100],
    [{ level: 4 }, 300],
    [{ level: own }, 9000],
  ];
  assert.equal(tileBest('python-birds', {}, played), 300);
  assert.equal(tileBest('python-birds', { level: '1' }, played), 100);
  assert.equal(tileBest('python-birds', { 'level-src': 'levels.json' }, played), 0);
});

test('the tiles take the columns in which they are largest', () => {
  assert.equal(columnsFor(5, 1000, 620), 3);
  assert.equal(columnsFor(5, 360, 500), 2);
  assert.equal(columnsFor(5, 1400, 260), 5);
  assert.equal(columnsFor(2, 360, 500), 1);
  assert.equal(columnsFor(1, 1000, 300), 1);
  assert.equal(columnsFor(12, 280, 200), 2);
});
