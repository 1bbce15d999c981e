// The card that lists the visitor's levels, and opens others beside them.
import { html, nothing, type TemplateResult } from 'lit';
import { causeOf } from '../../src/engine/error.js';
import { CAMPAIGN_IDS, campaignLevel, worldOf } from '../../src/games/python-birds/rules/campaign.js';
import { LEVEL_LIMITS, readLevels } from '../../src/games/python-birds/rules/level.js';
import { decodeText } from '../../src/games/python-birds/ui/level-file.js';
import { find } from '../shared/page.js';
import { count } from './count.js';
import { toDraft, type Draft } from './draft.js';
import type { Editor } from './editor.js';
import type { ShelvedLevel } from './shelf.js';

const WHEN = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

const nameOf = ({ name }: Draft): string => name.trim() || 'Unnamed level';

function showBoard(): void {
  find('.workbench').scrollIntoView({ block: 'nearest' });
}

/** Opens a level from any text that the game takes. A refusal leaves the draft as it is. Says whether it opened. */
export function openText(editor: Editor, text: string, source: string): boolean {
  try {
    const levels = readLevels(text);
    editor.open(toDraft(levels[0]));
    if (levels.length > 1) editor.refuse(`${source} holds ${levels.length} levels. This is the first.`);
    return true;
  } catch (error) {
    editor.refuse(`${source} did not open: ${causeOf(error)} The board shows another level.`);
    return false;
  }
}

async function openFile(editor: Editor, field: HTMLInputElement): Promise<void> {
  const file = field.files?.[0];
  if (!file) return;
  try {
    if (file.size > LEVEL_LIMITS.characters) throw new Error(`it has more than ${LEVEL_LIMITS.characters} bytes.`);
    if (openText(editor, decodeText(new Uint8Array(await file.arrayBuffer())), file.name)) editor.keep();
  } catch (error) {
    editor.refuse(`${file.name} did not open: ${causeOf(error)}`);
  }
  field.value = '';
  showBoard();
}

function renderEntry(editor: Editor, { key, draft, editedAt }: ShelvedLevel): TemplateResult {
  const name = nameOf(draft);
  const facts = [count(draft.pieces.length - 1, 'piece'), editedAt && WHEN.format(editedAt)].filter(Boolean);
  const open = (): void => {
    editor.open(draft, key);
    showBoard();
  };
  const discard = (): void => {
    if (!confirm(`Delete “${name}”? This cannot be undone.`)) return;
    editor.discard(key);
    find('#example').focus();
  };
  return html`<li>
    <button class="button" aria-current=${key === editor.shelf.key} @click=${open}>
      <span>${name}</span> <small>${facts.join(' · ')}</small>
    </button>
    <button class="button" aria-label="Delete ${name}" @click=${discard}>×</button>
  </li>`;
}

export function renderLevels(editor: Editor): TemplateResult {
  const { entries, key } = editor.shelf;
  const start = (event: SubmitEvent): void => {
    event.preventDefault();
    const { draft } = editor;
    const number = Number(find<HTMLSelectElement>('#example').value);
    editor.open(number ? toDraft(campaignLevel(number)) : { ...draft, name: '', pieces: draft.pieces.slice(0, 1) });
    showBoard();
  };
  const option = (_: unknown, index: number): TemplateResult =>
    html`<option value=${index + 1}>Campaign level ${index + 1}, world ${worldOf(index + 1)! + 1}</option>`;
  return html`<section class="card">
    <h2>Your levels</h2>
    ${entries.length ? html`<ul class="shelf">${entries.map((entry) => renderEntry(editor, entry))}</ul>` : nothing}
    <p class="note">
      ${entries.some((entry) => entry.key === key) ? '' : 'The level on the board joins this list when you change it.'}
      Opening another level never replaces one of yours.
    </p>
    <form class="fields" @submit=${start}>
      <label>Start again from
        <select id="example">
          <option value="0">An empty board</option>
          ${CAMPAIGN_IDS.map(option)}
        </select>
      </label>
      <button class="button">Start</button>
    </form>
    <p>
      <label class="button">Open a JSON file
        <input type="file" accept=".json,.txt" @change=${(event: Event) => openFile(editor, event.target as HTMLInputElement)} />
      </label>
    </p>
  </section>`;
}
