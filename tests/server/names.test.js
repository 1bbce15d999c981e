import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readName } from '../../integrations/server/src/names/check.ts';

function assertAll(doubtful, ...lists) {
  const names = lists.join(', ').split(', ');
  assert.deepEqual(
    names.filter((name) => readName(name).doubtful !== doubtful),
    [],
  );
}

test('a name takes any script and emoji, up to 24 characters as a reader counts them', () => {
  const england = '\u{1F3F4}\u{E0067}\u{E0062}\u{E0065}\u{E006E}\u{E0067}\u{E007F}';
  const scripts = ['李小龍', 'محمد', 'علی\u200Cرضا', 'ශ්\u200Dරී', 'प्रिया', 'ကျော်', 'Nguyễn', '葛\u{E0100}', "O'Neil"];
  const emoji = ['👨‍👩‍👧‍👦', '🇧🇷', england, '❤️‍🔥', '👩🏽‍🚀', '1️⃣', 'é'].map((one) => one.repeat(24));
  for (const text of [...scripts, ...emoji]) assert.deepEqual(readName(text), { text, doubtful: false });
  for (const text of emoji) assert.throws(() => readName(`${text}a`), /up to 24/);
  assert.equal(readName('\uFEFF Zoe\u0308\u00A0 K\r\n').text, 'Zoë K');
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
    assert.throws(() => readName(`a${character}b`), /invisible/, JSON.stringify(character));
  }
});

test('a name is measured before it is normalised', (t) => {
  const normalize = t.mock.method(String.prototype, 'normalize');
  assert.throws(() => readName(`x${'\u0301\u0323'.repeat(200)}`), /up to 24/);
  assert.equal(normalize.mock.callCount(), 0);
});

test('only a bare obscenity is refused', () => {
  for (const name of ['fuck', 'FUCK you', 'sh1t', 'ｆｕｃｋ']) {
    assert.throws(() => readName(name), { code: 'name-offensive' }, name);
  }
});

test('a real name that looks like an insult is never refused', () => {
  for (const name of ['Dick van Dyke', 'Kike García', 'Bich Ngoc', 'Fuk Wing', 'Anup Shit', 'Phuc', 'Yamashita']) {
    assert.equal(readName(name).text, name);
  }
});

test('an insult in any of the eight languages is left to the owner, disguised or not', () => {
  assertAll(
    true,
    'xfuckx, Hitler, AdolfHitler88, h1tler, Nazi',
    'Arschloch, ARSCHL0CH, duarschloch, Scheisse, Hurensohn',
    'connard, Enculé, encule, fils de pute, FilsDePute',
    'Gilipollas, marica, cabron, puuuuta, p u t a, p.u.t.a, LaPuta',
    'caralho, Filho da Puta, buceta',
    'شرموطة, يا قَحبة, هتلر',
    'ちんこ, チンコ太郎, ﾁﾝｺ, お前死ね',
    '傻逼, 你是傻逼, 操 你, 🖕',
  );
});

test('common names of those languages are shown at once', () => {
  assertAll(
    false,
    'Player 455, Player123456, Scunthorpe, Hancock, Cassandra, Dickens, Mr.Bean, J.R.Smith, john.smith, @ada, Ada 2027',
    'Peter, Jürgen Gerber, Marschall, Özgür, Anna-Lena',
    'Maricarmen, Chatterjee, Concha, Conchita, José Reputado, Ana con Luis',
    'Jean-Pierre, Constance, Hercule, Zoé',
    'João Pinto, Paulo, Pau, Amador, Conceição',
    'محمد, مصطفى, فرج, زبير',
    '山田太郎, さくら, カントリー, 鳩山',
    '王伟, 李性海, 张三',
  );
});

test('an email address, a link or a phone number is refused, saying that names are public', () => {
  const emails = ['ada@example.com', 'Ada <a@b.example>', 'ａｄａ＠ｇｍａｉｌ．ｃｏｍ', 'ada @ web.de'];
  const links = [
    'www.spam.example',
    'WWW.SPAM',
    'https://x',
    'spam.com',
    'Spam.Com',
    'buy at shop.de',
    't.me/spam',
    '192.0.2.1',
  ];
  const phones = [
    '+49 170 1234567',
    '(202) 555-0100',
    '555-0100',
    'call 06.12.34.56.78',
    '٠٥٠١٢٣٤٥٦٧',
    '０９０－１２３４－５６７８',
  ];
  for (const name of [...emails, ...links, ...phones]) {
    assert.throws(() => readName(name), { code: 'name', message: /Names are public/ }, name);
  }
  assertAll(
    true,
    'Dr.No, anna.li, tom.ford, Max.de.Vries, spam.ninja, Max19900101, Class 2026-2027, ada@gmail, ada(at)web, spam dot com',
  );
});
