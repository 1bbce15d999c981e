import { Timeline } from '../../editor/timeline.js';
import type { GameInfo } from '../../shared/games.js';
import { blankDesign, carriedTo, nameOf, type ChosenFile, type Design } from '../design.js';
import {
  attempt,
  canOpen,
  DesignStore,
  gameTagged,
  newId,
  STORAGE_NAME,
  toStored,
  type Entry,
  type StoredDesign,
} from './design-store.js';
import { adoptEarlierWork } from './earlier-work.js';
import { FileStore } from './file-store.js';

/** In sessionStorage: the design that this tab has open, with the steps that Undo and Redo can take after a reload. */
const OPEN_KEY = `${STORAGE_NAME}/open`;
const STEPS_KEPT = 50;
/** Whatever other tabs do between two of this tab's changes is one step to undo. */
const OTHER_TABS = Symbol('other tabs');

type History = Timeline<StoredDesign>;

function readHistory(): History | undefined {
  const steps: ReturnType<History['nearest']> = JSON.parse(sessionStorage.getItem(OPEN_KEY)!);
  return steps.flat().every(canOpen) ? new Timeline(...steps) : undefined;
}

/**
 * Knows which of the owner's designs this tab has open, stores each change to it, and can undo them. A new design
 * joins the others at its first change. The caller shows what `load` gives after each method that opens or moves.
 */
export class Library {
  readonly #store = new DesignStore();
  readonly #files = new FileStore();
  /** By id, for each design that this tab has opened. */
  readonly #histories = new Map<string, History>();
  #history: History;
  /** What the store held for the open design when this tab last showed or wrote it. */
  #known?: string;
  /** The design that the last action deleted, which is what Undo then brings back. */
  #justDeleted?: string;

  constructor(blank: Design) {
    this.#history = new Timeline(toStored(blank));
  }

  get current(): StoredDesign {
    return this.#history.present;
  }

  /** The latest edit first, with the deleted ones. */
  get entries(): Entry[] {
    return this.#store.list();
  }

  /** False if some work is only in this page. */
  get isSafe(): boolean {
    return this.#store.isSafe && Object.values(this.current.fileIds).every((id) => this.#files.isStored(id));
  }

