// CSV that a spreadsheet opens unchanged. It has no types, and quotes do not make a cell text, but an apostrophe does.
// A program gets a text back by dropping each apostrophe that begins the cell or follows a delimiter or a line break.
import { stringify } from 'csv-stringify/sync';
import { looksLikeValue } from './looks-like-value.js';

/** Without it, Excel reads UTF-8 as a local code page. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** A period or a time of our own, which a spreadsheet is welcome to read as a date. */
export interface Moment {
  moment: string;
}

export type Cell = string | number | Moment | null | undefined;

export type Delimiter = ',' | ';';

/**
 * A spreadsheet that expects another delimiter takes no notice of quotes, and begins a cell inside ours. So a formula
 * is defused after whatever could end a cell, as well as at the start. An apostrophe that is there already is doubled.
 */
const NEEDS_APOSTROPHE = /(?<=^|[,;\t\r\n])(?='|[ "]*[=+\-@＝＋－＠])/g;

function keptAsText(text: string): string {
  const defused = text.replace(NEEDS_APOSTROPHE, "'");
  return !defused.startsWith("'") && looksLikeValue(text) ? `'${defused}` : defused;
}

export function toCsv(rows: Cell[][], delimiter: Delimiter): string {
  const cast = {
    string: keptAsText,
    // Where semicolons part the cells, the decimal sign is a comma, and 5.4 would be the fifth of April.
    number: (value: number): string => String(value).replace('.', delimiter === ';' ? ',' : '.'),
    object: (cell: object): string => (cell as Moment).moment,
  };
  return stringify(rows, { delimiter, cast, record_delimiter: 'windows', quoted_match: /[,;\t\r\n]/ });
}
