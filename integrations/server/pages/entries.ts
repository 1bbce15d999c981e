import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { EntryPage, Overview } from '../src/admin/views.js';
import { describeSettings, pager } from './cards.js';
import { formatScore, periodName } from './wording.js';

export type Entry = EntryPage['entries'][number];

/** Which entries are on show, as the query that asks for them. */
export type Place = Record<'edition' | 'period' | 'search' | 'offset', string>;

interface Actions {
  go(change: Partial<Place>): void;
  watch(entry: Entry): void;
  hide(entry: Entry, hidden: boolean): void;
  judge(entry: Entry, approved: boolean): void;
  bar(entry: Entry, barred: boolean): void;
  erase(entry: Entry): void;
}

function periodChooser({ editions }: Overview, place: Place, go: Actions['go']): TemplateResult {
  const options = ({ id, periods }: Overview['editions'][number]) =>
    periods.map(({ period, players }) => {
      const chosen = id === place.edition && period === place.period;
      const label = `${periodName(period)} (${players.toLocaleString()})`;
      return html`<option value="${id} ${period}" .selected=${chosen}>${label}</option>`;
    });
  const group = (edition: Overview['editions'][number]) =>
    edition.present
      ? options(edition)
      : html`<optgroup label="Earlier: ${edition.game}, ${describeSettings(edition.settings)}">${options(edition)}</optgroup>`;
  const choose = (event: Event): void => {
    const [edition, period] = (event.target as HTMLSelectElement).value.split(' ');
    go({ edition, period, search: '', offset: '0' });
  };
  return html`<select aria-label="Period" @change=${choose}>${editions.map(group)}</select>`;
}

function searchForm(place: Place, go: Actions['go']): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    go({ search: String(new FormData(event.target as HTMLFormElement).get('search')).trim(), offset: '0' });
  };
  const showAllIfCleared = (event: Event): void => {
    if (!(event.target as HTMLInputElement).value) go({ search: '', offset: '0' });
  };
  return html`<form role="search" @submit=${submit}>
    <input type="search" name="search" aria-label="Find a player" placeholder="Find a name or an email"
      .value=${place.search} @input=${showAllIfCleared}>
  </form>`;
}

function badges({ barred, hidden, nameState, unconfirmed, coupon, prizeHeld }: Entry): TemplateResult[] {
  const warnings = [
    barred && 'Barred',
    hidden && 'Hidden',
    nameState === 'held' && 'Name held',
    nameState === 'rejected' && 'Name hidden',
    unconfirmed && 'Not confirmed',
    prizeHeld && 'Prize held',
  ];
  const list = warnings.filter(Boolean).map((text) => html`<span class="badge warning">${text}</span>`);
  return coupon ? [...list, html`<span class="badge">${coupon}</span>`] : list;
}

function menu(entry: Entry, actions: Actions): TemplateResult {
  const { hidden, barred, nameState } = entry;
  const close = (event: Event): void => {
    const details = (event.currentTarget as HTMLElement).closest('details')!;
    details.open = false;
    details.querySelector('summary')!.focus();
  };
  return html`<details class="more" name="entry" @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && close(event)}>
    <summary class="button" aria-label="More for ${entry.name}">⋯</summary>
    <div class="menu" @click=${close}>
      <button class="button" @click=${() => actions.hide(entry, !hidden)}>${hidden ? 'Show entry' : 'Hide entry'}</button>
      <button class="button" @click=${() => actions.judge(entry, nameState !== 'shown')}>${nameState === 'shown' ? 'Hide name' : 'Approve name'}</button>
      <button class="button" @click=${() => actions.bar(entry, !barred)}>${barred ? 'Lift the bar' : 'Bar player'}</button>
      <button class="button danger" @click=${() => actions.erase(entry)}>Erase player</button>
    </div>
  </details>`;
}

function row(entry: Entry, actions: Actions): TemplateResult {
  return html`<tr class=${entry.rank ? '' : 'unlisted'}>
    <td class="number">${entry.rank ?? '–'}</td>
    <th scope="row"><bdi>${entry.name}</bdi> ${badges(entry)}<small>${entry.time.slice(0, -3)}</small></th>
    <td class="number score">${formatScore(entry.game, entry.score)}</td>
    <td><div class="actions">
      <button class="button watch" aria-label="Watch ${entry.name}" @click=${() => actions.watch(entry)}><span>Watch</span></button>
      ${menu(entry, actions)}
    </div></td>
  </tr>`;
}

export function entriesCard(overview: Overview, page: EntryPage, place: Place, actions: Actions): TemplateResult {
  const table = html`<table class="entries">
    <thead><tr><th class="number"><span aria-hidden="true">#</span><span class="spoken">Rank</span></th><th>Player</th><th class="number">Score</th><th><span class="spoken">Actions</span></th></tr></thead>
    <tbody>${repeat(
      page.entries,
      ({ id }) => id,
      (entry) => row(entry, actions),
    )}</tbody>
  </table>`;
  const empty = place.search ? 'Nobody matches, in any period.' : 'Nobody has scored in this period.';
  return html`<section class="card">
    <div class="line"><h2>Entries</h2><button class="button" @click=${() => actions.go({})}>Refresh</button></div>
    <div class="filters">${periodChooser(overview, place, actions.go)}${searchForm(place, actions.go)}</div>
    ${page.tooMany ? html`<p class="note">Too many players match to show them all. Type more of the name.</p>` : nothing}
    ${page.entries.length ? table : html`<p class="note empty">${empty}</p>`}
    ${pager(page, (offset) => actions.go({ offset: String(offset) }))}
  </section>`;
}
