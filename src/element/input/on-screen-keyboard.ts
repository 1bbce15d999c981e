import { clamp } from '../../engine/geometry.js';
import { Controller } from '../../ui/controller.js';

/** In CSS pixels: the least room that a panel keeps, for one field and its buttons. */
const LEAST_ROOM = 170;

/** Keeps a panel above a phone's keyboard while the visitor types in a field that the page has slotted into it. */
export class OnScreenKeyboard extends Controller {
  protected override connect(): void {
    const viewport = this.window.visualViewport;
    // Not on losing the focus: the button that takes it would move from under the finger.
    if (viewport) for (const type of ['resize', 'scroll']) this.listen(viewport, type, () => this.#makeRoom(viewport));
  }

  protected override disconnect(): void {
    this.#inset(0, 0);
  }

  #makeRoom({ offsetTop, height }: VisualViewport): void {
    const field = this.host.querySelector(':focus');
    if (!field) return this.#inset(0, 0);
    const frame = this.find('.frame').getBoundingClientRect();
    const spare = Math.max(0, frame.height - LEAST_ROOM);
    const below = clamp(frame.bottom - offsetTop - height, 0, spare);
    this.#inset(clamp(offsetTop - frame.top, 0, spare - below), below);
    if (below) field.scrollIntoView({ block: 'nearest' });
  }

  #inset(above: number, below: number): void {
    const { style } = this.find('.layer');
    style.setProperty('--_above', `${above}px`);
    style.setProperty('--_below', `${below}px`);
  }
}
