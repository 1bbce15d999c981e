import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ArcadeError } from '../../../src/engine/error.ts';
import { checksum } from '../../../src/engine/hash.ts';
import { Playback } from '../../../src/engine/playback.ts';
import { readReplay, writeReplay } from '../../../src/engine/replay.ts';
import { resumeSnapshot, takeSnapshot } from '../../../src/engine/snapshot.ts';
import { verifyReplay } from '../../../src/rules.ts';
import { cleanSaveText, readSaveFile, writeSaveFile } from '../../../src/saves/file.ts';
import { EMPTY_SAVE, mergeSaves } from '../../../src/saves/record.ts';
import { CASES } from '../../fixtures/replays/cases.js';
import { playWithBot } from '../../support/bots/index.js';

const RUNS = Object.entries(CASES).flatMap(([game, cases]) =>
  cases.map((settings) => playWithBot(game, { seed: 'fuzz', ...settings }, ({ tick }) => tick === 200)),
);
const REASONS = 'malformed checksum format limit game revision seed settings level mismatch'.split(' ');

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 6, numRuns });
const anyRun = fc.nat(RUNS.length - 1).map((index) => RUNS[index]);
const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true, withDate: true, maxDepth: 2 });
const mark = fc.constantFrom(...'AZaz019-_.. "{}[]:,%\0\ud800é', '', '', '999', '________');
const anyEdits = fc.array(fc.tuple(fc.nat(), fc.nat(2), mark), { minLength: 1, maxLength: 3 });

function edit(text, edits) {
  return edits.reduce((edited, [place, length, added]) => {
    const start = place % (edited.length + 1);
    return edited.slice(0, start) + added + edited.slice(start + length);
  }, text);
}

/** What `read` gives, or undefined if it throws the project's own error. Any other error fails the test. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ArcadeError)) throw error;
  }
}

/** Puts a text through the reader that elements use and through `verifyReplay`, and gives the reason or `valid`. */
function judge({ rules }, text) {
  const run = attempt(() => new Playback(rules, readReplay(text)).finish());
  const { valid, score, reason, message } = verifyReplay(text);
  if (run) assert.deepEqual([valid, score], [true, run.score]);
  if (valid) return 'valid';
  assert.ok(REASONS.includes(reason), reason);
  assert.match(message, /^.{10,300}$/s);
  return reason;
}

test('any value is refused, as the replay or as what is expected', () => {
  check(2000, anyRun, anything, (run, value) => {
    assert.notEqual(judge(run, value), 'valid');
    assert.equal(verifyReplay(run.replay(), { seed: value }).valid, false);
    assert.equal(typeof verifyReplay(run.replay(), value).valid, 'boolean');
  });
});

test('an edited replay is refused, unless the edit changed nothing but spaces, or signs round it', () => {
  check(5000, anyRun, anyEdits, (run, edits) => {
    const text = edit(run.replay(), edits);
    assert.equal(judge(run, text) === 'valid', text.replace(/ |^[\W_]+|[\W_]+$/g, '') === run.replay());
  });
});

test('an edited replay with a repaired checksum gets a verdict', () => {
  const reached = new Set();
  check(5000, anyRun, anyEdits, (run, edits) => {
    const body = edit(run.replay().slice(0, -8), edits);
    reached.add(judge(run, `${body}.${checksum(body)}`));
  });
  for (const result of ['valid', 'malformed', 'game', 'revision', 'mismatch']) assert.ok(reached.has(result), result);
});

test('a well-formed replay with any settings, counts and inputs gets a verdict', () => {
  const names = new Set(RUNS.flatMap(({ settings }) => Object.keys(settings)));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(0, 0.5, 1, 2, 1e4, 'hard', 'lob'));
  const count = fc.oneof(fc.nat(400), fc.constantFrom(3_000_001, 2e8 + 1, 2 ** 53));
  const settings = fc.dictionary(fc.constantFrom(...names, '__proto__'), value, { maxKeys: 2 });
  const inputs = fc.stringMatching(/^([\w-]{0,40}|(\d{0,12}[a-z]){0,12})$/);
  const fields = fc.record({ settings, inputs, seed: fc.string(), ticks: count, work: count }, { requiredKeys: [] });
  const reached = new Set();
  check(5000, anyRun, fields, (run, changes) => {
    reached.add(judge(run, writeReplay({ ...readReplay(run.replay()), ...changes })));
  });
  assert.deepEqual(reached, new Set(['valid', 'limit', 'settings', 'level', 'mismatch']));
});

test('an edited snapshot gives the same run or an error of our own', () => {
  check(2000, anyRun, fc.constantFrom('replay', 'state', 'check'), anyEdits, (run, field, edits) => {
    const snapshot = takeSnapshot(run);
    const resumed = attempt(() => resumeSnapshot(run.rules, { ...snapshot, [field]: edit(snapshot[field], edits) }));
    if (resumed || field !== 'replay') assert.deepEqual(takeSnapshot(resumed), snapshot);
  });
});

test('an edited save file gives a save that can be merged and written, or an error of our own', () => {
  const [run] = RUNS;
  const { game } = run.rules;
  const file = writeSaveFile(game, {
    bests: { '{}': { score: 12, replay: run.replay() } },
    progress: { hello: 3 },
    choices: { muted: true, speed: 0.5, keys: 'hop: KeyX' },
    runs: { scope: { at: 1, replay: run.replay() } },
  });
  const field = fc.constantFrom(...Object.keys(JSON.parse(file)));
  const value = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom('speed', '__proto__', 'a'), fc.jsonValue()));
  const replaced = fc.tuple(field, value).map(([name, raw]) => JSON.stringify({ ...JSON.parse(file), [name]: raw }));
  let read = 0;
  check(
    4000,
    fc.oneof(
      anyEdits.map((edits) => edit(file, edits)),
      replaced,
      anything,
    ),
    (text) => {
      const save = attempt(() => readSaveFile(game, cleanSaveText(text)));
      if (!save) return;
      read++;
      const written = writeSaveFile(game, mergeSaves(EMPTY_SAVE, save));
      assert.equal(writeSaveFile(game, readSaveFile(game, written)), written);
    },
  );
  assert.ok(read > 200, `only ${read} files were readable`);
});
