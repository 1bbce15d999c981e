// Reads a list of coupons as people paste or save one: a column, a line, or a sheet that names its column of codes.
import { parse } from 'csv-parse/sync';
import { Refusal } from '../refusal.js';

const MAX_CODES = 100_000;
const MAX_LENGTH = 200;
/** A sheet may have a title and empty rows above its heading. */
const MAX_TITLE_ROWS = 10;

const DELIMITERS = ['\t', ';', ','];

const KINDS = 'coupon|voucher|promo(tion)?|discount|gift|gutschein|rabatt|cup[oó]n|cupom';
const CODE_HEADING = new RegExp(`^((${KINDS})[ _-]?)?(codes?|c[oó]digos?|codic[ei])$`, 'i');
const KIND_HEADING = /^(coupons?|vouchers?|gutscheine?|cup[oó]n(es)?|cupo(m|ns))$/i;

/** What a sheet or a chat puts after a list. */
const FOOTER = /^((grand )?total:?|summe:?|```\w*)$/i;

const refuse = (message: string): Refusal => new Refusal('coupons', message);

/** The parser leaves a quote that follows a space. */
const tidy = (cell: string): string => cell.replace(/^[\s\p{Cf}"“”]+|(?<![\s\p{Cf}"“”])[\s\p{Cf}"“”]+$/gu, '');

function readRows(text: string, delimiter: string[]): string[][] {
  try {
    const rows = parse(text.replace(/^\uFEFF?("?sep=.*)?/i, ''), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    });
    return rows.map((row) => row.map(tidy)).filter((row) => row.some(Boolean));
  } catch (error) {
    throw refuse(`The list cannot be read. ${(error as Error).message}.`);
  }
}

/** Where the heading of the codes is. "Code" is surer than "Coupon", which can also head a column of names. */
function findHeading(rows: string[][]): { row: number; column: number } | undefined {
  for (const heading of [CODE_HEADING, KIND_HEADING]) {
    for (const [row, cells] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
      const column = cells.findIndex((cell) => heading.test(cell.replace(/:$/, '')));
      if (column >= 0) return { row, column };
    }
  }
  return undefined;
}

/** A sheet has one delimiter, which its heading shows: a comma can also be a decimal sign. A bare list may have any. */
function delimitersOf(text: string): string[] {
  const lines = text.slice(0, 10_000).split(/[\r\n]+/);
  const split = (delimiter: string): string[][] => lines.map((line) => line.split(delimiter).map(tidy));
  const found = DELIMITERS.find((delimiter) => findHeading(split(delimiter)));
  return found ? [found] : DELIMITERS;
}

function cellsOfCodes(rows: string[][]): string[] {
  const heading = findHeading(rows);
  if (heading && rows.length > 1) {
    const title = rows[heading.row][heading.column];
    // Lists that were joined repeat their heading.
    return rows
      .slice(heading.row + 1)
      .flatMap((row) => (row[heading.column] === title ? [] : (row[heading.column] ?? [])));
  }
  if (heading) return [];
  if (rows.length > 1 && rows.some((row) => row.filter(Boolean).length > 1)) {
    throw refuse('The list has several columns. Head the one that holds the coupons "code".');
  }
  return rows.flat();
}

export function readCouponList(text: string): string[] {
  if (/[\0\uFFFD]/.test(text)) throw refuse('The list is not text in UTF-8. Save it as "CSV UTF-8", or paste it.');
  const codes = cellsOfCodes(readRows(text, delimitersOf(text))).filter((cell) => cell && !FOOTER.test(cell));
  if (!codes.length) throw refuse('The list has no coupon.');
  if (codes.length > MAX_CODES) throw refuse(`A list can have up to ${MAX_CODES} coupons.`);
  const bad = codes.find((code) => code.length > MAX_LENGTH || /\p{Cc}/u.test(code));
  if (bad) throw refuse(`"${bad.slice(0, 30)}…" is not a code of one line and up to ${MAX_LENGTH} characters.`);
  const rounded = codes.find((code) => /^\d(\.\d+)?E\+\d+$/.test(code));
  if (rounded) throw refuse(`A spreadsheet has rounded a code to ${rounded}. Format its column as text.`);
  return codes;
}
