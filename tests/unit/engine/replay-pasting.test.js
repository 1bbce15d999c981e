import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRun, verifyReplay } from '../../../src/rules.ts';

test('a replay out of an email, a link or a spreadsheet reads as meant', () => {
  const run = createRun('blappy-fird', { seed: 'abc' });
  while (!run.outcome) run.step({ hop: run.state.bird.y > 250 });
  const replay = run.replay();
  const brokenBy = (sign) => replay.replace(/.{10}/g, `$&${sign}`);
  const forms = [
    ...[`${replay}.`, `${replay},`, `<${replay}>`, `(${replay}).`, `'${replay}`, `#${replay}`],
    ...[replay.replaceAll('.', '%2E').replaceAll('-', '%2d'), `%3C${replay}%3E%0D%0A`],
    ...['\u200b', '\u00ad', '\u2060', '\u200e'].map(brokenBy),
  ];
  assert.ok(verifyReplay(replay).valid);
  for (const form of forms) assert.deepEqual(verifyReplay(form), verifyReplay(replay), form);
  assert.equal(verifyReplay(`${replay}%`.replace('.1.', '.%zz1.')).reason, 'checksum');
});
