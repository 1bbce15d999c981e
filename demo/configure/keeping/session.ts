import type { Design } from '../design.js';
import { Preview } from '../preview.js';
import { Workshop } from '../workshop.js';
import type { Library } from './library.js';

export interface SessionOptions {
  /** The design has been changed, or another has taken its place. */
  onDesign(design: Design): void;
  /** There is something new to draw. */
  onChange(): void;
}

/** Joins the controls to the kept designs, neither of which knows the other. */
export class Session {
  readonly workshop: Workshop;
  readonly preview: Preview;
  readonly library: Library;
  readonly #options: SessionOptions;
  #actions: Promise<unknown> = Promise.resolve();
  /** Counts the spells of typing or dragging, each of which is one step to undo. */
  #gestures = 0;

  constructor(library: Library, design: Design, options: SessionOptions) {
    this.library = library;
    this.#options = options;
    this.preview = new Preview(options.onChange);
    this.workshop = new Workshop(design, {
      preview: this.preview,
      onEdit: (edited, field) => {
        const { id } = library.current;
        library.record(edited, field && `${this.#gestures} ${field}`);
        // The edit became a copy, with a name of its own, since another tab had changed the design unnoticed.
        if (library.current.id !== id) void this.#inTurn(() => this.#show());
        options.onDesign(edited);
      },
      onFile: (file) => library.keepFile(file).then(() => file),
      onChange: options.onChange,
    });
    for (const type of ['change', 'focusout', 'select']) addEventListener(type, () => this.#gestures++);
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => void this.#followOtherTabs());
    addEventListener('beforeunload', (event) => {
      if (this.workshop.isBusy || !library.isSafe) event.preventDefault();
    });
  }

  /**
   * Does something that may open another design, and shows the result. It first waits for earlier actions and for
   * files that are being read, so that each file joins the design that it was chosen for.
   */
  act(action: (library: Library) => unknown): Promise<void> {
    return this.#inTurn(async () => {
      await this.workshop.settle();
      await action(this.library);
      await this.#show();
    });
  }

  /** Waits until the design on show is whole, and gives whether every file that it waited for was taken. */
  async settle(): Promise<boolean> {
    const [wereTaken] = await Promise.all([this.workshop.settle(), this.#actions]);
    return wereTaken;
  }

  #followOtherTabs(): Promise<void> {
    return this.#inTurn(async () => (this.library.catchUp() ? this.#show() : this.#options.onChange()));
  }

  async #show(): Promise<void> {
    const design = await this.library.load();
    this.#options.onDesign(design);
    this.workshop.show(design);
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#actions.then(task);
    this.#actions = done.catch(() => undefined);
    return done;
  }
}
