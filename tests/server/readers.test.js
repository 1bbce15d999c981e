// What owners and players type or save.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCouponList } from '../../integrations/server/src/admin/coupon-list.ts';
import { readConfig } from '../../integrations/server/src/config.ts';
import { addressKey } from '../../integrations/server/src/http/address.ts';
import { checkName, tidyName } from '../../integrations/server/src/names.ts';

const nameOf = (raw) => checkName(tidyName(raw));

test('a name takes any script and emoji, up to 24 characters as a reader counts them', () => {
  const england = '\u{1F3F4}\u{E0067}\u{E0062}\u{E0065}\u{E006E}\u{E0067}\u{E007F}';
  const scripts = ['李小龍', 'محمد', 'علی\u200Cرضا', 'ශ්\u200Dරී', 'प्रिया', 'ကျော်', 'Nguyễn', '葛\u{E0100}', "O'Neil"];
  const emoji = ['👨‍👩‍👧‍👦', '🇧🇷', england, '❤️‍🔥', '👩🏽‍🚀', '1️⃣', 'é'].map((one) => one.repeat(24));
  for (const text of [...scripts, ...emoji]) assert.deepEqual(nameOf(text), { text, doubtful: false });
  for (const text of emoji) assert.throws(() => nameOf(`${text}a`), /up to 24/);
  assert.equal(nameOf('\uFEFF Zoe\u0308\u00A0 K\r\n').text, 'Zoë K');
});

test('a name has no control or invisible character', () => {
  const unseen = [
    '\0',
    '\n',
    '\t',
    '\u200B',
    '\u200D',
    '\u202E',
    '\u2066',
    '\u00AD',
    '\u3164',
    '\u2800',
    '\u2028',
    '\uFE0F',
  ];
  for (const character of [...unseen, '\u{E0041}', '\uD800', '\u0301'.repeat(9)]) {
    assert.throws(() => nameOf(`a${character}b`), /invisible/, JSON.stringify(character));
  }
});

test('an insult is refused, and one inside a longer word is left to the owner', () => {
  for (const name of ['fuck', 'FUCK you', 'sh1t', 'ｆｕｃｋ'])
    assert.throws(() => nameOf(name), { code: 'name-offensive' }, name);
  assert.equal(nameOf('xfuckx').doubtful, true);
  assert.equal(nameOf('Player 455').doubtful, false);
  for (const name of ['Scunthorpe', 'Yamashita', 'Hancock', 'Cassandra', 'Dickens'])
    assert.equal(nameOf(name).text, name);
});

test('coupons read alike however the list was saved', () => {
  for (const text of [
    'A-1\n007',
    '\uFEFF A-1 \r\n\r\n007\r\n',
    'A-1\r007',
    'A-1, 007',
    '```\nA-1\n007\n```',
    'code,value\nA-1,5\n007,5\nTotal,10',
    '"A-1"; "007"',
    'A-1,,\n007,,\n,,',
    'Coupon Code\nA-1\n007',
    'sep=;\r\nWert;Gutscheincode\r\n5,5;A-1\r\n10;007',
    'Spring campaign\n\nCoupon\tCode\tValue\nSpring\tA-1\t5\nSpring\t007\t5',
    'code,note\nA-1,"five; or, six"\ncode,note\n007,',
  ]) {
    assert.deepEqual(readCouponList(text), ['A-1', '007'], JSON.stringify(text));
  }
});

test('a list of coupons that is unclear or damaged is refused with the cause', () => {
  for (const [text, cause] of [
    [' \n', /no coupon/],
    ['code\n', /no coupon/],
    ['A-1,5\nA-2,5', /several columns/],
    ['A\0-\0', /UTF-8/],
    ['"A-1\nA-2', /cannot be read/],
    ['1.23457E+11', /rounded/],
    ['x'.repeat(201), /200 characters/],
  ]) {
    assert.throws(() => readCouponList(text), cause);
  }
});

test('a mistake in the boards names its field', () => {
  const withBoard = (fields) => ({ boards: { spring: { game: 'blappy-fird', ...fields } } });
  for (const [config, message] of [
    [{ boards: { spring: {} } }, 'boards.spring.game is required'],
    [withBoard({ game: 'tetris' }), 'boards.spring.game takes one of blappy-fird'],
    [withBoard({ timezone: 'UTC' }), 'boards.spring.timezone is not a field'],
    [withBoard({ timeZone: 'Berlin' }), 'boards.spring.timeZone takes a time zone'],
    [withBoard({ period: 'daily' }), 'boards.spring.period takes one of all, day, week, month'],
    [withBoard({ opens: '2027-02-30' }), 'boards.spring.opens takes a date'],
    [withBoard({ opens: '01/03/2027' }), 'boards.spring.opens takes a date'],
    [withBoard({ opens: '2027-03-02', closes: '2027-03-01' }), 'boards.spring.closes is not after opens'],
    [withBoard({ tries: 0 }), 'boards.spring.tries takes a whole number'],
    [withBoard({ goal: 'ten' }), 'boards.spring.goal takes a whole number'],
    [withBoard({ fields: 'email' }), 'boards.spring.fields takes a list'],
    [withBoard({ tokenSecret: 'short' }), 'boards.spring.tokenSecret takes text of at least 32 characters.'],
    [withBoard({ settings: { difficulty: 'evil' } }), 'boards.spring.settings: difficulty takes'],
    [withBoard({ settings: { seed: 'a' } }), 'boards.spring.settings: There is no setting "seed"'],
    [{ ...withBoard(), origins: ['shop.example'] }, 'origins.0 takes an origin'],
    [{ boards: { 'a/b': { game: 'bb-tan' } } }, 'boards.a/b is not an id'],
    [{ boards: [] }, 'boards takes an object'],
    [{ boards: {} }, 'boards needs a board'],
  ]) {
    assert.throws(
      () => readConfig(config),
      (error) => error.message.includes(message),
      message,
    );
  }
  const { game, period, tries } = readConfig(withBoard({ game: ' BB-Tan ', period: 'Day', tries: '3' })).boards.spring;
  assert.deepEqual([game, period, tries], ['bb-tan', 'day', 3]);
});

test('an address is what the last trusted proxy saw, and an IPv6 household is one', () => {
  assert.equal(addressKey('192.0.2.1', '198.51.100.9', 0), '192.0.2.1');
  assert.equal(addressKey('192.0.2.1', 'forged, 198.51.100.9:443', 1), '198.51.100.9');
  assert.equal(addressKey('::ffff:192.0.2.1', undefined, 1), '192.0.2.1');
  assert.equal(addressKey('2001:db8::1', undefined, 0), addressKey('192.0.2.1', '[2001:DB8:0:0:5::2]:80', 1));
  assert.notEqual(addressKey('2001:db8::1', undefined, 0), addressKey('2001:db8:0:1::1', undefined, 0));
});
