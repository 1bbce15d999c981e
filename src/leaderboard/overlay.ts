import { html, type TemplateResult } from 'lit';
import { Controller } from '../ui/controller.js';

const FLASH_MS = 4000;
/** Less than the height of a button, so that one which lies over the middle of a part is found. */
const PROBE_GAP = 24;

/** Brings the board, or a line of it, into the top layer, which lies over an expanded game too. */
export class Overlay extends Controller {
  /** While the board is away in its dialog, the height that it leaves, so that the page does not shift. */
  #gap?: number;
  #flashing = false;
  #timer?: ReturnType<typeof setTimeout>;

  get isOpen(): boolean {
    return this.#gap !== undefined;
  }

  /** Whether a part of the element is on screen, with nothing over it. */
  shows(selector: string): boolean {
    const { left, right, top, bottom } = this.find(selector).getBoundingClientRect();
    const heights = [bottom - 1];
    for (let y = top + 1; y < bottom; y += PROBE_GAP) heights.push(y);
    return heights.every((y) => {
      const found = this.root.elementFromPoint((left + right) / 2, y);
      return this.root.contains(found) || this.host.contains(found);
    });
  }

  async open(): Promise<void> {
    if (this.isOpen || this.#isHidden) return;
    this.#gap = this.find('.frame').offsetHeight;
    await this.#rendered();
    this.#dialog?.showModal();
  }

  close(): void {
    this.#dialog?.close();
  }

  clear(): void {
    this.close();
    this.#endFlash();
  }

  closeIfHidden(): void {
    if (this.#isHidden) this.close();
  }

  async flash(): Promise<void> {
    clearTimeout(this.#timer);
    this.#flashing = true;
    this.#timer = setTimeout(() => this.#endFlash(), FLASH_MS);
    await this.#rendered();
    this.root.querySelector<HTMLElement>('.toast')?.togglePopover?.(true);
  }

  render(board: unknown, line: string): TemplateResult {
    const closed = (): void => {
      this.#gap = undefined;
      this.host.requestUpdate();
    };
    const dialog = html`<div .style=${`height: ${this.#gap}px`}></div>
      <dialog aria-labelledby="heading" @close=${closed}>${board}</dialog>`;
    const toast = html`<p class="toast chip" part="toast" popover="manual" aria-hidden="true">${line}</p>`;
    return html`${this.isOpen ? dialog : board}${this.#flashing && line ? toast : ''}`;
  }

  protected override disconnect(): void {
    this.clear();
  }

  /** In a tab, a section or a slot that is not on show, an unseen dialog would block the page. */
  get #isHidden(): boolean {
    return !(this.host.checkVisibility?.() ?? this.host.offsetWidth);
  }

  get #dialog(): HTMLDialogElement | null {
    return this.root.querySelector('dialog');
  }

  #endFlash(): void {
    clearTimeout(this.#timer);
    this.#flashing = false;
    this.host.requestUpdate();
  }

  #rendered(): Promise<unknown> {
    this.host.requestUpdate();
    return this.host.updateComplete;
  }
}
