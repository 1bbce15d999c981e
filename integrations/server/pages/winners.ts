import { html, nothing, type TemplateResult } from 'lit';
import type { Overview } from '../src/admin/views.js';
import type { DrawPage, DrawView, PeriodPage, Winner } from '../src/results/winners.js';
import type { Api } from './api.js';
import { pager } from './cards.js';
import { askAboutDraw, drawForm, type DrawChoice } from './draw-form.js';
import { Notice } from './notice.js';
import { PageElement } from './page-element.js';
import { watch } from './watch.js';
import { winnerList } from './winner-list.js';
import { counted, people, periodName } from './wording.js';

const TOPS = [1, 3, 10];

interface Loaded {
  overview: Overview;
  draws: DrawPage;
  periods: PeriodPage;
}

/** A board's draws and the best of each ranking, with the winners' details. */
export class AdminWinners extends PageElement {
  declare api: Api;
  readonly #notice = new Notice(this);
  #loaded?: Loaded;
  #place = { draws: 0, periods: 0, top: 3 };
  #isDrawing = false;

  protected override firstUpdated(): void {
    this.#go({});
  }

  async #load(): Promise<void> {
    const place = this.#place;
    const [overview, draws, periods] = await Promise.all([
      this.api.get<Overview>(),
      this.api.get<DrawPage>('/draws', { offset: String(place.draws) }),
      this.api.get<PeriodPage>('/winners', { offset: String(place.periods), top: String(place.top) }),
    ]);
    // An answer that a later question overtook is dropped.
    if (place === this.#place) this.#loaded = { overview, draws, periods };
  }

  #go(change: Partial<Record<'draws' | 'periods' | 'top', number>>): void {
    this.#place = { ...this.#place, ...change };
    void this.#notice.attempt(() => this.#load());
  }

  /** The draw names its number, so that a second click, a second tab or a repeat after a lost answer makes no other. */
  async #draw(choice: DrawChoice, { overview, draws }: Loaded): Promise<string | void> {
    const pool = await this.api.get<{ people: number }>('/draws/people', { period: choice.period });
    if (!pool.people) throw new Error('There is nobody to draw from.');
    if (!(await askAboutDraw(choice, pool.people, overview))) return;
    this.#place = { ...this.#place, draws: 0 };
    const drawing = this.api.send<DrawView>('POST', '/draws', { ...choice, number: draws.total + 1 });
    const { number, winners } = await drawing.finally(() => this.#load());
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(`#draw-${number}`)?.focus();
    return `Draw ${number} has ${counted(winners.length, 'winner')}.`;
  }

  async #drawOnce(choice: DrawChoice): Promise<void> {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    this.requestUpdate();
    await this.#notice.attempt(() => this.#draw(choice, this.#loaded!).finally(() => (this.#isDrawing = false)));
  }

  #list(winners: Winner[], overview: Overview): TemplateResult {
    return winnerList(winners, overview, ({ name, run }) =>
      this.#notice.attempt(() => watch(this.api, run!.entry, name!, run!.score)),
    );
  }

  #drawCard({ number, time, period, people: total, winners }: DrawView, overview: Overview): TemplateResult {
    return html`<section class="card">
      <h2 id="draw-${number}" tabindex="-1">Draw ${number}</h2>
      <p class="note">${time.slice(0, 16).replace('T', ' ')}, among ${people(total)}${period && ` who played in ${period}`}</p>
      ${this.#list(winners, overview)}
    </section>`;
  }

  #periodsCard({ overview, periods: page }: Loaded): TemplateResult {
    const choose = ({ target }: Event): void => this.#go({ top: Number((target as HTMLSelectElement).value) });
    const ranking = ({ period, isPresent, isFinal, winners }: PeriodPage['periods'][number]) => html`<div class="stack">
      <h3>${periodName(period)} ${isPresent ? nothing : html`<span class="badge">Earlier rules</span>`}
        ${isFinal ? nothing : html`<span class="badge warning">Can still change</span>`}</h3>
      ${this.#list(winners, overview)}
    </div>`;
    return html`<section class="card">
      <div class="line">
        <h2>The best scores</h2>
        <select aria-label="Places to show" @change=${choose}>
          ${TOPS.map((top) => html`<option value=${top} .selected=${top === this.#place.top}>Top ${top}</option>`)}
        </select>
      </div>
      ${page.periods.length ? page.periods.map(ranking) : html`<p class="note empty">Nobody has scored yet.</p>`}
      ${pager(page, (periods) => this.#go({ periods }))}
    </section>`;
  }

  #content(loaded: Loaded): TemplateResult {
    const { overview, draws } = loaded;
    return html`<div class="columns even">
      <div>
        ${drawForm(overview, { isBusy: this.#isDrawing, draw: (choice) => this.#drawOnce(choice) })}
        ${draws.draws.map((draw) => this.#drawCard(draw, overview))} ${pager(draws, (offset) => this.#go({ draws: offset }))}
      </div>
      <div>${this.#periodsCard(loaded)}</div>
    </div>`;
  }

  override render(): TemplateResult {
    return html`${this.#loaded ? this.#content(this.#loaded) : nothing}${this.#notice.render()}`;
  }
}
