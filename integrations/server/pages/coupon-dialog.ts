// Shows a list of coupons as it was read, and adds it only once the owner has confirmed it.
import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { CouponChoice } from './coupon-choice.js';
import { DELIMITERS } from './coupon-list.js';
import { createDialog } from './dialog.js';
import { counted } from './wording.js';

/** A shop's export can have more, but has its codes among the first. */
const MAX_COLUMNS = 40;

const shorten = (cell: string): string => (cell.length > 40 ? `${cell.slice(0, 39)}…` : cell);

class CouponDialog {
  readonly #choice: CouponChoice;
  readonly #add: (codes: string[]) => Promise<void>;
  readonly #dialog = createDialog('coupon-check');
  #failure = '';
  #busy = false;

  constructor(choice: CouponChoice, add: (codes: string[]) => Promise<void>) {
    this.#choice = choice;
    this.#add = add;
    this.#dialog.addEventListener('cancel', (event) => this.#busy && event.preventDefault());
  }

  show(): void {
    render(this.#content(), this.#dialog);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #change(change: () => void): void {
    this.#failure = '';
    try {
      change();
    } catch (error) {
      this.#failure = (error as Error).message;
    }
    this.show();
  }

  async #confirm(): Promise<void> {
    if (this.#busy) return;
    this.#change(() => (this.#busy = true));
    try {
      await this.#add(this.#choice.codes);
      this.#dialog.close();
    } catch (error) {
      this.#busy = false;
      this.#failure = (error as Error).message;
      this.show();
    }
  }

  #columnChooser(columns: number[]): unknown {
    const choice = this.#choice;
    if (columns.length < 2) return nothing;
    const choose = ({ target }: Event): void => {
      const { value } = target as HTMLSelectElement;
      this.#change(() => choice.chooseColumn(value === 'all' ? value : Number(value)));
    };
    // The row that is likeliest to hold the headings is the first that fills the most columns.
    const filled = (row: string[]): number => row.filter(Boolean).length;
    const sample = choice.list.rows.slice(0, 20).reduce((best, row) => (filled(row) > filled(best) ? row : best));
    const option = (value: number | 'all', label: string) =>
      html`<option value=${value} .selected=${live(choice.column === value)}>${label}</option>`;
    return html`<label>Column of codes <select @change=${choose}>
      <option disabled .selected=${live(choice.column === undefined)}>Choose…</option>
      ${columns.map((column) => option(column, `${column + 1}: ${shorten(sample[column] ?? '')}`))}
      ${option('all', 'Every column')}
    </select></label>`;
  }

  #delimiterChooser(): TemplateResult {
    const choose = ({ target }: Event): void =>
      this.#change(() => this.#choice.split((target as HTMLSelectElement).value));
    const option = ([sign, label]: [string, string]) =>
      html`<option value=${sign} .selected=${live(sign === this.#choice.list.delimiter)}>${label}</option>`;
    return html`<label>Split rows at <select @change=${choose}>${Object.entries(DELIMITERS).map(option)}</select></label>`;
  }

  #row(row: number, columns: number[]): TemplateResult {
    const choice = this.#choice;
    const isChosen = choice.column !== undefined;
    const tick = ({ target }: Event): void =>
      this.#change(() => choice.setIsCode(row, (target as HTMLInputElement).checked));
    const box = html`<input type="checkbox" aria-label="Row ${row + 1} is a code" .checked=${live(choice.isCode(row))}
      ?disabled=${!choice.cellsOf(row).length} @change=${tick}>`;
    return html`<tr class=${isChosen && !choice.isCode(row) ? 'left-out' : ''}>
      <th scope="row"><label>${isChosen ? box : nothing}${(row + 1).toLocaleString()}</label></th>
      ${columns.map((column) => html`<td><bdi>${shorten(choice.list.rows[row][column] ?? '')}</bdi></td>`)}
    </tr>`;
  }

  /** Once a column is chosen it is shown alone, so that what is on show is what will be handed out. */
  #table(allColumns: number[]): TemplateResult {
    const { column, shownRows } = this.#choice;
    const columns = typeof column === 'number' ? [column] : allColumns;
    const gap = (rows: number) => html`<tr><td colspan=${columns.length + 1}>
      <button class="button" @click=${() => this.#change(() => this.#choice.showMore())}>Show more</button>
      <span class="note">${counted(rows, 'row')} between</span>
    </td></tr>`;
    const withGap = (row: number, index: number) => {
      const skipped = row - (shownRows[index - 1] ?? -1) - 1;
      return html`${skipped ? gap(skipped) : nothing}${this.#row(row, columns)}`;
    };
    return html`<div class="sheet" role="region" aria-label="The first and last rows" tabindex="0"><table>
      <thead><tr><th>Row</th>${columns.map((column) => html`<th>Column ${column + 1}</th>`)}</tr></thead>
      <tbody>${repeat(shownRows, (row) => row, withGap)}</tbody>
    </table></div>`;
  }

  #content(): TemplateResult {
    const { list, column, codes, leftOut, problem } = this.#choice;
    const columns = list.columns.slice(0, MAX_COLUMNS);
    const isChosen = column !== undefined;
    const advice = isChosen
      ? 'Each ticked row is handed out as a coupon. Untick a heading or a total.'
      : 'Choose the column that holds the codes.';
    const count = `${counted(list.rows.length, 'row')}${leftOut ? `, ${leftOut.toLocaleString()} left out` : ''}.`;
    const add = isChosen ? `Add ${counted(codes.length, 'coupon')}` : 'Add coupons';
    return html`<h2 id="dialog-title">Check the list</h2>
      <div class="filters">${this.#columnChooser(columns)}${this.#delimiterChooser()}</div>
      <p role="status"><b>${count}</b> ${advice}</p>
      ${this.#table(columns)}
      <p class="problem" role="alert">${this.#failure || problem}</p>
      <div class="buttons">
        <button class="button primary" ?disabled=${!isChosen || !!problem || this.#busy} @click=${() => this.#confirm()}>${this.#busy ? 'Adding…' : add}</button>
        <button class="button" ?disabled=${this.#busy} @click=${() => this.#dialog.close()}>Cancel</button>
      </div>`;
  }
}

/** Throws an error that says why the text cannot be a list. A failure of `add` is shown in the dialog, which stays. */
export function checkCoupons(text: string, add: (codes: string[]) => Promise<void>): void {
  new CouponDialog(new CouponChoice(text), add).show();
}
