import assert from 'node:assert/strict';
import { test } from 'node:test';
import { challengeIn, shareReader, withChallenge } from '../../../src/element/page/challenge-link.ts';
import { readSetting } from '../../../src/engine/settings.ts';

test("a challenge replaces the last one, and leaves the rest of the page's address as it is", () => {
  const cases = {
    '/play': '/play#beat=new',
    '/play?a=b%20c#beat=old': '/play?a=b%20c#beat=new',
    '/embed.html#game=the-runner&--arcade-sky=red&beat=old': '/embed.html#game=the-runner&--arcade-sky=red&beat=new',
    '/app?beat=old#/games/1': '/app?beat=new#/games/1',
    '/post?p=7#game': '/post?p=7&beat=new#game',
  };
  for (const [before, after] of Object.entries(cases)) {
    const link = withChallenge(new URL(before, 'https://shop.test'), 'new');
    assert.deepEqual([link, challengeIn(link)], [`https://shop.test${after}`, 'new']);
  }
  assert.equal(withChallenge(new URL('https://shop.test/#beat=old')), 'https://shop.test/');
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
