import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { ArcadeError } from '../../../../src/engine/error.ts';
import { Run } from '../../../../src/engine/run.ts';
import { verify } from '../../../../src/engine/verify.ts';
import { pythonBirdsRules as rules } from '../../../../src/games/python-birds/rules/index.ts';
import { readLevels, shareCode } from '../../../../src/games/python-birds/rules/level.ts';

const saved = readFileSync(new URL('../../../fixtures/python-birds/level.json', import.meta.url), 'utf8');
const clean = JSON.parse(saved);
const plain = { ...clean, name: 'Hill' };
const typed = JSON.stringify(plain, null, 1);
const changed = (fields) => ({ ...plain, ...fields });

describe('the Python Birds level reader', () => {
  it('needs only birds and pigs', () => {
    const [level] = readLevels('{"birds":[["red",3,3]],"pigs":[[78,1]]}');
    assert.deepEqual(level, {
      format: 1,
      name: '',
      interval: 1,
      birds: [['red', 3, 3]],
      pigs: [[78, 1]],
      obstacles: [],
    });
  });

  it('keeps a name as it is, through repairs too', () => {
    assert.deepEqual(readLevels(saved.replace(/\]\s*\}\s*$/, '],}')), [clean]);
    for (const name of ['"a" and "b"', '<b>//,]</b>']) assert.equal(readLevels(changed({ name }))[0].name, name);
  });

  it('reads a list, and a share code of either', () => {
    assert.deepEqual(readLevels(`[${saved},${typed},]`), [clean, plain]);
    assert.match(shareCode([clean, plain]), /^[\w-]+$/);
    assert.deepEqual(readLevels(shareCode([clean, plain])), [clean, plain]);
    assert.deepEqual(readLevels(` \u201c${shareCode(clean).replace(/.{60}/g, '$&\r\n')}\u201d`), [clean]);
  });

  const forms = {
    'a BOM and CRLF': `\ufeff${typed.replaceAll('\n', '\r\n')}\r\n`,
    'other letter case': typed.toUpperCase().replace('HILL', 'Hill'),
    'numbers as strings': typed.replace(/-?[\d.]+/g, '" $& "'),
    'decimal commas': typed.replace(/(\d+)\.(\d)/g, '"$1,$2"'),
    'curly quotes': typed.replace(/"(\w+)"/g, '\u201c$1\u201d'),
    'German quotes': typed.replace(/"(\w+)"/g, '\u201e$1\u201c'),
    'French quotes': typed.replace(/"(\w+)"/g, '\u00ab\u00a0$1\u00a0\u00bb'),
    'single quotes': typed.replaceAll('"', "'"),
    'no quotes': typed.replaceAll('"', ''),
    'trailing commas': typed.replace(/\s*[\]}]/g, ',$&'),
    'no-break spaces and a minus sign': typed.replaceAll(' ', '\u00a0').replace('-', '\u2212'),
    'line comments': typed.replaceAll('\n', ' // "so", \n'),
    'a crate by name': changed({ obstacles: [[31, 10, 'Crate'], plain.obstacles[1]] }),
  };
  for (const [form, raw] of Object.entries(forms))
    it(`reads ${form}`, () => assert.deepEqual(readLevels(raw), [plain]));

  const faults = [
    [changed({ pigs: [] }), 'level.pigs needs at least one pig.'],
    [{ pigs: [[1, 1]] }, 'level.birds needs at least one bird.'],
    [
      changed({ birds: [['green', 3, 3]] }),
      'level.birds[0] kind takes red, yellow, split, drill, bounce, not "green".',
    ],
    [changed({ birds: [['red', 3, 0]] }), 'level.birds[0] y takes a number from 0.01 to 1000, not "0".'],
    [changed({ pigs: [['far', 1]] }), 'level.pigs[0] x takes a number from -1000 to 1000, not "far".'],
    [changed({ pigs: [78, 1] }), 'level.pigs[0] must be [x, y].'],
    ['{"birds":[["red",3,3]],"pigs":[[78,5,1]]}', 'level.pigs[0] must be [x, y].'],
    [
      changed({ obstacles: [[1, 1, 'ice']] }),
      'level.obstacles[0] material takes crate, stone, bomb, spring, not "ice".',
    ],
    [changed({ obstacles: 'none' }), 'level.obstacles must be a list, not "none".'],
    [changed({ obstacles: Array(998).fill([1, 1]) }), 'level is over the size limit of 1000 actors.'],
    [changed({ interval: 0 }), 'level.interval takes a number from 0.1 to 100, not "0".'],
    [changed({ name: 'n'.repeat(101) }), 'level.name takes text of up to 100 characters'],
    [changed({ format: 2, wind: 3 }), 'level.format is of a newer release.'],
    [changed({ obstacle: [] }), 'level has no field "obstacle".'],
    [[plain, changed({ pigs: null })], 'level[1].pigs needs at least one pig.'],
    [Array(101).fill(plain), 'level is over the size limit of 100 levels.'],
    ['[]', 'level needs at least one level.'],
    [' '.repeat(1_000_001), 'level is over the size limit of 1000000 characters.'],
    [typed.slice(0, 70), 'level is not JSON: '],
    ['<!doctype html>', 'level is not JSON: '],
    [shareCode(plain).slice(0, -9), 'level is neither JSON nor a whole share code'],
  ];
  for (const [raw, start] of faults) {
    it(`refuses: ${start}`, () => {
      assert.throws(
        () => readLevels(raw),
        ({ code, message }) => code === 'level' && (message.startsWith(start) || assert.fail(message)),
      );
    });
  }

  it('takes exactly 1,000 actors', () => {
    assert.equal(readLevels(changed({ obstacles: Array(997).fill([1, 1]) }))[0].obstacles.length, 997);
  });

  it('gives a run one level, and tells it from the campaign in a replay', () => {
    for (const level of [0, 37, 1.5, [plain, plain]])
      assert.throws(() => new Run(rules, 'a', { level }), { code: 'level' });
    const replay = new Run(rules, 'a', { level: saved }).replay();
    const expecting = (settings) =>
      verify(
        replay,
        () => rules,
        () => ({ settings }),
      );
    assert.equal(expecting({ level: shareCode(clean) }).valid, true);
    assert.equal(expecting({}).reason, 'settings');
  });
});

