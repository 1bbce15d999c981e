import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { checksum } from '../../../src/engine/hash.ts';
import { readReplay, writeReplay } from '../../../src/engine/replay.ts';
import { createRun, verifyReplay } from '../../../src/rules.ts';
import { playWithBot } from '../../support/bots/index.js';

const replayOf = (game, options) => playWithBot(game, { seed: 'abc', ...options }, ({ tick }) => tick === 600).replay();
const FIRD = replayOf('blappy-fird');
const HOME_MADE = { birds: [['red', 3, 3]], pigs: [[3, 3]] };

/** The replay with other fields and a checksum to match. */
const forge = (text, fields) => writeReplay({ ...readReplay(text), ...fields });
const seal = (body) => `${body}.${checksum(body)}`;

function assertRefused(verdict, reason, message = /./) {
  assert.deepEqual(Object.keys(verdict), ['valid', 'reason', 'message'], `accepted, not refused for ${reason}`);
  assert.deepEqual([verdict.valid, verdict.reason], [false, reason], verdict.message);
  assert.match(verdict.message, message);
}

test('an unfinished run is valid, with no outcome', () => {
  const settings = { difficulty: 'normal', speed: 1 };
  const verdict = { valid: true, game: 'blappy-fird', seed: 'abc', settings, score: 8, outcome: null, ticks: 600 };
  assert.deepEqual(verifyReplay(FIRD, { game: 'blappy-fird', seed: 'abc' }), { ...verdict, revision: 1 });
});

test('a replay survives a URL, a mail and a text file', () => {
  assert.equal(encodeURIComponent(FIRD), FIRD);
  for (const text of [` ${FIRD}\n`, `\ufeff${FIRD}\r\n`, `“${FIRD}”`, FIRD.replace(/.{20}/g, '$&\r\n ')]) {
    assert.equal(verifyReplay(text).score, 8);
  }
});

describe('a damaged replay is refused', () => {
  test('wherever it is cut', () => {
    for (let length = 3; length < FIRD.length; length++) assertRefused(verifyReplay(FIRD.slice(0, length)), 'checksum');
    for (let start = 1; start <= FIRD.length; start++) assert.equal(verifyReplay(FIRD.slice(start)).valid, false);
  });

  test('whichever character is changed', () => {
    for (let index = 3; index < FIRD.length; index++) {
      for (const character of [...'AZaz09-_.'].filter((other) => other !== FIRD[index])) {
        assertRefused(verifyReplay(FIRD.slice(0, index) + character + FIRD.slice(index + 1)), 'checksum');
      }
    }
  });

  test('and so is what is no replay', () => {
    const others = [undefined, null, '', 42, 'hello', [FIRD], { replay: FIRD }, Symbol(), 1n, Object.create(null)];
    for (const text of others) assertRefused(verifyReplay(text), 'malformed', /^This is not a replay/);
  });
});

describe('a replay with a repaired checksum', () => {
  const lost = playWithBot('blappy-fird', { seed: 'abc' }, ({ score }) => score === 2);
  while (!lost.outcome) lost.step();

  test('cannot go on past its outcome, hide its work or hold inputs that were not played', () => {
    const { inputs } = readReplay(FIRD);
    assertRefused(verifyReplay(forge(lost.replay(), { ticks: lost.tick + 1 })), 'mismatch');
    assertRefused(verifyReplay(forge(replayOf('bb-tan'), { work: 1 })), 'mismatch');
    assertRefused(verifyReplay(forge(FIRD, { work: 1 })), 'mismatch');
    assertRefused(verifyReplay(forge(FIRD, { inputs: `${inputs}99b` })), 'mismatch');
    assertRefused(verifyReplay(forge(FIRD, { inputs: `${inputs}aa` })), 'mismatch');
    assertRefused(verifyReplay(forge(FIRD, { inputs: `_${inputs}` })), 'mismatch');
  });

  test('does not take its score to another seed', () => {
    assertRefused(verifyReplay(forge(FIRD, { seed: 'xyz' }), { seed: 'xyz' }), 'mismatch');
  });

  test('still needs readable fields', () => {
    for (const fields of [{ inputs: '!' }, { ticks: -1 }, { ticks: 0.5 }, { settings: [] }]) {
      assertRefused(verifyReplay(forge(FIRD, fields)), 'malformed');
    }
    assertRefused(verifyReplay(seal('1.blappy-fird.1')), 'malformed');
  });

  test('is refused for a format, game, revision or setting that this release does not have', () => {
    assertRefused(verifyReplay(seal('2.blappy-fird.whatever')), 'format', /format 2, from a newer release/);
    assertRefused(verifyReplay(forge(FIRD, { game: 'pong' })), 'game', /no game "pong"/);
    assertRefused(verifyReplay(forge(FIRD, { game: 'constructor' })), 'game');
    assertRefused(verifyReplay(forge(FIRD, { revision: 99 })), 'revision', /revision 99/);
    assertRefused(verifyReplay(forge(FIRD, { settings: { gravity: 0 } })), 'settings', /"gravity"/);
    assertRefused(verifyReplay(forge(FIRD, { settings: { speed: 0.1 } })), 'settings', /^speed takes/);
    assertRefused(verifyReplay(forge(replayOf('python-birds'), { settings: { level: {} } })), 'level', /birds/);
  });
});

