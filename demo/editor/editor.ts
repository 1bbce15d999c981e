import { causeOf } from '../../src/engine/error.js';
import type { Point } from '../../src/engine/geometry.js';
import { LEVEL_LIMITS, readLevel, type Level } from '../../src/games/python-birds/rules/level.js';
import { isFull, pieceAt, playsAlike, replaced, snap, toLevel } from './draft.js';
import type { Draft, Piece, QueuedBird, TargetKind } from './draft.js';
import { NAMES } from './figures.js';
import { settledOf } from './opening.js';
import { resized } from './resize.js';
import { Shelf } from './shelf.js';
import { Solver } from './solver.js';
import { Timeline } from './timeline.js';

export type Tool = TargetKind | 'eraser';

const placeOf = ({ x, y }: Point): string => `${x} m along, ${y} m up`;

/** The draft and all that can be done to it. The page draws it again after each change. */
export class Editor {
  tool: Tool = 'crate';
  /** The piece here, if there is one, is the selected one. */
  cursor: Point;
  /** The piece that the keyboard has picked up. The object names the gesture. */
  carried?: { index: number };
  /** What has just happened, for a screen reader. */
  news = '';
  /** Why the last change or file was refused. */
  refusal = '';
  /** Of the level in hand. */
  timeline: Timeline<Draft>;
  readonly shelf = new Shelf();
  readonly solver: Solver;
  readonly redraw: () => void;
  readonly #example: Draft;

  /** `example` is on the board of a visitor who has no level yet. */
  constructor(example: Draft, redraw: () => void) {
    const draft = this.shelf.resume() ?? example;
    this.#example = example;
    this.timeline = new Timeline(draft);
    this.solver = new Solver(redraw);
    this.cursor = snap(draft, { x: draft.pieces[0].x + 4 * draft.interval, y: 0 });
    this.redraw = redraw;
  }

  get draft(): Draft {
    return this.timeline.present;
  }

  /** The index of the selected piece, or -1. */
  get selected(): number {
    return pieceAt(this.draft, this.cursor);
  }

  /** The clean level, or why there is none yet. */
  get checked(): { level?: Level; problem?: string } {
    if (!this.draft.pieces.some(({ kind }) => kind === 'pig')) return { problem: 'Place a pig: a level needs one.' };
    try {
      return { level: readLevel(toLevel(this.draft)) };
    } catch (error) {
      return { problem: causeOf(error) };
    }
  }

  chooseTool(tool: Tool): void {
    this.tool = tool;
    this.#tell(`${NAMES[tool]} chosen.`);
  }

  point({ x, y }: Point): void {
    this.cursor = { x, y };
    const piece = this.draft.pieces[this.selected];
    this.#tell(`${piece ? NAMES[piece.kind] : 'Empty'}, ${placeOf(piece ?? this.cursor)}.`);
  }

