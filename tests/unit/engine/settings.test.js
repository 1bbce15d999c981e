import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readSettings, writeSettings, baseSettings, wholeNumberIn, numberIn } from '../../../src/engine/settings.ts';
import { createRun } from '../../../src/rules.ts';

const READERS = { ...baseSettings, balls: wholeNumberIn(1, 10_000, 1), chance: numberIn(0, 1, null) };
const read = (raw) => readSettings(READERS, raw);

describe('settings as people type them', () => {
  const forms = [
    ['difficulty', 'hard', ['hard', 'Hard ', ' HARD\r\n', '\ufeffhard', '“hard”', "'hard'", '« hard »', '\u00a0hard']],
    ['speed', 1.5, [1.5, '1.5', '1,5', ' 1.50 ', '+1.5', '“1,5”', '”1.5″', '15e-1']],
    ['speed', 0.5, ['.5', ',5', '0,5']],
    ['balls', 1000, [1000, '1000', '1,000', '1.000', '1 000', '1\u202f000', '1000.0', '1e3']],
    ['chance', 0, [0, -0, '0', '-0', '0,0']],
    ['difficulty', 'normal', [undefined, null, '', '  ', '""']],
    ['chance', null, [undefined, null, '']],
  ];
  for (const [name, value, raws] of forms) {
    test(`${name} is ${value}`, () => {
      for (const raw of raws) assert.equal(read({ [name]: raw })[name], value, JSON.stringify(raw));
    });
  }
});

describe('a bad setting', () => {
  const refusals = {
    'difficulty takes normal, easy, hard': ['harder', 1, true, ['hard'], {}, () => 'hard', Symbol('hard')],
    'speed takes a number from 0.5 to 2': [0.49, 2.01, '1x', '1,5,0', '0x1', NaN, Infinity, '1e999', true, [1]],
    'balls takes a whole number from 1 to 10000': [0, -1, 1.5, '1,5', 10_001, '10,001', '1,00,0', 'many'],
  };
  for (const [sentence, raws] of Object.entries(refusals)) {
    test(`is told that ${sentence}`, () => {
      const error = { name: 'ArcadeError', code: 'settings', message: new RegExp(`^${sentence}, not .`) };
      for (const raw of raws) assert.throws(() => read({ [sentence.split(' ')[0]]: raw }), error);
    });
  }

  test('is cut short in the message', () => {
    assert.throws(
      () => read({ speed: 'x'.repeat(1e6) }),
      ({ message }) => message.length < 100,
    );
  });

  test('with an unknown name is told the known ones', () => {
    for (const name of ['dificulty', 'constructor', '__proto__']) {
      const message = `There is no setting "${name}". The settings are difficulty, speed, balls, chance.`;
      assert.throws(() => read({ [name]: 'hard' }), { code: 'settings', message });
    }
  });
});

test('equal settings are written as equal text, without the defaults', () => {
  const write = (raw) => writeSettings(READERS, read(raw));
  assert.equal(write({ difficulty: 'Normal', speed: '1,0' }), '{}');
  assert.equal(write({ speed: '1,5', chance: 0, balls: '1 000' }), '{"balls":1000,"chance":0,"speed":1.5}');
});

describe('createRun', () => {
  test('starts at tick 0, with the settings read', () => {
    const { tick, score, outcome, seed, settings } = createRun(' Blappy-Fird', { seed: ' abc ', difficulty: 'Hard' });
    assert.deepEqual([tick, score, outcome, seed], [0, 0, null, 'abc']);
    assert.deepEqual(settings, { difficulty: 'hard', speed: 1 });
  });

  test('draws a fresh seed where there is none', () => {
    const runs = [undefined, null, {}, { seed: '' }, { seed: null }].map((options) => createRun('bb-tan', options));
    assert.equal(new Set(runs.map(({ seed }) => seed)).size, runs.length);
    assert.equal(createRun('bb-tan', { seed: 0 }).seed, '0');
  });

  test("resolves daily to today's seed", (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2031-05-06T12:00') });
    assert.equal(createRun('the-runner', { seed: 'daily' }).seed, 'daily-2031-05-06');
  });

  test('names the cause of a refusal', () => {
    const refusals = [
      [['pong'], 'game', /no game "pong".*blappy-fird, the-runner, python-birds, bb-tan, earth-chase/],
      [['constructor'], 'game', /no game/],
      [[], 'game', /no game "undefined"/],
      [['bb-tan', 'abc'], 'settings', /must be a plain object/],
      [['bb-tan', { seed: {} }], 'settings', /^seed takes text/],
      [['bb-tan', { seed: 'x'.repeat(513) }], 'settings', /up to 512 characters/],
      [['bb-tan', { 'block-chance': 1 }], 'settings', /no setting "block-chance".*blockChance/],
      [['python-birds', { level: 99 }], 'level', /^level takes a number from 1 to 36/],
    ];
    for (const [call, code, message] of refusals) assert.throws(() => createRun(...call), { code, message });
  });
});
