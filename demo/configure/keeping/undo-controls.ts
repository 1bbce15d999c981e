import { html, type TemplateResult } from 'lit';
import type { Session } from './session.js';

type Move = 'undo' | 'redo';

const ARROW = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3" /></svg>`;

/** They stay focusable when they run out, so that the keyboard does not lose its place. */
export function renderUndoButtons(session: Session): TemplateResult[] {
  const button = (move: Move, label: string, canMove: boolean): TemplateResult =>
    html`<button class="button ${move}" aria-label=${label} aria-disabled=${!canMove}
      @click=${() => session.act((library) => library[move]())}>${ARROW}<span>${label}</span></button>`;
  return [button('undo', 'Undo', session.library.canUndo), button('redo', 'Redo', session.library.canRedo)];
}

/** The keys work anywhere on the page but in a text box, which has an undo of its own. */
export function hearUndoKeys(session: Session): void {
  addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isTyping = (event.composedPath()[0] as Element).matches(':read-write');
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y') || isTyping) return;
    event.preventDefault();
    void session.act((library) => (key === 'y' || event.shiftKey ? library.redo() : library.undo()));
  });
}