describe('what is expected', () => {
  test('holds a replay to its game and seed', () => {
    assertRefused(verifyReplay(FIRD, { game: 'the-runner' }), 'game', /of blappy-fird, not the-runner/);
    assertRefused(verifyReplay(FIRD, { seed: 'ABC' }), 'seed', /"abc", not "ABC"/);
    assert.ok(verifyReplay(FIRD, { game: 'Blappy-Fird', seed: ' abc' }).valid);
    assert.ok(verifyReplay(replayOf('blappy-fird', { seed: '42' }), { seed: 42 }).valid);
  });

  test('demands the newest revision, unless it names one or any', () => {
    for (const game of ['the-runner', 'bb-tan', 'earth-chase']) {
      const [old, newest] = [{ revision: 1 }, {}].map((options) =>
        createRun(game, { seed: 'abc', ...options }).replay(),
      );
      for (const expected of [{ game, seed: 'abc' }, {}]) {
        assertRefused(verifyReplay(old, expected), 'revision', /revision 1 of the rules, not [23]/);
        assert.ok(verifyReplay(newest, expected).valid);
      }
      for (const revision of [1, 'any', ' ANY ']) assert.ok(verifyReplay(old, { game, revision }).valid);
      assert.ok(verifyReplay(newest, { game, revision: 'any' }).valid);
      assert.ok(verifyReplay(old).valid);
    }
  });

  const changes = [
    ['blappy-fird', 'difficulty', 'easy'],
    ['the-runner', 'speed', 0.5],
    ['bb-tan', 'balls', 50],
    ['bb-tan', 'blockChance', 0],
    ['earth-chase', 'chaserSpeed', 0],
    ['earth-chase', 'players', 2],
    ['python-birds', 'level', 2],
    ['python-birds', 'level', HOME_MADE],
  ];
  for (const [game, name, value] of changes) {
    test(`takes ${name} ${JSON.stringify(value)} only where it names it`, () => {
      const text = replayOf(game, { [name]: value });
      const named = { game, [name]: JSON.stringify(value) };
      assert.ok(verifyReplay(text).valid && verifyReplay(text, named).valid);
      for (const expected of [{}, { game, seed: 'abc' }, { [name]: undefined }]) {
        assertRefused(verifyReplay(text, expected), 'settings', new RegExp(name));
      }
      assertRefused(verifyReplay(replayOf(game), named), 'settings', new RegExp(name));
    });
  }

  test('tells one home-made level from another', () => {
    const text = replayOf('python-birds', { level: HOME_MADE });
    assertRefused(verifyReplay(text, { level: { ...HOME_MADE, pigs: [[3, 3.5]] } }), 'settings');
  });

  test('never takes a seed or game that is named but empty for any', () => {
    for (const nothing of [undefined, null, '', ' ', '""']) {
      assertRefused(verifyReplay(FIRD, { seed: nothing }), 'seed', /leave it out/);
      assertRefused(verifyReplay(forge(FIRD, { seed: '', ticks: 0, inputs: '' }), { seed: nothing }), 'seed');
      assertRefused(verifyReplay(FIRD, { game: nothing }), 'game');
    }
  });

  test('refuses every replay when it is itself mistaken', () => {
    for (const expected of [null, 'abc', 0, [], () => {}]) {
      assertRefused(verifyReplay(FIRD, expected), 'settings', /must be a plain object/);
    }
    assertRefused(verifyReplay(FIRD, { goal: 5 }), 'settings', /no setting "goal"/);
    assertRefused(verifyReplay(FIRD, { difficulty: 'medium' }), 'settings', /^difficulty takes/);
  });

  test('cannot pass for an empty object by being a promise or a map', () => {
    const expected = { seed: 'xyz' };
    for (const other of [Promise.resolve(expected), new Map(Object.entries(expected)), new URLSearchParams(expected)]) {
      assertRefused(verifyReplay(FIRD, other), 'settings', /must be a plain object/);
    }
  });

  test('cannot make it throw', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const throwing = (thrown) =>
      Object.defineProperty({}, 'seed', { enumerable: true, get: () => assert.fail(thrown) });
    const throwingBare = {
      get seed() {
        throw Object.create(null);
      },
    };
    for (const expected of [proxy, throwing('no seed'), throwingBare, { seed: proxy }]) {
      assert.equal(verifyReplay(FIRD, expected).valid, false);
    }
    assert.equal(verifyReplay(proxy).valid, false);
  });
});
