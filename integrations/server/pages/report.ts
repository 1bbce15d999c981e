import { html, nothing, type TemplateResult } from 'lit';
import type { Overview } from '../src/admin/views.js';
import type { Measure, Report } from '../src/results/report.js';
import type { Api } from './api.js';
import { Notice } from './notice.js';
import { PageElement } from './page-element.js';

const DAY_MS = 86_400_000;
/** The charts show this many of the latest days. The table has them all. */
const CHART_DAYS = 60;

const MEASURES: Record<Measure, [name: string, meaning: string]> = {
  started: ['Started', 'People who began a game'],
  finished: ['Finished', 'Sent a score, which needs a name'],
  entered: ['Entered', 'Joined the list for the first time'],
  gaveDetails: ['Gave details', 'Answered a question of the form'],
  confirmed: ['Confirmed', 'Typed the code from the email'],
  consented: ['Consented', 'Ticked a consent box'],
  won: ['Won', 'Were given a coupon, or were drawn'],
  cameBack: ['Came back', 'Played again on a later day'],
  plays: ['Games', 'All the games that were begun'],
};

const written = (amount: number | null): string => amount?.toLocaleString() ?? '–';

/** Those that the campaign has a use for, or had. */
function measuresOf({ total }: Report, { form, confirmEmail }: Overview): Measure[] {
  const asked: Partial<Record<Measure, boolean>> = {
    gaveDetails: form.some(({ type }) => type !== 'consent'),
    confirmed: confirmEmail,
    consented: form.some(({ type }) => type === 'consent'),
  };
  return (Object.keys(MEASURES) as Measure[]).filter((measure) => total[measure] || (asked[measure] ?? true));
}

/** With the days between, on which nothing happened. */
function chartDays({ days }: Report): string[] {
  const [first, last] = [days[0], days.at(-1)!].map(({ day }) => Date.parse(day));
  const length = Math.min((last - first) / DAY_MS + 1, CHART_DAYS);
  return Array.from({ length }, (_, index) =>
    new Date(last - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
}

/** The table says the same to a screen reader. */
function chart(report: Report, measure: Measure): TemplateResult {
  const days = chartDays(report);
  const amounts = days.map((day) => report.days.find((row) => row.day === day)?.[measure] ?? 0);
  const most = Math.max(1, ...amounts);
  const bar = (amount: number, index: number) =>
    html`<i title="${days[index]}: ${written(amount)}" style="--height: ${(100 * amount) / most}%"></i>`;
  const short = (day: string): string =>
    new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return html`<div class="chart" aria-hidden="true">
    <div class="bars">${amounts.map(bar)}</div>
    <small><span>${short(days[0])}</span><span>${days.length > 1 ? short(days.at(-1)!) : nothing}</span></small>
  </div>`;
}

function tile(report: Report, measure: Measure): TemplateResult {
  const [name, meaning] = MEASURES[measure];
  const { started, [measure]: amount } = report.total;
  const hasShare = amount !== null && started && measure !== 'started' && measure !== 'plays';
  const share = hasShare
    ? html` <small>${(amount / started).toLocaleString(undefined, { style: 'percent' })}</small>`
    : nothing;
  return html`<li class="card measure">
    <h2>${name}</h2>
    <p class="amount">${written(amount)}${share}</p>
    <small>${meaning}</small>
    ${chart(report, measure)}
  </li>`;
}

function table({ days, timeZone }: Report, measures: Measure[]): TemplateResult {
  const row = (figures: Report['days'][number]) =>
    html`<tr><th scope="row">${figures.day}</th>${measures.map((measure) => html`<td class="number">${written(figures[measure])}</td>`)}</tr>`;
  return html`<section class="card">
    <h2 id="by-day">By day</h2>
    <div class="wide" tabindex="0" role="group" aria-labelledby="by-day"><table class="days">
      <thead><tr><th>Day</th>${measures.map((measure) => html`<th class="number">${MEASURES[measure][0]}</th>`)}</tr></thead>
      <tbody>${days.map(row).reverse()}</tbody>
    </table></div>
    <p class="note">Days follow the time zone ${timeZone}. Somebody who plays on several days counts on each of them, and once in the totals above. Percentages are of those who started.</p>
  </section>`;
}

/** How many people took each step of a campaign, in all and by day. */
export class AdminReport extends PageElement {
  declare api: Api;
  readonly #notice = new Notice(this);
  #loaded?: [Report, Overview];

  protected override firstUpdated(): void {
    void this.#notice.attempt(async () => {
      this.#loaded = await Promise.all([this.api.get<Report>('/report'), this.api.get<Overview>()]);
    });
  }

  #content(report: Report, overview: Overview): TemplateResult {
    if (!report.days.length) return html`<p class="card note empty">Nobody has played yet.</p>`;
    const measures = measuresOf(report, overview);
    return html`<ul class="measures">${measures.map((measure) => tile(report, measure))}</ul>${table(report, measures)}`;
  }

  override render(): TemplateResult {
    return html`${this.#loaded ? this.#content(...this.#loaded) : nothing}${this.#notice.render()}`;
  }
}