describe('the Python Birds level reader, fuzzed', () => {
  const SEEDED = { seed: 6, numRuns: 2000 };
  let accepted = 0;

  function readsOrRefuses(raw) {
    let levels;
    try {
      levels = readLevels(raw);
    } catch (error) {
      assert.ok(error instanceof ArcadeError && error.code === 'level' && error.message.length < 400, error);
      return;
    }
    accepted++;
    assert.deepEqual(readLevels(shareCode(levels)), levels);
    new Run(rules, 'a', { level: levels[0] }).step({ launch: 45 });
  }

  it('reads or refuses damaged text', () => {
    const mark = fc.constantFrom(...'"\'\u201c\u201d\\/,:[]{}-.e09 \n\ud800', '');
    const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(3), mark), { maxLength: 4 });
    const damage = (text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut);
    const texts = fc.tuple(fc.constantFrom(saved, shareCode(clean), typed.replaceAll('"', '\u201d')), edits);
    fc.assert(
      fc.property(
        texts.map(([text, list]) => list.reduce(damage, text)),
        readsOrRefuses,
      ),
      SEEDED,
    );
    assert.ok(accepted > 100 && accepted < SEEDED.numRuns - 100);
  });

  it('reads or refuses any value in any field', () => {
    const value = fc.anything({ withNullPrototype: true, withBigInt: true, withSparseArray: true, maxDepth: 2 });
    const field = fc.constantFrom(...Object.keys(plain), '__proto__');
    const level = fc.tuple(field, fc.oneof(value, fc.array(fc.array(value, { maxLength: 3 }))));
    fc.assert(
      fc.property(
        fc.oneof(
          value,
          level.map(([name, raw]) => changed({ [name]: raw })),
        ),
        readsOrRefuses,
      ),
      SEEDED,
    );
  });

  it('gets through the longest text made of any one awkward piece', { timeout: 60_000 }, () => {
    for (const piece of ['[', '"\\', '\\"', '\u201e', "'", ', ', ' ', '/', 'a', '1', '{"a":']) {
      readsOrRefuses(`{${piece.repeat(999_000 / piece.length)}!`);
      readsOrRefuses(`{"birds":[["red","${piece.repeat(990_000 / piece.length)}x",1]]}`);
    }
  });
});
