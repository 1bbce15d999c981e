import {
  blankDesign,
  framesField,
  soundField,
  soundsOf,
  tintOf,
  without,
  type ChosenFile,
  type Design,
} from './design.js';
import type { Form } from './fields.js';
import { readPicture, readSound } from './files.js';
import type { Tint } from './palette.js';
import { problemsOf, type Problem } from './problems.js';

export interface WorkshopOptions {
  /** Shows each design, and keeps what was found wrong with it, by field. */
  preview: { show(design: Design): void; readonly problems: Map<string, string> };
  /** The owner changed the design. `field` names the one that was typed in, if that was how. */
  onEdit(design: Design, field?: string): void;
  /** A file has been read. What this gives joins the design, so whatever was seen has been stored. It may refuse. */
  onFile(file: ChosenFile): Promise<ChosenFile>;
  /** There is something new to draw. */
  onChange(): void;
}

/** Turns what is done with the controls into changes to one design, and previews it. It stores nothing. */
export class Workshop implements Form {
  #design: Design;
  /** Why the file last chosen for a field was refused. */
  readonly #refusals = new Map<string, string>();
  /** The file that each field is waiting for. */
  readonly #reading = new Map<string, File>();
  /** Work on files that has yet to reach the design. Each gives whether it succeeded. */
  readonly #tasks = new Set<Promise<boolean>>();
  readonly #options: WorkshopOptions;

  constructor(design: Design, options: WorkshopOptions) {
    this.#design = design;
    this.#options = options;
    options.preview.show(design);
  }

  get design(): Design {
    return this.#design;
  }

  get problems(): Map<string, Problem> {
    return problemsOf(this.#design, this.#options.preview.problems, this.#refusals);
  }

  get isBusy(): boolean {
    return this.#tasks.size > 0;
  }

  isReading(name: string): boolean {
    return this.#reading.has(name);
  }

  /** Waits until no file is being read, and gives whether all of those that it waited for were taken. */
  async settle(): Promise<boolean> {
    const results: boolean[] = [];
    while (this.isBusy) results.push(...(await Promise.all(this.#tasks)));
    return results.every(Boolean);
  }

  /** Makes `settle` wait for some work on a file. */
  async waitFor(task: Promise<boolean>): Promise<boolean> {
    const tracked = task.finally(() => this.#tasks.delete(tracked));
    this.#tasks.add(tracked);
    this.#options.onChange();
    return tracked.finally(this.#options.onChange);
  }

  /** Shows a design that did not come from the controls, such as another one or an earlier state of this one. */
  show(design: Design): void {
    this.#refusals.clear();
    this.#design = design;
    this.#options.preview.show(design);
    this.#options.onChange();
  }

  change(changes: Partial<Design>, field?: string): void {
    this.#design = { ...this.#design, ...changes };
    this.#options.onEdit(this.#design, field);
    this.#options.preview.show(this.#design);
    this.#options.onChange();
  }

  set(name: string, value: string): void {
    this.#refusals.delete(name);
    this.change({ typed: { ...this.#withoutFramesOf(name), [name]: value } }, name);
  }

  /** Gives whether the file was taken. `movedFrom` is a field that gives the file up in the same step. */
  choose(name: string, file: File, movedFrom?: string): Promise<boolean> {
    this.#refusals.delete(name);
    this.#reading.set(name, file);
    return this.waitFor(this.#read(name, file, movedFrom));
  }

  remove(name: string): void {
    this.#refusals.delete(name);
    this.change({ files: without(this.#design.files, [name]), typed: this.#withoutFramesOf(name) });
  }

  dress(tint?: Tint): void {
    const dressed = { ...this.#design, tint };
    const replaced = dressed.game.properties.filter((property) => tintOf(dressed, property)).map(({ name }) => name);
    this.change({ tint, typed: without(dressed.typed, replaced) });
  }

  clear(): void {
    this.#refusals.clear();
    this.#reading.clear();
    this.change({ ...blankDesign(this.#design.game, this.#design.folder), tint: undefined });
  }

  /** A number of frames was given for the picture that is leaving, and would cut up the next one. */
  #withoutFramesOf(name: string): Design['typed'] {
    return without(this.#design.typed, name.endsWith('-src') ? [framesField(name)] : []);
  }

  async #read(name: string, file: File, movedFrom = name): Promise<boolean> {
    const isSound = soundsOf(this.#design.game).some((sound) => soundField(sound) === name);
    const reading = isSound ? readSound(file) : readPicture(file, name);
    const read = await reading.then(this.#options.onFile).catch((error: Error) => error.message);
    // A large photo can finish after the file that was chosen in its place.
    if (this.#reading.get(name) !== file) return true;
    this.#reading.delete(name);
    if (typeof read === 'string') {
      this.#refusals.set(name, read);
      return false;
    }
    // The newest file goes last, so that it is the one left out if the sounds have no room.
    const files = { ...without(this.#design.files, [name, movedFrom]), [name]: read };
    this.change({ files, typed: this.#withoutFramesOf(name) });
    return true;
  }
}
