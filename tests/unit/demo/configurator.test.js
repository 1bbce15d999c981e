import assert from 'node:assert/strict';
import { test } from 'node:test';
import { doubtAbout, withScheme } from '../../../demo/configure/address.ts';
import { attributesOf, declarationsOf, soundsLeftOut } from '../../../demo/configure/design.ts';
import { folderOf } from '../../../demo/configure/download.ts';
import { labelOf } from '../../../demo/configure/labels.ts';
import { looksLikePhoto, mainColors, tintedColor } from '../../../demo/configure/palette.ts';
import { problemsOf } from '../../../demo/configure/problems.ts';

const game = {
  tag: 'a-game',
  title: 'A game',
  attributes: ['sounds', 'share', 'logo-src'].map((name) => ({ name, kind: 'text' })),
  properties: [],
  sounds: ['hop', 'score'],
  scripts: { en: { file: 'a-game.js' } },
};
const designWith = (more) => ({ game, typed: {}, files: {}, folder: 'https://site.test/', darkPage: false, ...more });
const fileOf = (text, extension) => ({ url: `data:application/octet-stream;base64,${btoa(text)}`, extension });

test('a doubtful script address is flagged with what was meant, and a good one is not', () => {
  for (const [typed, meant] of [
    ['www.site.test/games', 'https://www.site.test/games'],
    [' Bäckerei.test ', 'https://Bäckerei.test'],
    ['localhost:8080/games', 'https://localhost:8080/games'],
    ['https://site.test/games/bb-tan.js', 'https://site.test/games/'],
    ['/games/Embed.HTML', '/games/'],
    ['https//site.test', 'https://site.test'],
    ['https:/site.test', 'https://site.test'],
    ['http://site.test/', 'https://site.test/'],
    ['/games/?v=2', '/games/'],
    ['C:\\games', undefined],
  ]) {
    assert.equal(doubtAbout(typed).meant, meant, typed);
  }
  for (const good of ['', '.', '../games', 'games', '/games/v1.2/', '//site.test/', 'http://127.0.0.1:4173/cdn/']) {
    assert.equal(doubtAbout(good), undefined, good);
  }
});

test("a page's address gets the scheme that it lacks, and a path or a file stays as it is", () => {
  for (const typed of ['shop.test/win', 'https//shop.test/win'])
    assert.equal(withScheme(typed), 'https://shop.test/win');
  for (const good of ['', '/win', 'win.html', 'win.php?a=1', 'https://shop.test']) assert.equal(withScheme(good), good);
});

test('a setting that no list names gets a label from its name', () => {
  assert.deepEqual(['power-up-src', 'chaser-speed', '--arcade-block1'].map(labelOf), [
    'Power up picture',
    'Chaser speed',
    'Block 1 colour',
  ]);
});

test('the folder holds the sounds and pictures that this game takes, and its page names them', async () => {
  const files = {
    'hop-sound': fileOf('boing', 'wav'),
    'logo-src': fileOf('logo', 'png'),
    'duck-sound': fileOf('of another game', 'mp3'),
  };
  const design = designWith({ files, typed: { sounds: 'hop: old.mp3; score: /ding.mp3' } });
  assert.equal(attributesOf(design)[0][1], `hop: ${files['hop-sound'].url}; score: /ding.mp3`);
  const folder = await folderOf(design, 'data:,');
  const textOf = (name) => new TextDecoder().decode(folder[name]);
  assert.deepEqual(Object.keys(folder).sort(), ['a-game.js', 'hop.wav', 'index.html', 'logo.png']);
  assert.equal(textOf('hop.wav'), 'boing');
  assert.match(
    textOf('index.html'),
    /src="a-game.js"[^]*sounds="hop: hop.wav; score: \/ding.mp3"\s+logo-src="logo.png"/,
  );
});

test('a ticked Share button shares the page, unless it is given an address', () => {
  assert.deepEqual(attributesOf(designWith({ typed: { share: 'true' } })), [['share', '']]);
  assert.deepEqual(attributesOf(designWith({ typed: { share: '/win' } })), [['share', '/win']]);
});

