// The dialog that lists the owner's designs.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { nameOf } from '../design.js';
import { gameTagged, GRACE_DAYS, type Entry } from './design-store.js';

export interface DesignList {
  entries: Entry[];
  currentId: string;
  /** The designs that were deleted when the dialog opened. One deleted since keeps its row, so no other slides up. */
  binnedIds: string[];
  open(id: string): void;
  delete(id: string): void;
  restore(id: string): void;
  startBlank(): void;
  duplicate(): void;
  reopen(files: File[]): void;
  close(): void;
}

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function renderEntry(list: DesignList, { design, editedAt, deletedAt }: Entry): TemplateResult {
  const { id, tag } = design;
  const name = nameOf(design);
  const { title } = gameTagged(tag)!;
  const remove = ({ currentTarget }: Event): void => {
    // The button is about to go, and the keyboard would lose its place with it.
    (currentTarget as Element).parentElement!.querySelector('button')!.focus();
    list.delete(id);
  };
  return html`<li>
    <button class="button entry ${deletedAt ? 'deleted' : ''}" aria-current=${!deletedAt && id === list.currentId}
      @click=${() => (deletedAt ? list.restore(id) : list.open(id))}>
      <b>${name}</b>
      <span>${title} · ${deletedAt ? html`<u>Bring it back</u>` : WHEN.format(editedAt)}</span>
    </button>
    ${deletedAt ? nothing : html`<button class="button" aria-label="Delete ${name}, ${title}" @click=${remove}>Delete</button>`}
  </li>`;
}

function renderEntries(list: DesignList, entries: Entry[]): TemplateResult {
  return html`<ul>${repeat(
    entries,
    ({ design }) => design.id,
    (entry) => renderEntry(list, entry),
  )}</ul>`;
}

function renderReopening(list: DesignList): TemplateResult {
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) list.reopen([...input.files]);
    input.value = '';
  };
  return html`<h3>Carry on from a download</h3>
    <p class="row">
      <label class="button">Open the zip<input type="file" accept=".zip,application/zip" @change=${take} /></label>
      <label class="button">Open the unpacked folder<input type="file" webkitdirectory @change=${take} /></label>
    </p>
    <p class="note">Designs are kept in this browser only. Download one to keep it safe, or to move it to another device.</p>`;
}

export function renderDesignList(list: DesignList): TemplateResult {
  const isBinned = ({ design }: Entry): boolean => list.binnedIds.includes(design.id);
  const kept = list.entries.filter((entry) => !isBinned(entry));
  const binned = list.entries.filter(isBinned);
  const bin = html`<details>
    <summary>Deleted in the last ${GRACE_DAYS} days (${binned.length})</summary>
    ${renderEntries(list, binned)}
  </details>`;
  return html`<header>
      <h2 id="designs-title">Your designs</h2>
      <button class="button" aria-label="Close" @click=${list.close}>✕</button>
    </header>
    <p class="row">
      <button class="button primary" @click=${list.startBlank}>New design</button>
      <button class="button" @click=${list.duplicate}>Make a copy</button>
    </p>
    ${kept.length ? renderEntries(list, kept) : html`<p class="note">Your design is listed here as soon as you change something.</p>`}
    ${binned.length ? bin : nothing} ${renderReopening(list)}`;
}
