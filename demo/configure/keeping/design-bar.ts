import { html, nothing, type TemplateResult } from 'lit';
import { find } from '../../shared/page.js';
import { nameOf } from '../design.js';
import { renderDesignList, type DesignList } from './design-list.js';
import type { Library } from './library.js';
import type { Session } from './session.js';

export interface DesignBarOptions {
  session: Session;
  /** The owner picked a download to open. */
  onReopen(files: File[]): void;
  /** There is something new to draw. */
  onChange(): void;
}

/** The second half of a double click on "Your designs" would land on whatever has opened under the pointer. */
const IGNORE_SECOND_CLICK = {
  capture: true,
  handleEvent: (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation(),
};

/** The open design's name, and the way to the other designs. */
export class DesignBar {
  readonly #options: DesignBarOptions;
  /** While the list is open, the designs that had been deleted before. */
  #binnedIds?: string[];

  constructor(options: DesignBarOptions) {
    this.#options = options;
  }

  render(): TemplateResult {
    const { workshop, library } = this.#options.session;
    const { name = '', typed } = workshop.design;
    const rename = ({ target }: Event): void =>
      workshop.change({ name: (target as HTMLInputElement).value }, 'design-name');
    return html`<div class="design-bar">
      <label for="design-name">Name of this design</label>
      <input id="design-name" autocomplete="off" placeholder=${nameOf({ typed })} .value=${name} @input=${rename} />
      <button class="button" aria-haspopup="dialog" @click=${() => this.#show()}>Your designs</button>
      ${library.isSafe ? nothing : html`<p class="problem" role="alert">This browser will not keep your work. Download the folder before you leave.</p>`}
      <dialog id="designs" class="card" aria-labelledby="designs-title" @click=${IGNORE_SECOND_CLICK} @close=${() => this.#closed()}>
        ${this.#binnedIds ? renderDesignList(this.#list(this.#binnedIds)) : nothing}
      </dialog>
    </div>`;
  }

  #list(binnedIds: string[]): DesignList {
    const { session, onReopen } = this.#options;
    const close = (): void => find<HTMLDialogElement>('#designs').close();
    const leave = (action: (library: Library) => void): void => {
      close();
      void session.act(action);
    };
    return {
      entries: session.library.entries,
      currentId: session.library.current.id,
      binnedIds,
      close,
      open: (id) => leave((library) => library.open(id)),
      startBlank: () => leave((library) => library.startBlank()),
      duplicate: () => leave((library) => library.duplicate()),
      delete: (id) => void session.act((library) => library.delete(id)),
      restore: (id) => leave((library) => library.restore(id)),
      reopen(files) {
        close();
        onReopen(files);
      },
    };
  }

  #show(): void {
    const { entries } = this.#options.session.library;
    this.#binnedIds = entries.filter(({ deletedAt }) => deletedAt).map(({ design }) => design.id);
    this.#options.onChange();
    find<HTMLDialogElement>('#designs').showModal();
  }

  /** The event comes a moment after the closing, by when the list may have been opened again. */
  #closed(): void {
    if (!find<HTMLDialogElement>('#designs').open) this.#binnedIds = undefined;
  }
}
