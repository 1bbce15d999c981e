import type { Input } from './input.js';
import type { Receiver } from './receiver.js';
import { buttonAt, isExpanded, ownTarget } from './targets.js';

/** Mouse, pen and touch on the field. */
export class Pointer {
  readonly #input: Input;
  readonly #receiver: Receiver;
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
    if (this.#receiver.drag?.cancel()) this.#receiver.wake();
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
    listen(area, 'pointerup', (event) => this.#onEnd(root, event));
    listen(area, 'pointercancel', (event) => this.#onEnd(root, event));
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
    if (this.#receiver.drag?.begin(event)) this.#receiver.wake();
  }

  #onMove(event: PointerEvent): void {
    const receiver = this.#receiver;
    if (receiver.drag?.move(event, receiver.mode === 'play')) receiver.wake();
  }

  #onEnd(root: ShadowRoot, event: PointerEvent): void {
    this.#input.release(`pointer${event.pointerId}`);
    if (this.#receiver.drag?.end(event, !isExpanded(root))) this.#receiver.wake();
  }
}
