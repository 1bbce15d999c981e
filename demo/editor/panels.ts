// The controls round the board.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { causeOf } from '../../src/engine/error.js';
import { numberIn, readSetting, type Reader } from '../../src/engine/settings.js';
import { BIRD_KINDS, type BirdKind } from '../../src/games/python-birds/rules/kinds.js';
import { BIRD_Y, LEVEL_LIMITS, pieceY, X } from '../../src/games/python-birds/rules/level.js';
import { find } from '../shared/page.js';
import { replaced } from './draft.js';
import type { Editor } from './editor.js';
import { HABITS, NAMES, renderFigure } from './figures.js';
import { TOOLS } from './keyboard.js';
import { settledOf } from './opening.js';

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
  describedBy?: string,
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
  // An iPhone's keypad for decimals has no minus sign.
  const keypad = reader.range!.min < 0 ? nothing : 'decimal';
  return html`<label class="number">${label}<input inputmode=${keypad} aria-describedby=${describedBy ?? nothing} .value=${String(reader.default)} @change=${change} /></label>`;
}

/** The selected piece, with fields that move it exactly and without a drag. */
export function renderSelection(editor: Editor): TemplateResult {
  const { selected, tool } = editor;
  const piece = editor.draft.pieces[selected];
  if (!piece) {
    const advice =
      tool === 'eraser'
        ? 'Tap a piece to remove it.'
        : 'Tap a cell, or the line between two, to place one. Drag a piece to move it.';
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
    ${numberField(editor, 'x', { ...X, default: piece.x }, (x) => moveTo(x, piece.y))}
    ${numberField(editor, 'y', { ...(selected ? pieceY(editor.draft.interval) : BIRD_Y), default: piece.y }, (y) => moveTo(piece.x, y))}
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

export function renderLevel(editor: Editor): TemplateResult {
  const { name, interval, gravity } = editor.draft;
  const rename = (event: Event): void => editor.change({ name: fieldOf(event).value }, '', 'typing the name');
  const resize = (value: number): void => editor.setHitDistance(value);
  return html`<section class="card">
    <h2>Level</h2>
    <div class="fields">
      <label>Name<input maxlength=${LEVEL_LIMITS.name} .value=${live(name)} @input=${rename} /></label>
      ${numberField(editor, 'Hit distance', numberIn(0.1, 100, interval), resize, 'hit-distance')}
    </div>
    <p class="note" id="hit-distance">
      A bird hits a piece once it is within ${interval} m of its centre, both along and up. A greater hit distance makes
      the pieces bigger, and easier to hit.${gravity ? ' With gravity, what you have built grows with them.' : ''}
    </p>
    <p class="row">
      <label class="button">
        <input type="checkbox" role="switch" aria-describedby="gravity" .checked=${live(gravity)}
          @change=${() => editor.change({ gravity: !gravity })} />
        <span class="switch"></span> Gravity
      </label>
      <button class="button" ?hidden=${!gravity} aria-disabled=${!settledOf(editor.draft).some(({ falls }) => falls)}
        @click=${() => editor.settle()}>Let them fall</button>
    </p>
    <p class="note" id="gravity">
      With gravity, a piece with nothing under it falls, and the board shows where it lands. A pig is out if it is landed
      on, or falls more than two cells. A bomb goes off if it lands, or is landed on.
    </p>
  </section>`;
}
