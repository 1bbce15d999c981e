import { wrap, type Point } from '../../src/engine/geometry.js';
import { MATERIALS } from '../../src/games/python-birds/rules/kinds.js';
import { cellOf, pieceAt, snap, stepOf } from './draft.js';
import type { Editor, Tool } from './editor.js';

/** In the order of their keys, from 1. */
export const TOOLS: Tool[] = ['pig', ...MATERIALS, 'eraser'];

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/**
 * Moves the cursor by a cell, or across by the least step if `isFine`. It goes on until it has left the selected piece,
 * and a carried piece goes on to the first free place.
 */
function step(editor: Editor, way: Point, isFine: boolean): void {
  const { draft, carried } = editor;
  const index = carried?.index ?? editor.selected;
  const least = stepOf(carried && draft.pieces[index]);
  const [dx, dy] = [way.x * (isFine ? least : 1), way.y].map((cells) => cells * cellOf(draft));
  let from: Point = draft.pieces[index] ?? editor.cursor;
  for (;;) {
    const place = snap(draft, { x: from.x + dx, y: from.y + dy }, least);
    const isAtEdge = place.x === from.x && place.y === from.y;
    if (carried) {
      if (isAtEdge || editor.move(index, place, carried)) return;
    } else if (isAtEdge || index < 0 || pieceAt(draft, place) !== index) return editor.point(place);
    from = place;
  }
}

function selectNext(editor: Editor, way: number): void {
  const { pieces } = editor.draft;
  if (!editor.carried) editor.point(pieces[wrap(editor.selected + way, pieces.length)]);
}

function act(editor: Editor): void {
  if (editor.carried || (editor.selected >= 0 && editor.tool !== 'eraser')) editor.toggleCarried();
  else editor.apply(editor.cursor);
}

function putBack(editor: Editor): void {
  const { carried } = editor;
  if (!carried) return;
  editor.cancel(carried);
  editor.point(editor.draft.pieces[carried.index]);
}

function commandOf({ key, code, shiftKey }: KeyboardEvent): ((editor: Editor) => void) | undefined {
  const tool = TOOLS[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
  if (key in ARROWS) return (editor) => step(editor, ARROWS[key], shiftKey);
  if (key === 'Enter' || key === ' ') return act;
  if (key === 'Escape') return putBack;
  if (key === 'Delete' || key === 'Backspace') return (editor) => editor.remove();
  if (key.toLowerCase() === 'n') return (editor) => selectNext(editor, shiftKey ? -1 : 1);
  return tool && ((editor) => editor.chooseTool(tool));
}

export function onBoardKey(editor: Editor, event: KeyboardEvent): void {
  const command = commandOf(event);
  if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  command(editor);
  (event.currentTarget as Element).querySelector('.cursor')!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Undo and redo work anywhere on the page, but a text field keeps its own, and the game its keys. */
export function onPageKey(editor: Editor, event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  if ((event.target as Element).closest('input:not([type=radio], [type=file]), dialog')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
}
