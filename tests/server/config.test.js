import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TEXTS } from '../../integrations/server/src/page/texts.ts';
import { LANGUAGES } from '../../scripts/build/languages.ts';
import { readConfig } from '../../integrations/server/src/config.ts';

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
    [withBoard({ couponsPerAddress: -1 }), 'boards.spring.couponsPerAddress takes a whole number'],
    [withBoard({ fields: 'email' }), 'boards.spring.fields takes a list'],
    [withBoard({ tokenSecret: 'short' }), 'boards.spring.tokenSecret takes text of at least 32 characters.'],
    [withBoard({ settings: { difficulty: 'evil' } }), 'boards.spring.settings: difficulty takes'],
    [withBoard({ settings: { seed: 'a' } }), 'boards.spring.settings: There is no setting "seed"'],
    [{ ...withBoard(), origins: ['shop.example'] }, 'origins.0 takes an origin'],
    [{ boards: { 'a/b': { game: 'bb-tan' } } }, 'boards.a/b is not an id'],
    [{ boards: [] }, 'boards takes an object'],
    [withBoard({ origins: ['https://a;sandbox'] }), 'boards.spring.origins.0 takes an origin'],
    [withBoard({ title: 'x'.repeat(121) }), 'boards.spring.title takes up to 120 characters, not 121'],
    [withBoard({ prize: 'a\0b' }), 'boards.spring.prize takes text with no control character'],
    [withBoard({ terms: 'http://shop.example' }), 'boards.spring.terms takes an address that starts with https://'],
    [withBoard({ privacy: 'javascript:f()' }), 'boards.spring.privacy takes an address that starts with https://'],
    [withBoard({ lang: 'nl' }), 'boards.spring.lang takes one of en, ar, de'],
    [withBoard({ sharedCoupon: 'A' }), 'boards.spring.goal is needed'],
    [withBoard({ fields: [{ type: 'text' }] }), 'boards.spring.fields.0.name is required'],
    [withBoard({ fields: [null] }), 'boards.spring.fields.0 takes an object'],
    [withBoard({ fields: [{ name: 'a', type: 'file' }] }), 'boards.spring.fields.0.type takes one of text'],
    [withBoard({ fields: [{ name: 'E-Mail', type: 'tel' }] }), 'boards.spring.fields.0.type must be email'],
    [withBoard({ fields: ['a', { name: 'A' }] }), 'boards.spring.fields.1.name is the name of an earlier field'],
    [withBoard({ fields: [{ name: 'a', type: 'consent' }] }), 'boards.spring.fields.0.label needs the words'],
    [withBoard({ fields: [{ name: 'a', type: 'select' }] }), 'boards.spring.fields.0.options needs at least one'],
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

const lookOf = (look, game = 'blappy-fird') => readConfig({ boards: { spring: { game, look } } }).boards.spring.look;

test('a look takes no markup, event handler, free CSS or rule', () => {
  for (const [name, value] of [
    ['onclick', 'f()'],
    ['style', 'position: fixed'],
    ['a><script', 'x'],
    ['--other', 'red'],
    ['constructor', 'x'],
    ['difficulty', 'easy'],
    ['speed', '0.5'],
    ['seed', 'a'],
    ['storage', 'none'],
    ['snail-src', 'https://shop.example/a.png'],
    ['theme', 'night" onclick="f()'],
    ['--arcade-accent', 'red; background: url(https://shop.example)'],
    ['--arcade-accent', 'url(https://shop.example)'],
    ['--arcade-accent', 'var(--x)'],
    ['--arcade-accent', ['red']],
    ['--arcade-radius', '1px}body{display:none'],
    ['--arcade-font', "a'; color: red; --b: '"],
    ['--arcade-font', '</style>'],
    ['logo-src', 'javascript:f()'],
    ['logo-src', 'data:text/html,<script>f()</script>'],
    ['logo-src', 'data:audio/wav;base64,AAAA'],
    ['logo-src', '../admin'],
    ['sounds', 'hop: javascript:f()'],
    ['sounds', 'roar: https://shop.example/a.mp3'],
    ['share', 'javascript:f()'],
    ['player-frames', 0],
  ]) {
    assert.throws(
      () => lookOf({ [name]: value }),
      (error) => error.message.includes(`boards.spring.look.${name} `),
      `${name}: ${value}`,
    );
  }
  assert.throws(() => lookOf({ 'level-src': 'https://shop.example/a.json' }, 'python-birds'), /no part of the look/);
});

test('a look as people write it reads like the clean form, which reads as itself', () => {
  const clean = {
    theme: 'night',
    muted: 'true',
    share: 'true',
    'player-frames': '4',
    strings: 'play: Los; over: Aus',
    sounds: 'hop: https://shop.example/a.mp3',
    '--arcade-accent': '#ff6347',
    '--arcade-sky': '#e4002b',
    '--arcade-panel': '#00000080',
    '--arcade-radius': '1.5em',
    '--arcade-font': "'Open Sans', serif",
  };
  const typed = {
    Theme: ' Night ',
    muted: '',
    share: true,
    exit: 'NO',
    heading: '',
    'player-frames': 4,
    strings: { play: 'Los', over: 'Aus' },
    sounds: 'HOP: HTTPS://Shop.example/a.mp3;',
    '--arcade-accent': 'Tomato',
    '--arcade-sky': 'E4002B',
    '--arcade-panel': 'rgba(0, 0, 0, 0.5)',
    '--arcade-radius': '1,5 EM',
    '--arcade-font': '"Open Sans", Serif',
  };
  assert.deepEqual([lookOf(typed), lookOf(clean)], [clean, clean]);
});

test("a campaign's page has every language of the games, with the same values in its texts", () => {
  assert.deepEqual(Object.keys(TEXTS).sort(), ['en', ...LANGUAGES].sort());
  const valuesIn = (texts) => Object.entries(texts).map(([key, text]) => [key, text.match(/{\w+}/g)]);
  for (const texts of Object.values(TEXTS)) assert.deepEqual(valuesIn(texts), valuesIn(TEXTS.en));
});
