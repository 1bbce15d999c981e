// Takes a pasted or uploaded list apart into rows and columns. Which of those are codes is for the owner to say.
import Papa from 'papaparse';
import { MAX_CODES, tidyCode } from '../src/admin/coupon-codes.js';

export const MAX_LIST_BYTES = 30_000_000;
/** A sheet may have this many rows of titles above its codes, and of totals below them. */
const EDGE_ROWS = 10;
/** This stands between no two cells, so each line stays whole. */
const WHOLE_LINES = '\u001F';
export const DELIMITERS = { ',': 'Commas', ';': 'Semicolons', '\t': 'Tabs', [WHOLE_LINES]: 'Do not split' };
/** With a decimal comma, a rounded number would pass for two columns. */
const ROUNDED_WITH_COMMA = /(^|[;\t])\d,\d+E\+\d/im;

export interface List {
  /** Those that are not empty. */
  rows: string[][];
  /** The numbers, from 0, of the columns that are not empty. */
  columns: number[];
  delimiter: string;
}

/** The parser leaves quotes that follow a space, and those that a word processor has curled. */
const tidyCell = (cell: string): string => tidyCode(tidyCode(cell).replace(/^["“„](.*)["”“]$/s, '$1'));

function parse(text: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  // Papa Parse's fast mode would split the whole text before it heeds `preview`.
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, fastMode: false });
}

/** The first sign that splits a good part of the first rows. Commas come last, since they also stand in numbers. */
function likelyDelimiter(text: string): string {
  const signs = ROUNDED_WITH_COMMA.test(text.slice(0, 10_000)) ? ['\t', ';'] : ['\t', ';', ','];
  const splitsRows = (sign: string): boolean => {
    const rows = parse(text, sign, 5 * EDGE_ROWS).data.filter((row) => row.join('').trim());
    return 3 * rows.filter((row) => row.length > 1).length >= rows.length;
  };
  return signs.find(splitsRows) ?? WHOLE_LINES;
}

/** Throws an error that says why a text cannot be a list. With no `chosen` delimiter, it takes the likeliest. */
export function readList(saved: string, chosen?: string): List {
  if (saved.length > MAX_LIST_BYTES) throw tooLong();
  if (saved.includes('\0'))
    throw new Error('This file is not text. Save the sheet as "CSV UTF-8", or paste its codes.');
  const text = saved
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF?("?sep=.*)?/i, '')
    .replace(/\n{2,}/g, '\n');
  const delimiter = chosen ?? likelyDelimiter(text);
  const { data, errors, meta } = parse(text, delimiter, MAX_CODES + 10 * EDGE_ROWS);
  if (meta.truncated) throw tooLong();
  if (errors.length && delimiter !== WHOLE_LINES) {
    throw new Error(`The list cannot be read: a quotation mark is out of place near row ${(errors[0].row ?? 0) + 1}.`);
  }
  const rows = data.map((row) => row.map(tidyCell)).filter((row) => row.some(Boolean));
  if (!rows.length) throw new Error('The list has no coupon.');
  const columns = new Set<number>();
  for (const row of rows) row.forEach((cell, column) => cell && columns.add(column));
  return { rows, columns: [...columns].sort((a, b) => a - b), delimiter };
}

export function tooLong(): Error {
  return new Error(`A list can have up to ${MAX_CODES.toLocaleString('en')} coupons and ${MAX_LIST_BYTES / 1e6} MB.`);
}

const isPhrase = (cell: string): boolean => /[\s:()`]/.test(cell);
const shapeOf = (cell: string): string => [isPhrase(cell), /\d/.test(cell), /\p{Ll}/u.test(cell)].join();

/**
 * The indices of the cells of a column that look unlike the rest, such as a heading or a total. They start unticked,
 * in plain view, since a code that is left out can be added later and a heading that is handed out cannot be undone.
 */
export function oddCells(cells: string[]): Set<number> {
  const filled = [...cells.keys()].filter((index) => cells[index]);
  const shapes = cells.map(shapeOf);
  const counts = new Map<string, number>();
  for (const index of filled) counts.set(shapes[index], (counts.get(shapes[index]) ?? 0) + 1);
  // Between equally common shapes, one with digits and without spaces is likelier to be that of codes.
  const weight = (index: number): number =>
    counts.get(shapes[index])! + (/\d/.test(cells[index]) ? 0.2 : 0) - (isPhrase(cells[index]) ? 0.4 : 0);
  const typical = filled.reduce((best, index) => (weight(index) > weight(best) ? index : best), filled[0]);
  const oddRun = (indices: number[]): number[] => {
    const firstUsual = indices.findIndex((index) => shapes[index] === shapes[typical]);
    return indices.slice(0, Math.min(firstUsual, EDGE_ROWS));
  };
  // Lists that were joined repeat their headings and totals.
  const edges = new Set([...oddRun(filled), ...oddRun([...filled].reverse())].map((index) => cells[index]));
  const isOdd = (cell: string): boolean => edges.has(cell) || (isPhrase(cell) && !isPhrase(cells[typical]));
  return new Set(filled.filter((index) => isOdd(cells[index])));
}
