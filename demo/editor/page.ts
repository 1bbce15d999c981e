import { html, nothing, render, type TemplateResult } from 'lit';
import { readLevel, type Level } from '../../src/games/python-birds/rules/level.js';
import { enableCopyButtons, find } from '../shared/page.js';
import { renderBoard } from './board.js';
import { toDraft } from './draft.js';
import { Editor } from './editor.js';
import { onPageKey } from './keyboard.js';
import { openText, renderLevels } from './levels.js';
import { fallWarning, touchWarning } from './opening.js';
import { renderBirds, renderLevel, renderSelection, renderTools } from './panels.js';
import { BoardPointer } from './pointer.js';
import { codeInLink, FORMATS, renderShare } from './share.js';
import { showLevel } from './trial.js';
import { weightWarning } from './weight.js';

// prettier-ignore
const FIRST_LEVEL = readLevel({
  name: 'My level',
  interval: 3,
  birds: [['red', 4, 6], ['yellow', 4, 6], ['red', 4, 6], ['red', 4, 6]],
  pigs: [[28, 2], [32, 2], [60, 14]],
  obstacles: [[24, 2, 'stone'], [28, 6, 'bomb'], [32, 6], [52, 2, 'spring'], [60, 2], [60, 6], [60, 10], [64, 2]],
});

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
  whole: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  play: 'M7 4v16l13-8z',
};

const editor = new Editor(toDraft(FIRST_LEVEL), draw);
const pointer = new BoardPointer(editor);
const view = { format: FORMATS[0], wholeLevel: false };

function changeView(changes: Partial<typeof view>): void {
  Object.assign(view, changes);
  draw();
}

function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** Undo and Redo stay focusable when they run out, so that the keyboard does not lose its place. */
function renderHistory(): TemplateResult {
  const { canUndo, canRedo } = editor.timeline;
  const { wholeLevel } = view;
  return html`<div class="row history">
    <button class="button" aria-disabled=${!canUndo} @click=${() => editor.undo()}>${icon('undo')} Undo</button>
    <button class="button" aria-disabled=${!canRedo} @click=${() => editor.redo()}>${icon('redo')} Redo</button>
    <button class="button" title="Show the whole board" aria-pressed=${wholeLevel}
      @click=${() => changeView({ wholeLevel: !wholeLevel })}>${icon('whole')} Fit</button>
  </div>`;
}

function renderQuestions(level?: Level): TemplateResult {
  const { solver } = editor;
  const stop = (): void => {
    solver.forget();
    draw();
  };
  const ask = (): void => {
    const warning = touchWarning(editor.draft);
    if (warning) editor.refuse(`The solver needs the birds clear. ${warning}`);
    else solver.ask(level!);
  };
  return html`<div class="row questions">
    <button class="button" ?disabled=${!level} @click=${solver.busy ? stop : ask}>
      ${solver.busy ? 'Stop the solver' : 'Can it be won?'}
    </button>
    <button class="button primary" ?disabled=${!level} @click=${async () => (await showLevel(level!)).start()}>
      ${icon('play')} Try it
    </button>
  </div>`;
}

function renderAnswer(level?: Level): TemplateResult {
  const { answer, report } = editor.solver;
  const [headline, details] = report;
  const watch = async (): Promise<void> => (await showLevel(level!)).watch(answer!.replay);
  return html`<div class="answer ${answer?.verdict ?? ''} ${headline ? 'given' : ''}">
    <p id="answer" role="status"><b>${headline}</b> ${details}</p>
    ${answer?.replay && answer.flights.length ? html`<button class="button" @click=${watch}>Watch the win</button>` : nothing}
  </div>`;
}

/** A refusal floats over the page, since what caused it may be far from the board. A level's own faults stay by that. */
function renderProblem(problem?: string): TemplateResult {
  const { refusal, draft, shelf } = editor;
  const unsafe = shelf.isSafe ? '' : 'This browser will not store your level. Download it before you leave.';
  const faults = [problem ?? weightWarning(draft), touchWarning(draft), fallWarning(draft), unsafe]
    .filter(Boolean)
    .join(' ');
  return html`<div class="notice ${refusal ? 'floating' : ''}">
    <p class="problem" id="problem" role="alert">${refusal || faults}</p>
    ${refusal ? html`<button class="button" aria-label="Dismiss" @click=${() => editor.refuse('')}>×</button>` : nothing}
  </div>`;
}

function draw(): void {
  const { level, problem } = editor.checked;
  const page = html`<div class="intro">
      <h1>Level editor</h1>
      <p>Build a Python Birds level, play it, and put it on your own page. Your work stays in this browser.</p>
    </div>
    <section class="workbench" aria-label="Workbench">
      ${renderTools(editor)} ${renderHistory()} ${renderBoard(editor, pointer, view.wholeLevel)}
      <div class="row selection">${renderSelection(editor)}</div>
      ${renderQuestions(level)}
      ${renderProblem(problem)}
      ${renderAnswer(level)}
      <p class="note" id="keys">
        On the board: <kbd>Arrows</kbd> move, <kbd>Shift</kbd> makes it half a cell across,
        <kbd>Enter</kbd> places, picks up or puts down, <kbd>Esc</kbd> puts back,
        <kbd>Delete</kbd> removes, <kbd>N</kbd> finds the next piece, <kbd>1</kbd> to <kbd>6</kbd> choose a tool, and
        <kbd>Ctrl Z</kbd> undoes.
      </p>
      <p class="spoken" id="news" role="status">${editor.news}</p>
    </section>
    <div class="cards">
      ${renderLevel(editor)} ${renderBirds(editor)} ${renderLevels(editor)}
      ${renderShare(level, view.format, (format) => changeView({ format }))}
    </div>`;
  render(page, find('#editor'));
}

/** A shared level opens beside the visitor's own. The address is left plain, for a reload. */
function openLink(): void {
  const code = codeInLink();
  if (code === undefined) return;
  history.replaceState(null, '', location.pathname + location.search);
  if (openText(editor, code, 'The link')) void showLevel(editor.checked.level!);
}

enableCopyButtons();
addEventListener('keydown', (event) => onPageKey(editor, event));
addEventListener('hashchange', openLink);
addEventListener('storage', () => editor.catchUp());
addEventListener('pageshow', () => editor.catchUp());
draw();
openLink();
