// The small parts of a board's page.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Overview } from '../src/admin/views.js';
import { MAX_LIST_BYTES, tooLong } from './coupon-list.js';
import { formatScore } from './wording.js';

type Held = Overview['held'][number];

const WINNERS = 10;

export function describeSettings(settings: Readonly<Record<string, unknown>>): string {
  const parts = Object.entries(settings).map(
    ([name, value]) => `${name} ${typeof value === 'object' ? 'of its own' : value}`,
  );
  return parts.join(', ') || 'default settings';
}

export function summary({ game, editions, tries, goal, timeZone }: Overview): TemplateResult {
  const facts = [
    game,
    describeSettings(editions[0].settings),
    tries && `${tries} ${tries === 1 ? 'try' : 'tries'} a day`,
    goal && `goal ${formatScore(game, goal)}`,
    timeZone,
  ];
  return html`<p class="note">${facts.filter(Boolean).join(' · ')}</p>`;
}

/** The buttons to the pages before and after one, given their offsets. */
export function pager(page: Record<'previous' | 'next', number | null>, go: (offset: number) => void): TemplateResult {
  const turn = (label: string, offset: number | null) =>
    offset === null ? nothing : html`<button class="button" @click=${() => go(offset)}>${label}</button>`;
  return html`<div class="buttons">${turn('Previous', page.previous)}${turn('Next', page.next)}</div>`;
}

export function heldCard({ held }: Overview, judge: (held: Held, approved: boolean) => void): unknown {
  if (!held.length) return nothing;
  const item = (one: Held) => html`<li class="line">
    <bdi>${one.name}</bdi>
    <button class="button primary" aria-label="Approve ${one.name}" @click=${() => judge(one, true)}>Approve</button>
    <button class="button" aria-label="Reject ${one.name}" @click=${() => judge(one, false)}>Reject</button>
  </li>`;
  return html`<section class="card">
    <h2>Names to approve</h2>
    <ul>${repeat(held, ({ player }) => player, item)}</ul>
  </section>`;
}

/** Unlike `file.text()`, this heeds the byte order mark of a spreadsheet's "Unicode text". */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_LIST_BYTES) throw tooLong();
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export const figure = (label: string, amount: number): TemplateResult =>
  html`<div><dt>${label}</dt><dd>${amount.toLocaleString()}</dd></div>`;

export function couponsCard(
  { coupons: { left, given, waiting }, goal, hasSharedCoupon }: Overview,
  check: (list: Promise<string>, onAdded: () => void) => void,
  drop: () => void,
): unknown {
  if (!goal && !left && !given) return nothing;
  const paste = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    check(Promise.resolve(form.querySelector('textarea')!.value), () => form.reset());
  };
  const upload = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    for (const file of input.files ?? []) check(textOf(file), () => {});
    input.value = '';
  };
  if (hasSharedCoupon) {
    return html`<section class="card">
      <h2>Coupons</h2>
      <dl class="figures">${figure('Given', given)}</dl>
      <p class="note">Every winner gets the same code.${left ? ' The list of coupons is not used meanwhile.' : ''}</p>
    </section>`;
  }
  return html`<form class="card" @submit=${paste}>
    <h2>Coupons</h2>
    <dl class="figures">${figure('Left', left)}${figure('Given', given)}${figure('Owed', waiting)}</dl>
    ${waiting && given ? html`<p class="problem">They have run out. Those who reached the goal since get the next that you add.</p>` : nothing}
    ${waiting && !given ? html`<p class="note">Those who have reached the goal get the first that you add. If the prize is drawn, add none.</p>` : nothing}
    <textarea rows="3" aria-label="Coupon codes" placeholder="Paste codes, one a line" spellcheck="false" required></textarea>
    <div class="buttons">
      <button class="button primary">Check the list</button>
      <label class="button">Upload a list<input type="file" accept=".csv,.tsv,.txt,text/*" @change=${upload}></label>
      ${left ? html`<button type="button" class="button danger" @click=${drop}>Remove those left</button>` : nothing}
    </div>
  </form>`;
}

/** Where the decimal sign is a comma, spreadsheets expect semicolons. */
export const delimiter = (0.5).toLocaleString().includes(',') ? ';' : ',';

export function exportCard(
  { edition, period }: { edition: string; period: string },
  download: (query: Record<string, string>) => void,
): TemplateResult {
  const button = (label: string, query: Record<string, string>) =>
    html`<button class="button" @click=${() => download({ ...query, delimiter })}>${label}</button>`;
  return html`<section class="card">
    <h2>Export the rankings</h2>
    <p class="note">For a spreadsheet, with coupons and the players' fields. A code such as 007 gets a ' in front, so that it stays whole.</p>
    <div class="buttons">
      ${button(`Top ${WINNERS} of each period`, { edition, top: String(WINNERS) })}
      ${button('This period', { edition, period })}
      ${button('Everything', {})}
    </div>
  </section>`;
}

/** Something that the owner should see to, with the way there. */
export function toDoNote(heading: string, advice: string, link: { href: string; label: string }): TemplateResult {
  return html`<p class="card to-do">
    <span><b>${heading}</b> ${advice}</span>
    <a class="button primary" href=${link.href}>${link.label}</a>
  </p>`;
}

export function failuresNote({ id, hasFailures }: Overview): unknown {
  if (!hasFailures) return nothing;
  return toDoNote('Mails or leads are not going out.', 'They are kept, and tried again.', {
    href: `#${id}/leads`,
    label: 'See why',
  });
}
