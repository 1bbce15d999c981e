// What the admin page makes of a pasted or uploaded list, before the owner confirms it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CouponChoice } from '../../integrations/server/pages/coupon-choice.ts';

function choose(text, column) {
  const choice = new CouponChoice(text);
  if (column !== undefined) choice.chooseColumn(column);
  return choice;
}

test('a list reads alike however it was saved', () => {
  for (const [text, column] of [
    ['A-1\n007'],
    ['\uFEFF A-1 \r\n\r\n007\r\n'],
    ['A-1\r007'],
    ['"A-1"\n"007"'],
    ['A-1,,\n007,,\n,,'],
    ['```\nA-1\n007\n```'],
    ['A-1, 007', 'all'],
    ['"A-1"; "007"', 'all'],
    ['code,value\nA-1,5\n007,5\nTotal,10', 0],
    ['sep=;\r\nWert;Gutscheincode\r\n5,5;A-1\r\n10;007', 1],
    ['Spring campaign\n\nCoupon\tCode\tValue\nSpring\tA-1\t5\nSpring\t007\t5', 1],
    ['code,note\nA-1,"five; or, six"\ncode,note\n007,', 0],
    ['Name,Value,Value Type,Start\nA-1,-10.0,percentage,2027-03-01\n007,-10.0,percentage,2027-03-01', 0],
  ]) {
    assert.deepEqual(choose(text, column).codes, ['A-1', '007'], JSON.stringify(text));
  }
});

test('a heading or a total starts unticked and in view, and the owner has the last word', () => {
  for (const heading of ['Code promo', 'Name', 'CODE', 'クーポン']) {
    const choice = choose(`${heading}\nAAA111\nBBB222\nTotal (2)`);
    assert.deepEqual([choice.codes, choice.shownRows, choice.leftOut], [['AAA111', 'BBB222'], [0, 1, 2, 3], 2]);
    choice.setIsCode(0, true);
    choice.setIsCode(2, false);
    assert.deepEqual(choice.codes, [heading, 'AAA111']);
  }
  assert.deepEqual(choose('AAA\nGIFTCODE\nDDD').codes, ['AAA', 'GIFTCODE', 'DDD']);
});

test('of several columns none is taken until the owner chooses', () => {
  const choice = choose('AAA111,10%,2027-03-01');
  assert.deepEqual([choice.list.columns, choice.column, choice.codes], [[0, 1, 2], undefined, []]);
  choice.chooseColumn(0);
  assert.deepEqual(choice.codes, ['AAA111']);
});

test('a long list shows its first and last rows, and any odd one between', () => {
  const lines = Array.from({ length: 100 }, (_, index) => (index === 50 ? 'Subtotal (50)' : `C${index}`));
  const choice = choose(lines.join('\n'));
  assert.deepEqual([choice.shownRows, choice.codes.length], [[0, 1, 2, 3, 50, 96, 97, 98, 99], 99]);
  choice.showMore();
  assert.equal(choice.shownRows.length, 17);
});

test('a rounded number is named, also where its comma could pass for a delimiter', () => {
  for (const [text, column] of [
    ['1,23457E+15\n1,23458E+15'],
    ['A1\n1,23457E+15\nA2'],
    ['5;1,23457E+15', 1],
    ['1.23457E+15'],
  ]) {
    assert.match(choose(text, column).problem, /rounded a code to 1[.,]23457E\+15/);
  }
  assert.equal(choose('1,23457E+15;A1\n1,23457E+15;A2', 1).problem, undefined);
});

test('what cannot be a list is refused with the cause', () => {
  for (const [text, cause] of [
    [' \n', /no coupon/],
    ['PK\x03\x04\0\0', /not text/],
    ['A-1,5\n"A-2,5\nA-3,5', /quotation mark .* row 2/],
    ['A\n'.repeat(2_000_000), /up to 100,000/],
  ]) {
    assert.throws(() => choose(text), cause);
  }
});