test('a small logo on white leads with its own colour, and clear pixels have none', () => {
  const pixels = (count, ...rgba) => Array(count).fill(rgba).flat();
  const logo = [pixels(90, 255, 255, 255, 255), pixels(10, 200, 0, 0, 255), pixels(500, 0, 0, 255, 0)].flat();
  assert.deepEqual(mainColors(Uint8ClampedArray.from(logo)), ['#c80000', '#ffffff']);
  assert.deepEqual(mainColors(new Uint8ClampedArray(16)), []);
});

test('a dark brand colour gives a light sky of its hue, and leaves the hazards their colours', () => {
  const properties = ['--arcade-sky', '--arcade-snail'].map((name) => ({ name, themes: { day: '#e0e0e0' } }));
  const [sky, snail] = properties.map((property) => tintedColor(property, 'day', ['#400000', '#000040']));
  assert.match(sky, /^#ff(d.)\1$/);
  assert.equal(snail, undefined);
});

test('a tint follows the style and the page, and names the theme that it was worked out for', () => {
  const themed = {
    ...game,
    attributes: [{ name: 'theme', default: 'auto' }],
    properties: [{ name: '--arcade-sky', syntax: '<color>', themes: { day: '#ffffff', night: '#000000' } }],
  };
  for (const [more, theme, sky] of [
    [{}, 'day', '#ffffff'],
    [{ darkPage: true }, 'night', '#000000'],
    [{ typed: { theme: 'night' } }, 'night', '#000000'],
    [{ typed: { theme: 'day' }, darkPage: true }, 'day', '#ffffff'],
    [{ typed: { theme: 'mono' } }, 'mono', undefined],
  ]) {
    const design = designWith({ game: themed, tint: ['#cc0000', '#0066cc'], ...more });
    assert.deepEqual([attributesOf(design)[0][1], declarationsOf(design)[0]?.[1]], [theme, sky]);
  }
});

test('a picture with a plain or clear ground is no photo', () => {
  const square = (colorAt) =>
    Uint8ClampedArray.from({ length: 16 * 16 * 4 }, (_, at) => colorAt((at >> 2) % 16, at >> 6)[at % 4]);
  const isMark = (x, y) => x > 3 && x < 12 && y > 3 && y < 12;
  assert.equal(looksLikePhoto(square((x, y) => [x * 16, y * 16, 90, 255])), true);
  assert.equal(
    looksLikePhoto(square((x, y) => (isMark(x, y) ? [200, 0, 0, 255] : [250 + (x % 5), 252, 255, 255]))),
    false,
  );
  assert.equal(looksLikePhoto(square((x, y) => [x * 16, y * 16, 90, isMark(x, y) ? 0 : 255])), false);
});

test('a number of frames is written only beside its picture', () => {
  const animated = { ...game, attributes: [{ name: 'pig-src' }, { name: 'pig-frames', default: '1' }] };
  const written = (typed) => Object.fromEntries(attributesOf(designWith({ game: animated, typed })));
  assert.deepEqual(written({ 'pig-frames': '2' }), {});
  assert.deepEqual(written({ 'pig-src': 'a.png', 'pig-frames': '2' }), { 'pig-src': 'a.png', 'pig-frames': '2' });
});

test('the last sound is the one left out where there is no room, and is named by its own field', () => {
  const large = (name) => ({ name, url: 'x'.repeat(2_100_000) });
  const design = designWith({ files: { 'score-sound': large('ding.wav'), 'hop-sound': large('boing.wav') } });
  assert.deepEqual(soundsLeftOut(design), ['hop-sound']);
  assert.match(attributesOf(design)[0][1], /^score: x+$/);
  assert.match(problemsOf(design, new Map(), new Map()).get('hop-sound').reason, /boing.wav does not fit/);
  assert.equal(labelOf('hop-sound'), 'Hopping');
});

test('a prize with no goal is pointed out', () => {
  const problemsWith = (typed) => [...problemsOf(designWith({ typed }), new Map(), new Map()).keys()];
  assert.deepEqual(problemsWith({ 'prize-code': 'WIN', 'prize-text': ' ' }), ['prize-code']);
  assert.deepEqual(problemsWith({ 'prize-code': 'WIN', goal: '5' }), []);
});
