// What a spreadsheet, and a program, make of the export's cells.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { toCsv } from '../../integrations/server/src/admin/csv.ts';
import { ok } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';

const cellOf = (text, delimiter = ',') => parse(toCsv([['first', text]], delimiter), { delimiter })[0][1];
/** As docs/server.md tells a program to. */
const restore = (cell) => cell.replace(/(^|[,;\t\r\n])'/g, '$1');

const KINDS = {
  'leading zeros': ['000123456', '01234', '00'],
  'phone numbers': ['0171 2345678', '+49 171 2345678', '(030) 123456', '030/123456', '555-0100'],
  'long numbers': ['123456789012', '4111111111111111'],
  'other notations': ['1E5', '12e3', '1.50', '1,5', '1 000', '50%', '$5', '(123)', '１２３'],
  'dates and times': ['3-4', '3/4', '2027-03-03', '2027-03-03T10:00', '10:30', '5 pm', '3月4日'],
  months: ['MAR1', 'MARC1', 'SEPT2', '1-DEC', 'DEZ-25', 'Mrz 10', '10 janv.', '3. März'],
};

for (const [kind, texts] of Object.entries(KINDS)) {
  test(`${kind} are marked as text`, () => {
    for (const text of texts) assert.equal(cellOf(text), `'${text}`);
  });
}

test('what a spreadsheet leaves alone is not marked', () => {
  for (const text of ['0', '90210', '12345678901', 'A1', 'E5', 'SAVE10', 'AB12 3CD', 'May', "O'Neil", 'a1@example.com'])
    assert.equal(cellOf(text), text);
});

test('any text can be got back exactly, and no part of it is a formula', () => {
  const texts = fc.string({ unit: fc.constantFrom(...`01E'"=+-@,; \t\r\na`), maxLength: 8 });
  fc.assert(
    fc.property(texts, fc.constantFrom(',', ';'), (text, delimiter) => {
      const cell = cellOf(text, delimiter);
      assert.equal(restore(cell), text);
      for (const part of cell.split(/[,;\t\r\n]/)) assert.doesNotMatch(part, /^[ "]*[=+\-@]/);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

onEachDatabase((open) => {
  test('coupons, names and fields stay text, and periods, ranks, scores and times stay values', async () => {
    const board = await open({ game: 'the-runner', goal: 2, period: 'day', fields: ['postcode'] });
    await board.addCoupons(['000123456']);
    await board.play(2, { name: '007', fields: { postcode: '01234' } });
    const [row] = await board.exported();
    assert.deepEqual([row.coupon, row.name, row.postcode], ["'000123456", "'007", "'01234"]);
    assert.deepEqual([row.period, row.rank, row.score, row.seconds], ['2027-03-03', '1', '2', undefined]);
    assert.match(row.time, /^2027-03-03 [\d:]+$/);
  });

  test('a time is exported in seconds too, with the decimal sign that goes with the delimiter', async () => {
    const earlier = await open({ game: 'the-runner' });
    await earlier.play(2, { name: 'Bo' });
    const board = await open({ game: 'earth-chase' }, { id: earlier.id });
    await board.play(54);
    for (const [delimiter, seconds] of Object.entries({ ',': '5.4', ';': '5,4' })) {
      const text = await ok(board.admin('GET', `/export.csv?delimiter=${delimiter}`));
      const rows = parse(text, { bom: true, columns: true, delimiter });
      const byName = Object.fromEntries(rows.map((row) => [row.name, [row.score, row.seconds]]));
      assert.deepEqual(byName, { Ada: ['54', seconds], Bo: ['2', ''] });
    }
    assert.deepEqual([(await board.find('Ada')).game, (await board.find('Bo')).game], ['earth-chase', 'the-runner']);
  });
});
