import type { Input } from './input.js';
import type { PointerPhase, Receiver } from './receiver.js';
import { SwipeDetector } from './swipe.js';
import { buttonAt, isExpanded, ownTarget } from './targets.js';

/** Mouse, pen and touch on the field. */
export class Pointer {
  readonly #input: Input;
  readonly #receiver: Receiver;
  /** The pointer that is down on the field, as last seen. */
  #drag?: PointerEvent;
  #swipe?: SwipeDetector;
  /** Whether the press that is becoming a click began on a finished game. */
  #mayRetry = false;
  /** Whether the visitor has been in a field that the page put on this panel. A tap beside it then only leaves it. */
  #fillingIn = false;

  constructor(input: Input, receiver: Receiver) {
    this.#input = input;
    this.#receiver = receiver;
  }

  /** Ends a drag without its release. */
  cancel(): void {
    if (this.#drag) this.#tell('cancel', this.#drag);
    this.#drag = undefined;
  }

  /** Another screen is on show. */
  reset(): void {
    this.cancel();
    this.#mayRetry = this.#fillingIn = false;
  }

  connect(root: ShadowRoot, area: HTMLElement, signal: AbortSignal): void {
    const [input, receiver] = [this.#input, this.#receiver];
    const listen = (target: EventTarget, type: string, listener: (event: PointerEvent) => void): void =>
      target.addEventListener(type, listener as EventListener, { signal });
    listen(root, 'pointerdown', (event) => input.use(event.pointerType === 'mouse' ? 'keyboard' : 'touch'));
    root.addEventListener('pointerdown', () => (this.#mayRetry = false), { signal, capture: true });
    listen(root, 'pointerup', (event) => event.isTrusted && receiver.mode !== 'panel' && receiver.gesture());
    listen(root, 'contextmenu', (event) => receiver.mode === 'play' && event.preventDefault());
    listen(area, 'pointerdown', (event) => this.#onDown(area, event));
    listen(area, 'pointermove', (event) => this.#onMove(event));
    listen(area, 'pointerup', (event) => this.#onEnd(this.#meantToScroll(root, event) ? 'cancel' : 'up', event));
    listen(area, 'pointercancel', (event) => this.#onEnd('cancel', event));
    listen(root, 'focusin', (event) => (this.#fillingIn ||= !ownTarget(root, event)));
    listen(root, 'click', (event) => this.#onClick(ownTarget(root, event), area, event));
    // A script that makes its own clicks out of touches sends them to the element, whose inside it cannot see.
    listen(root.host, 'click', (event) => event.composedPath()[0] === root.host && this.#retry());
  }

  #onClick(target: Element | undefined, area: HTMLElement, event: PointerEvent): void {
    if (target === area) this.#retry();
    else if (event.detail && buttonAt(target)) this.#input.echo.expect('pointer', { x: event.x, y: event.y });
  }

  #retry(): void {
    if (this.#mayRetry && this.#receiver.mode === 'retry') this.#input.confirm('tap');
    this.#mayRetry = false;
  }

  #onDown(area: HTMLElement, event: PointerEvent): void {
    const { mode, controls } = this.#receiver;
    const isEcho = this.#input.echo.matches('pointer', event);
    this.#mayRetry = mode === 'retry' && !isEcho && !this.#fillingIn;
    // Any other button calls a drag off.
    if (event.button) return this.cancel();
    if (mode !== 'play') return;
    this.#receiver.focus();
    if (isEcho) return;
    if (event.isTrusted) area.setPointerCapture(event.pointerId);
    if (controls.tap) this.#input.press(`pointer${event.pointerId}`, controls.tap);
    if (this.#drag) return;
    this.#swipe = new SwipeDetector(event);
    this.#tell('down', (this.#drag = event));
  }

  #onMove(event: PointerEvent): void {
    if (event.pointerId === this.#drag?.pointerId) {
      this.#swipe?.follow(event);
      this.#tell('move', (this.#drag = event));
    } else if (this.#receiver.mode === 'play' && !this.#drag) {
      this.#tell('hover', event);
    }
  }

  /** The page does not scroll during play, but whoever tries it must not pay with a shot. */
  #meantToScroll(root: ShadowRoot, event: PointerEvent): boolean {
    return !!this.#swipe?.endsAsSwipe(event) && !isExpanded(root);
  }

  #onEnd(phase: PointerPhase, event: PointerEvent): void {
    this.#input.release(`pointer${event.pointerId}`);
    if (event.pointerId !== this.#drag?.pointerId) return;
    this.#drag = undefined;
    this.#tell(phase, event);
  }

  #tell(phase: PointerPhase, { offsetX, offsetY, target }: PointerEvent): void {
    // The offset is in the play area's own pixels, whatever transforms the page has put round it, but for CSS `zoom`.
    const zoom = (target as Element | null)?.currentCSSZoom ?? 1;
    this.#receiver.point(phase, offsetX / zoom, offsetY / zoom);
  }
}