  /** Erases at a place, or fills it if it is empty, by the tool in hand. */
  apply(place: Point, gesture?: unknown): void {
    const { tool, draft } = this;
    this.point(place);
    if (tool === 'eraser') return this.remove(gesture);
    if (this.selected >= 0 || this.#refuseIfFull() || this.#refuseIfFar(place)) return;
    const piece: Piece = { kind: tool, x: place.x, y: place.y };
    this.change({ pieces: [...draft.pieces, piece] }, `${NAMES[tool]} placed, ${placeOf(place)}.`, gesture);
  }

  /** Removes the selected piece. */
  remove(gesture?: unknown): void {
    const { selected, draft } = this;
    if (selected === 0) this.refuse('The python stays: it throws the birds.');
    if (selected <= 0) return;
    this.change(
      { pieces: replaced(draft.pieces, selected) },
      `${NAMES[draft.pieces[selected].kind]} removed.`,
      gesture,
    );
  }

  /** Moves a piece, and the cursor with it. Says false if another is in the way. */
  move(index: number, { x, y }: Point, gesture?: unknown): boolean {
    const { draft } = this;
    if (pieceAt({ ...draft, pieces: replaced(draft.pieces, index) }, { x, y }) >= 0) return false;
    if (this.#refuseIfFar({ x, y })) return true;
    const piece = { ...draft.pieces[index], x, y };
    this.cursor = { x, y };
    this.change({ pieces: replaced(draft.pieces, index, piece) }, `${NAMES[piece.kind]}, ${placeOf(piece)}.`, gesture);
    return true;
  }

  /** Picks the selected piece up for the keyboard, or puts down the one in hand. */
  toggleCarried(): void {
    this.carried = this.carried ? undefined : { index: this.selected };
    this.#tell(this.carried ? 'Picked up. Move it with the arrow keys, then press Enter.' : 'Put down.');
  }

  addBird(): void {
    const { birds } = this.draft;
    if (!this.#refuseIfFull()) this.setBirds([...birds, birds.at(-1)!]);
  }

  setBirds(birds: QueuedBird[]): void {
    this.change({ birds }, `Birds: ${birds.length}.`);
  }

  setHitDistance(interval: number): void {
    const pieces = resized(this.draft, interval);
    if (pieces.some((piece) => this.#refuseIfFar(piece))) return;
    this.cursor = pieces[this.selected] ?? snap({ ...this.draft, interval, pieces }, this.cursor);
    this.change({ interval, pieces }, `Hit distance: ${interval} m.`);
  }

  /** Moves every piece to where it would come to rest. */
  settle(): void {
    const pieces = settledOf(this.draft).flatMap(({ kind, x, y, lost }) => (lost ? [] : { kind, x, y }));
    this.change({ pieces }, 'The pieces have settled.');
  }

  /** Puts another level on the board. `key` names it, if it is from the shelf. */
  open(draft: Draft, key?: string): void {
    if (key === this.shelf.key) return;
    this.shelf.take(draft, key);
    this.cursor = draft.pieces[0];
    this.#show(draft, 'Level opened.');
  }

  /** Puts the level on the shelf, though it has not been edited. */
  keep(): void {
    this.shelf.keepOnce(this.draft);
    this.redraw();
  }

  discard(key: string): void {
    const { shelf } = this;
    shelf.remove(key);
    if (key === shelf.key) this.open(shelf.entries[0]?.draft ?? this.#example, shelf.entries[0]?.key);
    this.#tell('Level deleted.');
  }

  /** Takes up what another tab has done. */
  catchUp(): void {
    const newer = this.shelf.catchUp();
    if (newer) this.#show(newer, 'The level was changed in another tab.');
    else this.redraw();
  }

  change(changes: Partial<Draft>, news = '', gesture?: unknown): void {
    if (gesture !== this.carried) this.carried = undefined;
    this.#edit(news, () => this.timeline.commit({ ...this.draft, ...changes }, gesture));
  }

  /** Takes back a drag, or the moves of a piece that was picked up. */
  cancel(gesture: unknown): void {
    this.carried = undefined;
    this.#edit('Put back.', () => this.timeline.cancel(gesture));
  }

  undo(): void {
    this.carried = undefined;
    this.#edit(this.timeline.canUndo ? 'Undone.' : 'Nothing to undo.', () => this.timeline.undo());
  }

  redo(): void {
    this.carried = undefined;
    this.#edit(this.timeline.canRedo ? 'Redone.' : 'Nothing to redo.', () => this.timeline.redo());
  }

  refuse(cause: string): void {
    this.refusal = cause;
    this.redraw();
  }

  #refuseIfFull(): boolean {
    const full = isFull(this.draft);
    if (full) this.refuse(`A level holds at most ${LEVEL_LIMITS.actors} birds, pigs and obstacles.`);
    return full;
  }

  #refuseIfFar({ x, y }: Point): boolean {
    const far = Math.max(Math.abs(x), y) > LEVEL_LIMITS.metres;
    if (far) this.refuse(`A level reaches no further than ${LEVEL_LIMITS.metres} m.`);
    return far;
  }

  /** Puts a draft on the board, with nothing to undo. */
  #show(draft: Draft, news: string): void {
    this.timeline = new Timeline(draft);
    this.carried = undefined;
    this.solver.forget();
    this.#tell(news);
  }

  #edit(news: string, edit: () => void): void {
    const before = this.draft;
    edit();
    const { draft } = this;
    if (draft !== before) this.shelf.keep(draft);
    if (!playsAlike(draft, before)) this.solver.forget();
    this.#tell(news);
  }

  #tell(news: string): void {
    this.news = news;
    this.refusal = '';
    this.redraw();
  }
}
