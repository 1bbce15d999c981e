import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { ArcadeError } from '../../../src/engine/error.ts';
import { cleanSaveText, readSaveFile, writeSaveFile } from '../../../src/saves/file.ts';
import { EMPTY_SAVE, mergeSaves, readRecord } from '../../../src/saves/record.ts';
import { RELEASED } from '../../support/released.js';

const CODES = ['save-damaged', 'save-game', 'save-newer', 'save-size'];
const fileOf = (tag) => readFileSync(new URL(`../../fixtures/saves/${tag}.json`, import.meta.url), 'utf8');
const read = (tag, text) => readSaveFile(tag, cleanSaveText(text));
const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 8, numRuns });

/** Either the reader's own error, or a save that the element can rely on and that survives another round. */
function assertRefusedOrSound(tag, reading) {
  let save;
  try {
    save = reading();
  } catch (error) {
    assert.ok(error instanceof ArcadeError && CODES.includes(error.code), error);
    assert.ok(error.message.length < 300, error.message);
    return;
  }
  const counts = [
    ...Object.values(save.bests).map(({ score }) => score),
    ...Object.values(save.progress),
    ...Object.values(save.runs).map(({ at }) => at),
  ];
  for (const count of counts) assert.ok(Number.isFinite(count) && count >= 0, `${count}`);
  const { speed = 1, keys = '', muted = false } = save.choices;
  assert.ok(speed >= 0.5 && speed <= 2 && typeof keys === 'string' && typeof muted === 'boolean');
  const text = writeSaveFile(tag, save);
  assert.deepEqual(JSON.parse(writeSaveFile(tag, readRecord(tag, JSON.parse(text)))), JSON.parse(text));
}

/** The path of every value in a record. */
function pathsIn(value, path = []) {
  const children = typeof value === 'object' ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

for (const tag of RELEASED) {
  test(`the stored ${tag} save reads the same however it was saved`, () => {
    const clean = fileOf(tag).trim();
    const pretty = JSON.stringify(JSON.parse(clean), null, '\t');
    const bytesOf = (text, encoding) => Buffer.from(`\ufeff${text}`, encoding);
    const forms = {
      'a byte order mark': `\ufeff${clean}`,
      'that mark read as Latin-1': bytesOf(clean, 'utf8').toString('latin1'),
      'UTF-16 read as UTF-8': bytesOf(pretty, 'utf16le').toString(),
      'big-endian UTF-16 read as UTF-8': bytesOf(pretty, 'utf16le').swap16().toString(),
      CRLF: `${pretty}\n`.replaceAll('\n', '\r\n'),
      'blank lines': `\n \n${clean}\n\n`,
      'a no-break space at the end': `${clean}\u00a0`,
      're-encoded by PHP': clean.replace(/:\{\}/g, ':[]'),
      'a field from a later release': clean.replace('{', '{"badges":[1],'),
    };
    assert.ok(Object.keys(read(tag, clean).bests).length);
    for (const [name, text] of Object.entries(forms)) assert.deepEqual(read(tag, text), read(tag, clean), name);
  });

  test(`the ${tag} save is refused by name by every other game`, () => {
    for (const other of RELEASED.filter((other) => other !== tag)) {
      assert.throws(() => read(other, fileOf(tag)), { code: 'save-game', message: new RegExp(`${tag}.*${other}`) });
    }
  });

  test(`a ${tag} save that is cut anywhere is refused`, () => {
    const text = fileOf(tag).trim();
    for (let end = 0; end < text.length; end++) {
      assert.throws(() => read(tag, text.slice(0, end)), { code: 'save-damaged' });
    }
  });

  test(`the reader of ${tag} saves survives any value in any place`, () => {
    const record = JSON.parse(fileOf(tag));
    const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withNullPrototype: true });
    const odd = fc.constantFrom(
      NaN,
      -1,
      1e308,
      '1e999',
      '',
      null,
      [],
      'x'.repeat(1000),
      JSON.parse('{"__proto__":{}}'),
    );
    check(400, fc.constantFrom(...pathsIn(record)), fc.oneof(anything, odd), (path, value) => {
      const copy = structuredClone(record);
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
      const text = JSON.stringify(copy, (_, each) => (typeof each === 'bigint' ? Number(each) : each));
      assertRefusedOrSound(tag, () => readRecord(tag, copy));
      assertRefusedOrSound(tag, () => read(tag, text));
    });
  });
}

test('a save is refused past its size limit, and deep nesting within it is only damage', () => {
  const [tag] = RELEASED;
  assert.doesNotThrow(() => read(tag, fileOf(tag).padEnd(5_000_000)));
  assert.throws(() => read(tag, fileOf(tag).padEnd(5_000_001)), { code: 'save-size', message: /5000000/ });
  assert.throws(() => read(tag, '['.repeat(100_000) + ']'.repeat(100_000)), { code: 'save-damaged' });
});

test('JSON that is no save is called damaged, and not the save of another game', () => {
  for (const text of ['{}', '[]', 'null', '"text"', '{"format":1}']) {
    assert.throws(() => read(RELEASED[0], text), { code: 'save-damaged' }, text);
  }
});

test('a run takes no cached state from a file', () => {
  const [tag] = RELEASED;
  const forged = fileOf(tag).replaceAll('"at"', '"state":"{}","check":"abc","at"');
  assert.notEqual(forged, fileOf(tag));
  assert.deepEqual(read(tag, forged), read(tag, fileOf(tag)));
});

test('merging keeps the highest of everything, in any order and however often', () => {
  const table = (value) =>
    fc.dictionary(fc.constantFrom('a', 'b', 'c', 'constructor'), value, { noNullPrototype: true });
  const anySave = fc.record({
    bests: table(fc.nat(9).map((score) => ({ score }))),
    progress: table(fc.nat(3)),
    runs: table(fc.nat(9).map((at) => ({ at, replay: `run ${at}` }))),
  });
  const mergeAll = (saves) => saves.reduce((merged, save) => mergeSaves(merged, save), EMPTY_SAVE);
  const RANKS = { bests: (best) => best.score, progress: (count) => count, runs: (run) => run.at };
  check(300, fc.array(anySave, { maxLength: 4 }), (saves) => {
    const merged = mergeAll(saves);
    assert.deepEqual(mergeAll([...saves, ...saves].reverse()), merged);
    for (const [name, rank] of Object.entries(RANKS)) {
      for (const [key, value] of saves.flatMap((save) => Object.entries(save[name]))) {
        assert.ok(rank(merged[name][key]) >= rank(value));
      }
    }
  });
});
