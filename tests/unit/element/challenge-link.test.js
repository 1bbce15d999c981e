import assert from 'node:assert/strict';
import { test } from 'node:test';
import { challengeIn, sharedLink, shareReader, targetIn } from '../../../src/element/page/challenge-link.ts';
import { readSetting } from '../../../src/engine/settings.ts';

test("a challenge replaces the last one, and leaves the rest of the page's address as it is", () => {
  const cases = {
    '/play': '/play#beat=1.the-runner.new',
    '/play?a=b%20c#beat=old': '/play?a=b%20c#beat=1.the-runner.new',
    '/embed.html#game=the-runner&--arcade-sky=red&beat=old':
      '/embed.html#game=the-runner&--arcade-sky=red&beat=1.the-runner.new',
    '/app?beat=old#/games/1': '/app?beat=1.the-runner.new#/games/1',
    '/post?p=7#game': '/post?p=7&beat=1.the-runner.new#game',
  };
  for (const [before, after] of Object.entries(cases)) {
    const link = sharedLink(new URL(before, 'https://shop.test'), 'the-runner', '1.the-runner.new');
    assert.deepEqual([link, challengeIn(link)], [`https://shop.test${after}`, '1.the-runner.new']);
    assert.equal(targetIn(link), 'the-runner');
  }
});

test('a link names its game where no replay does, in place of the last name', () => {
  const link = (...more) => sharedLink(new URL('https://shop.test/#arcade=old&beat=old'), ...more);
  assert.equal(link('bb-tan'), 'https://shop.test/#arcade=bb-tan');
  assert.equal(targetIn(link('the-runner.2', '1.the-runner.new')), 'the-runner.2');
  assert.equal(targetIn(`${link('bb-tan')}).`), 'bb-tan');
  assert.equal(targetIn('https://shop.test/#bb-tan'), undefined);
});

test('share takes no value, a switch or a web address', () => {
  const read = (raw) => readSetting('share', shareReader, raw);
  assert.deepEqual([null, '', 'true', true, 'false', ' /play ', 'www.shop.test'].map(read), [
    false,
    true,
    true,
    true,
    false,
    '/play',
    'https://www.shop.test',
  ]);
  for (const bad of ['javascript:alert(1)', 'http://', 'x'.repeat(2001), {}])
    assert.throws(() => read(bad), /share takes/);
});
