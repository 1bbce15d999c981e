// The controls round the board.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { causeOf } from '../../src/engine/error.js';
import { numberIn, readSetting, type Reader } from '../../src/engine/settings.js';
import { decodeText } from '../../src/games/python-birds/level-file.js';
import { CAMPAIGN_IDS, campaignLevel } from '../../src/games/python-birds/rules/campaign.js';
import { BIRD_KINDS, type BirdKind } from '../../src/games/python-birds/rules/kinds.js';
import { LEVEL_LIMITS, readLevels } from '../../src/games/python-birds/rules/level.js';
import { find } from '../shared/page.js';
import { replaced } from './draft.js';
import type { Editor } from './editor.js';
import { HABITS, NAMES, renderFigure } from './figures.js';
import { TOOLS } from './keyboard.js';

const { metres } = LEVEL_LIMITS;
const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export function renderTools(editor: Editor): TemplateResult {
  return html`<div class="tools" role="radiogroup" aria-label="Tool">
    ${TOOLS.map(
      (tool) => html`<label class="button" title="${NAMES[tool]}: ${HABITS[tool]}">
        <input type="radio" name="tool" .checked=${live(tool === editor.tool)} @change=${() => editor.chooseTool(tool)} />
        ${renderFigure(tool)} ${NAMES[tool]}
      </label>`,
    )}
  </div>`;
}

/** A field for a number, with a point or a comma. A bad one is refused with the cause, and the old one comes back. */
function numberField(
  editor: Editor,
  label: string,
  reader: Reader<number>,
  use: (value: number) => void,
): TemplateResult {
  const change = (event: Event): void => {
    const field = fieldOf(event);
    const { value } = field;
    field.value = String(reader.default);
    try {
      use(readSetting(label, reader, value));
    } catch (error) {
      editor.refuse(causeOf(error));
    }
  };
  return html`<label class="number">${label}<input inputmode="decimal" .value=${String(reader.default)} @change=${change} /></label>`;
}

/** The selected piece, with fields that move it exactly and without a drag. */
export function renderSelection(editor: Editor): TemplateResult {
  const { selected, tool } = editor;
  const piece = editor.draft.pieces[selected];
  if (!piece) {
    const advice =
      tool === 'eraser' ? 'Tap a piece to remove it.' : 'Tap the board to place one. Drag a piece to move it.';
    return html`<p class="note"><b>${NAMES[tool]}:</b> ${HABITS[tool]}. ${advice}</p>`;
  }
  const moveTo = (x: number, y: number): void => {
    if (!editor.move(selected, { x, y })) editor.refuse('Another piece is there.');
  };
  const remove = (): void => {
    editor.remove();
    find('#board').focus({ preventScroll: true });
  };
  return html`<b>${NAMES[piece.kind]}</b>
    ${numberField(editor, 'x', numberIn(-metres, metres, piece.x), (x) => moveTo(x, piece.y))}
    ${numberField(editor, 'y', numberIn(selected ? 0 : 0.01, metres, piece.y), (y) => moveTo(piece.x, y))}
    ${selected ? html`<button class="button" @click=${remove}>Remove</button>` : nothing}`;
}

export function renderBirds(editor: Editor): TemplateResult {
  const { birds } = editor.draft;
  const remove = (index: number): void => {
    editor.setBirds(replaced(birds, index));
    if (index === birds.length - 1 || birds.length === 2) find('#add-bird').focus();
  };
  const items = birds.map((bird, index) => {
    const choose = (event: Event): void =>
      editor.setBirds(replaced(birds, index, { ...bird, kind: fieldOf(event).value as BirdKind }));
    return html`<li>
      <label class="button">
        ${renderFigure(bird.kind)} <span aria-hidden="true">${NAMES[bird.kind]}</span>
        <select aria-label="Bird ${index + 1}" @change=${choose}>
          ${BIRD_KINDS.map(
            (kind) =>
              html`<option value=${kind} .selected=${live(kind === bird.kind)}>${NAMES[kind]}: ${HABITS[kind]}</option>`,
          )}
        </select>
      </label>
      <button class="button" aria-label="Remove bird ${index + 1}" ?disabled=${birds.length === 1} @click=${() => remove(index)}>×</button>
    </li>`;
  });
  return html`<section class="card">
    <h2>Birds</h2>
    <p class="note">They fly in this order. The dashed curve shows the reach of the fastest.</p>
    <ol class="row queue">${items}</ol>
    <p><button class="button" id="add-bird" @click=${() => editor.addBird()}>Add a bird</button></p>
  </section>`;
}

/** Opens a level from any text that the game takes. A refusal leaves the draft as it is. Says whether it opened. */
export function openText(editor: Editor, text: string, source: string): boolean {
  try {
    const levels = readLevels(text);
    editor.open(levels[0]);
    if (levels.length > 1) editor.refuse(`${source} holds ${levels.length} levels. This is the first.`);
    return true;
  } catch (error) {
    editor.refuse(`${source} did not open: ${causeOf(error)}`);
    return false;
  }
}

async function openFile(editor: Editor, field: HTMLInputElement): Promise<void> {
  const file = field.files?.[0];
  if (!file) return;
  try {
    if (file.size > LEVEL_LIMITS.characters) throw new Error(`it has more than ${LEVEL_LIMITS.characters} bytes.`);
    openText(editor, decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
  } catch (error) {
    editor.refuse(`${file.name} did not open: ${causeOf(error)}`);
  }
  field.value = '';
  showBoard();
}

function showBoard(): void {
  find('.workbench').scrollIntoView({ block: 'nearest' });
}

export function renderLevel(editor: Editor): TemplateResult {
  const { name, interval, pieces } = editor.draft;
  const rename = (event: Event): void => editor.change({ name: fieldOf(event).value }, '', 'typing the name');
  const openExample = (event: SubmitEvent): void => {
    event.preventDefault();
    const number = Number(find<HTMLSelectElement>('#example').value);
    if (number) editor.open(campaignLevel(number));
    else editor.change({ name: '', pieces: pieces.slice(0, 1) }, 'Board cleared.');
    showBoard();
  };
  return html`<section class="card">
    <h2>Level</h2>
    <div class="fields">
      <label>Name<input maxlength=${LEVEL_LIMITS.name} .value=${live(name)} @input=${rename} /></label>
      ${numberField(editor, 'Hit distance', numberIn(0.1, 100, interval), (value) => editor.change({ interval: value }))}
    </div>
    <form class="fields" @submit=${openExample}>
      <label>Start again from
        <select id="example">
          <option value="0">An empty board</option>
          ${CAMPAIGN_IDS.map((_, index) => html`<option value=${index + 1}>Campaign level ${index + 1}</option>`)}
        </select>
      </label>
      <button class="button">Start</button>
    </form>
    <p>
      <label class="button">Open a JSON file
        <input type="file" accept=".json,.txt" @change=${(event: Event) => openFile(editor, fieldOf(event))} />
      </label>
    </p>
  </section>`;
}