  get canUndo(): boolean {
    return !!this.#justDeleted || this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Opens what this tab had before a reload, or else the design edited last. A link may ask for another game. */
  async resume(game?: GameInfo): Promise<void> {
    const earlier = await adoptEarlierWork(this.#store, this.#files);
    const history = attempt(readHistory);
    if (history) this.#histories.set(history.present.id, history);
    const own = history?.present ?? earlier;
    this.#open(own ?? this.#latest() ?? this.current);
    const ofGame = game && this.#latest(({ tag }) => tag === game.tag);
    if (ofGame && own?.tag !== game.tag) this.#open(ofGame);
    else if (game) await this.chooseGame(game);
    this.#sweep();
  }

  /** The open design with its files. */
  async load(): Promise<Design> {
    const wanted = this.current;
    const { id, tag, name, typed, tint, fileIds, folder, darkPage } = wanted;
    const known = this.#storedText(id);
    const files = await this.#files.load(fileIds);
    if (wanted !== this.current) return this.load();
    this.#known = known;
    return { game: gameTagged(tag)!, name, typed, tint, files, folder, darkPage };
  }

  keepFile(file: ChosenFile): Promise<void> {
    return this.#files.keep(file);
  }

  /** Stores a change to the open design. Changes that name the same gesture in a row are one step. */
  record(design: Design, gesture?: string): void {
    const { id, family, fileIds } = this.current;
    const stored = toStored(design, id, family);
    // A file that the browser failed to give this time is still part of the design.
    const missing = Object.entries(fileIds).filter(([, fileId]) => this.#files.isMissing(fileId));
    this.#history.commit({ ...stored, fileIds: { ...Object.fromEntries(missing), ...stored.fileIds } }, gesture);
    this.keep();
  }

  /** Stores the open design. If another tab has changed it unnoticed, both are kept. */
  keep(): void {
    if (this.#isBehind()) this.#open(this.#copy());
    this.#store.put({ design: this.current, editedAt: Date.now() });
    this.#known = this.#storedText(this.current.id);
    this.#justDeleted = undefined;
    this.#rememberOpen();
  }

  /** Takes up what another tab has done to the open design, as a step that can be undone. Gives whether it had to. */
  catchUp(): boolean {
    const isBehind = this.#isBehind();
    if (isBehind) this.#open(this.current);
    return isBehind;
  }

  undo(): void {
    if (this.#justDeleted) return this.restore(this.#justDeleted);
    if (!this.#history.canUndo) return;
    this.#history.undo();
    this.keep();
  }

  redo(): void {
    if (!this.#history.canRedo) return;
    this.#history.redo();
    this.keep();
  }

  open(id: string): void {
    this.#open(this.#store.get(id)?.design ?? this.current);
  }

  /** Opens this brand's design for another game. Where it has none yet, one starts from the open design. */
  async chooseGame(game: GameInfo): Promise<void> {
    const { family, tag, fileIds } = this.current;
    if (tag === game.tag) return;
    const sibling = this.#latest((design) => design.family === family && design.tag === game.tag);
    this.#open(sibling ?? { ...toStored(carriedTo(game, await this.load()), newId(), family), fileIds });
  }

  startBlank(): void {
    this.#open(toStored(blankDesign(gameTagged(this.current.tag)!, this.current.folder)));
  }

  duplicate(): void {
    this.#open(this.#copy());
    this.keep();
  }

  /** Opens a design from elsewhere, beside those that are kept. */
  async add(design: Design): Promise<void> {
    await Promise.all(Object.values(design.files).map((file) => this.#files.keep(file)));
    this.#open(toStored(design));
    this.keep();
  }

  delete(id: string): void {
    this.#mark(id, Date.now());
    if (id === this.current.id) {
      const next = this.#latest();
      if (next) this.#open(next);
      else this.startBlank();
    }
    this.#justDeleted = id;
  }

  restore(id: string): void {
    this.#mark(id, undefined);
    this.open(id);
  }

  #mark(id: string, deletedAt: number | undefined): void {
    const entry = this.#store.get(id);
    if (entry) this.#store.put({ ...entry, deletedAt });
  }

  /** What is stored wins over `design`, and over what this tab remembers of it. */
  #open(design: StoredDesign): void {
    this.#history = this.#histories.get(design.id) ?? new Timeline(design);
    this.#histories.set(design.id, this.#history);
    this.#history.commit(this.#store.get(design.id)?.design ?? design, OTHER_TABS);
    this.#justDeleted = undefined;
    this.#rememberOpen();
  }

  #copy(): StoredDesign {
    return { ...this.current, id: newId(), family: newId(), name: `${nameOf(this.current)} (copy)` };
  }

  #latest(matches: (design: StoredDesign) => boolean = () => true): StoredDesign | undefined {
    return this.entries.find(({ design, deletedAt }) => !deletedAt && matches(design))?.design;
  }

  #storedText(id: string): string | undefined {
    return JSON.stringify(this.#store.get(id)?.design);
  }

  #isBehind(): boolean {
    const text = this.#storedText(this.current.id);
    return text !== undefined && text !== this.#known;
  }

  #rememberOpen(): void {
    attempt(() => {
      // If the steps do not fit, a reload must not go back to older ones.
      sessionStorage.removeItem(OPEN_KEY);
      sessionStorage.setItem(OPEN_KEY, JSON.stringify(this.#history.nearest(STEPS_KEPT)));
    });
  }

  #sweep(): void {
    this.#store.sweep();
    const designs = [...this.entries.map(({ design }) => design), ...this.#history.nearest(STEPS_KEPT).flat()];
    this.#files.sweep(designs.flatMap(({ fileIds }) => Object.values(fileIds))).catch(() => undefined);
  }
}
