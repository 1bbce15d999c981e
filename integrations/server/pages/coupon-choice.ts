import { problemWithCodes } from '../src/admin/coupon-codes.js';
import { oddCells, readList, type List } from './coupon-list.js';

/** The number of rows shown at each end of the list, and added by each press of "Show more". */
const END_ROWS = 4;
/** Beyond this, rows that were left out are reached through "Show more". */
const MAX_ODD_ROWS = 30;

/** What the owner says of a list: how it is split, which column holds the codes, and which rows are codes. */
export class CouponChoice {
  readonly #text: string;
  #list!: List;
  #column?: number | 'all';
  #odd = new Set<number>();
  #leftOut = new Set<number>();
  #endRows = END_ROWS;

  /** Throws an error that says why the text cannot be a list. */
  constructor(text: string) {
    this.#text = text;
    this.split();
  }

  get list(): List {
    return this.#list;
  }

  /** Of several columns, none is chosen until the owner does so. */
  get column(): number | 'all' | undefined {
    return this.#column;
  }

  get codes(): string[] {
    return this.#list.rows.flatMap((_, row) => (this.#leftOut.has(row) ? [] : this.cellsOf(row)));
  }

  /** Why the codes cannot be added as they stand. */
  get problem(): string | undefined {
    return this.#column === undefined ? undefined : problemWithCodes(this.codes);
  }

  get leftOut(): number {
    return this.#leftOut.size;
  }

  /** The rows to show: both ends of the codes, and every row that looks unlike a code. */
  get shownRows(): number[] {
    const all = [...this.#list.rows.keys()];
    const usual = all.filter((row) => !this.#odd.has(row));
    const [head, tail] = [usual[this.#endRows - 1] ?? Infinity, usual.at(-this.#endRows) ?? 0];
    const odd = new Set([...this.#odd].slice(0, MAX_ODD_ROWS));
    return all.filter((row) => row <= head || row >= tail || odd.has(row));
  }

  /** The chosen cells of a row that are not empty. */
  cellsOf(row: number): string[] {
    const column = this.#column;
    return this.#list.rows[row].filter((cell, index) => cell && (column === 'all' || column === index));
  }

  isCode(row: number): boolean {
    return !this.#leftOut.has(row) && this.cellsOf(row).length > 0;
  }

  split(delimiter?: string): void {
    this.#list = readList(this.#text, delimiter);
    const { columns } = this.#list;
    this.chooseColumn(columns.length === 1 ? columns[0] : undefined);
  }

  chooseColumn(column: number | 'all' | undefined): void {
    this.#column = column;
    this.#odd = oddCells(this.#list.rows.map((_, row) => this.cellsOf(row)[0] ?? ''));
    this.#leftOut = new Set(this.#odd);
  }

  setIsCode(row: number, isCode: boolean): void {
    if (isCode) this.#leftOut.delete(row);
    else this.#leftOut.add(row);
  }

  showMore(): void {
    this.#endRows += END_ROWS;
  }
}
