import type { Point } from '../../src/engine/geometry.js';
import { boundsOf, cellOf, pieceAt, placeFor, snap, stepOf, type Piece } from './draft.js';
import type { Editor } from './editor.js';

/** A press that moves less than this many CSS pixels is a tap. */
const TAP_SLOP = 6;

interface Press {
  pointerId: number;
  /** Where it began, in the window and on the board. */
  client: Point;
  place: Point;
  /** The piece that it began on, and where that was. */
  piece?: Piece & { index: number };
  /** Where it first uses the tool. */
  start: Point;
  moved: boolean;
}

/**
 * Mouse, pen and touch on the board. A tap uses the tool or selects a piece, and a drag from a piece moves it. From an
 * empty cell a mouse paints with the tool, while a finger scrolls.
 */
export class BoardPointer {
  /** The empty cell under the mouse. */
  hover?: Point;
  #press?: Press;
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get dragged(): { index: number } | undefined {
    return this.#press?.moved && this.#editor.tool !== 'eraser' ? this.#press.piece : undefined;
  }

  handleEvent(event: PointerEvent): void {
    const press = this.#press;
    if (!press) return event.type === 'pointerdown' ? this.#begin(event) : this.#follow(event);
    if (event.pointerId !== press.pointerId) return;
    if (event.type === 'pointermove') this.#drag(press, event);
    if (event.type === 'pointerup' || event.type === 'pointercancel') this.#end(press, event);
  }

  #placeOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, right } = boundsOf(this.#editor.draft);
    const box = (currentTarget as Element).getBoundingClientRect();
    const metresPerPixel = (right - left) / box.width;
    return { x: left + (clientX - box.left) * metresPerPixel, y: (box.bottom - clientY) * metresPerPixel };
  }

  #follow(event: PointerEvent): void {
    const { draft, tool, redraw } = this.#editor;
    const cell = placeFor(draft, this.#placeOf(event));
    const hovering = event.type === 'pointermove' && event.target === event.currentTarget && tool !== 'eraser';
    const before = JSON.stringify(this.hover);
    this.hover = hovering && pieceAt(draft, cell) < 0 ? cell : undefined;
    if (JSON.stringify(this.hover) !== before) redraw();
  }

  /**
   * A touch takes the focus from a field only after the tap, when the field is already another piece's. Says false if
   * what was typed is refused, so that the press does not wipe the reason away.
   */
  #finishTyping(): boolean {
    const { refusal } = this.#editor;
    document.querySelector<HTMLElement>('.number :focus')?.blur();
    return !this.#editor.refusal || this.#editor.refusal === refusal;
  }

  #begin(event: PointerEvent): void {
    if (event.button) return;
    const { pointerId, clientX: x, clientY: y } = event;
    const place = this.#placeOf(event);
    if (!this.#finishTyping()) return;
    const index = Number((event.target as HTMLElement).dataset.index);
    const { draft } = this.#editor;
    const piece = draft.pieces[index];
    (event.currentTarget as Element).setPointerCapture(pointerId);
    this.#press = {
      pointerId,
      client: { x, y },
      place,
      piece: piece && { ...piece, index },
      start: piece ?? placeFor(draft, place),
      moved: false,
    };
    this.#editor.carried = this.hover = undefined;
  }

  #drag(press: Press, event: PointerEvent): void {
    const editor = this.#editor;
    const { piece, client } = press;
    const place = this.#placeOf(event);
    const began = !press.moved;
    if (began && Math.hypot(event.clientX - client.x, event.clientY - client.y) < TAP_SLOP) return;
    press.moved = true;
    if (piece && editor.tool !== 'eraser') {
      const to = { x: piece.x + place.x - press.place.x, y: piece.y + place.y - press.place.y };
      editor.move(piece.index, snap(editor.draft, to, stepOf(piece)), press);
    } else if (piece || event.pointerType === 'mouse') {
      if (began) editor.apply(press.start, press);
      // The eraser takes the piece under the pointer, on whichever half of a cell that stands.
      const under = editor.draft.pieces[pieceAt(editor.draft, place)];
      if (editor.tool !== 'eraser') editor.apply(this.#inLineWith(press.start, place), press);
      else if (under) editor.apply(under, press);
    }
  }

  /** The nearest place to a point that is a whole number of cells from where a stroke began. */
  #inLineWith(start: Point, { x, y }: Point): Point {
    const { draft } = this.#editor;
    const cell = cellOf(draft);
    return snap(draft, { x: start.x + Math.round((x - start.x) / cell) * cell, y }, stepOf());
  }

  #end(press: Press, { type }: PointerEvent): void {
    this.#press = undefined;
    if (type === 'pointercancel') this.#editor.cancel(press);
    else if (!press.moved) this.#editor.apply(press.start, press);
    else this.#editor.redraw();
  }
}
