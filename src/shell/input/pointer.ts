import type { Point } from '../../engine/geometry.js';
import { Controller } from '../controller.js';
import type { PointerPhase } from '../game.js';

/** Mouse, pen and touch on the field. */
export class Pointer extends Controller {
  /** The pointer that is down on the field, as last seen. */
  #drag?: PointerEvent;
  /** Whether the press that is becoming a click began on a finished game. */
  #mayRetry = false;

  /** Ends a drag without its release. */
  cancel(): void {
    if (this.#drag) this.#tell('cancel', this.#drag);
    this.#drag = undefined;
  }

  protected override connect(): void {
    const { shell } = this;
    const { root, input, session, sound } = shell;
    const area = shell.find('.area');
    this.listen(root, 'pointerdown', (event) => input.use(event.pointerType === 'mouse' ? 'keyboard' : 'touch'));
    this.listen(root, 'pointerup', (event) => event.isTrusted && session.screen !== 'menu' && sound.unlock());
    this.listen(area, 'pointerdown', (event) => this.#onDown(area, event));
    this.listen(area, 'pointermove', (event) => {
      if (event.pointerId === this.#drag?.pointerId) this.#tell('move', (this.#drag = event));
      else if (session.live && !this.#drag) this.#tell('hover', event);
    });
    this.listen(area, 'pointerup', (event) => this.#onEnd('up', event));
    this.listen(area, 'pointercancel', (event) => this.#onEnd('cancel', event));
    if (shell.game.reflex) {
      this.listen(area, 'click', () => this.#mayRetry && session.screen === 'over' && input.confirm());
    }
    this.listen(root, 'contextmenu', (event) => session.live && event.preventDefault());
  }

  #onDown(area: HTMLElement, event: PointerEvent): void {
    const { session, input, focus, game, dialog } = this.shell;
    if (game.reflex) this.#mayRetry = session.screen === 'over' && !session.inBeat && !dialog.render;
    // Any other button calls a drag off.
    if (event.button) return this.cancel();
    if (!session.live) return;
    focus.take();
    if (event.isTrusted) area.setPointerCapture(event.pointerId);
    if (input.controls.tap) input.press(`pointer${event.pointerId}`, input.controls.tap);
    if (!this.#drag) this.#tell('down', (this.#drag = event));
  }

  #onEnd(phase: PointerPhase, event: PointerEvent): void {
    this.shell.input.release(`pointer${event.pointerId}`);
    if (event.pointerId !== this.#drag?.pointerId) return;
    this.#drag = undefined;
    this.#tell(phase, event);
  }

  #tell(phase: PointerPhase, event: PointerEvent): void {
    const { ui, stage, clock, host } = this.shell;
    if (!ui.onPointer) return;
    // The offset is in the play area's own pixels, whatever transforms the page has put round it, but for CSS `zoom`.
    const zoom = host.currentCSSZoom ?? 1;
    const point: Point = stage.toField(event.offsetX / zoom, event.offsetY / zoom);
    ui.onPointer(phase, point, event);
    clock.wake();
  }
}
