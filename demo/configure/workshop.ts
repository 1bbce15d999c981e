import games from 'virtual:games';
import type { GameInfo } from '../shared/games.js';
import { boardProblems } from './board.js';
import { describeSyntax, toCssValue } from './css-values.js';
import { soundField, soundsOf, SUGGESTED, themeOf, type Design } from './design.js';
import type { Form } from './fields.js';
import { readPicture, readSound } from './files.js';
import { OWN_FOLDER } from './output.js';
import { dress } from './palette.js';
import { Preview } from './preview.js';
import { keepDesign, keepFile, laterWork, restoreWork } from './store.js';

const FIRST_GAME = 'blappy-fird';
/** These name one game's actions or sounds, or hold its replay, so they wait for it while another is chosen. */
const BOUND_TO_GAME = ['keys', 'ghost', 'sounds'];

const tagged = (tag?: string | null): GameInfo | undefined => games.find((game) => game.tag === tag);

function without<Value>(record: Record<string, Value>, names: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

function withGame(design: Design, game = design.game): Design {
  if (game === design.game) return design;
  const bound = Object.fromEntries(Object.entries(design.typed).filter(([name]) => BOUND_TO_GAME.includes(name)));
  const typed = { ...without(design.typed, BOUND_TO_GAME), ...design.aside?.[game.tag] };
  return { ...design, game, typed, aside: { ...design.aside, [design.game.tag]: bound } };
}

/** The work that was kept, on the game that the address names. */
export async function restoreDesign(): Promise<Design> {
  const { tag, folder, ...work } = await restoreWork();
  const game = tagged(tag) ?? tagged(FIRST_GAME)!;
  const design = { game, typed: SUGGESTED, files: {}, folder: folder ?? OWN_FOLDER, darkPage: false, ...work };
  return withGame(design, tagged(new URLSearchParams(location.search).get('game')));
}

/** Owns the design: every change goes through here, and is kept and previewed. */
export class Workshop implements Form {
  readonly preview: Preview;
  #design: Design;
  /** The design before it was cleared or recoloured, until the next change. */
  #undo?: Design;
  /** Another tab's later design, which is on offer until it is taken. */
  #later?: Design;
  #settingsKept = true;
  #filesKept = true;
  /** Why the file last chosen for a field was refused. */
  readonly #refusals = new Map<string, string>();
  readonly #reading = new Map<string, File>();
  readonly #onChange: () => void;

  constructor(design: Design, onChange: () => void) {
    this.#design = design;
    this.#onChange = onChange;
    this.preview = new Preview(onChange);
    this.preview.show(design);
  }

  get design(): Design {
    return this.#design;
  }

  get isKept(): boolean {
    return this.#settingsKept && this.#filesKept;
  }

  get canUndo(): boolean {
    return !!this.#undo;
  }

  get hasLater(): boolean {
    return !!this.#later;
  }

  get theme(): string {
    return themeOf(this.#design).replace('auto', 'day');
  }

  get problems(): Map<string, string> {
    const { game, typed } = this.#design;
    const unread = game.properties
      .filter((property) => toCssValue(property, typed[property.name] ?? '') === undefined)
      .map((property): [string, string] => [property.name, `This takes ${describeSyntax(property)}.`]);
    return new Map([...this.preview.problems, ...unread, ...boardProblems(this.#design), ...this.#refusals]);
  }

  isReading(name: string): boolean {
    return this.#reading.has(name);
  }

  change(changes: Partial<Design>, { undoable = false } = {}): void {
    this.#undo = undoable ? (this.#undo ?? this.#design) : undefined;
    if (changes.game && changes.game !== this.#design.game) history.replaceState(null, '', `?game=${changes.game.tag}`);
    this.#design = { ...this.#design, ...changes };
    this.#settingsKept = keepDesign(this.#design);
    this.preview.show(this.#design);
    this.#onChange();
  }

  set(name: string, value: string): void {
    this.#refusals.delete(name);
    this.change({ typed: { ...this.#design.typed, [name]: value } });
  }

  chooseGame(game: GameInfo): void {
    this.#refusals.clear();
    this.change(withGame(this.#design, game));
  }

  async choose(name: string, file: File): Promise<void> {
    const isSound = soundsOf(this.#design.game).some((sound) => soundField(sound) === name);
    this.#refusals.delete(name);
    this.#reading.set(name, file);
    this.#onChange();
    const read = await (isSound ? readSound(file) : readPicture(file, name)).catch((error: Error) => error.message);
    // It is stored before it is shown, so that whatever was seen outlives a reload.
    if (typeof read !== 'string' && !(await keepFile(read))) this.#filesKept = false;
    // A large photo can finish after the file that was chosen in its place.
    if (this.#reading.get(name) !== file) return;
    this.#reading.delete(name);
    if (typeof read !== 'string') return this.change({ files: { ...this.#design.files, [name]: read } });
    this.#refusals.set(name, read);
    this.#onChange();
  }

  remove(name: string): void {
    this.#refusals.delete(name);
    this.change({ files: without(this.#design.files, [name]) });
  }

  dress(leading: string, second?: string): void {
    const { game, typed } = this.#design;
    this.change({ typed: { ...typed, ...dress(game, this.theme, leading, second) } }, { undoable: true });
  }

  clear(): void {
    this.#refusals.clear();
    this.#reading.clear();
    this.#undo = this.#design;
    this.change({ typed: SUGGESTED, aside: {}, files: {}, darkPage: false }, { undoable: true });
  }

  async lookForLater(): Promise<void> {
    const work = await laterWork();
    if (!work) return;
    const { tag, ...rest } = work;
    this.#later = { aside: undefined, ...rest, game: tagged(tag) ?? this.#design.game };
    this.#onChange();
  }

  takeLater(): void {
    const later = this.#later!;
    this.#later = undefined;
    this.#undo = this.#design;
    this.#refusals.clear();
    this.change(later, { undoable: true });
  }

  undo(): void {
    if (this.#undo) this.change(this.#undo);
  }
}
