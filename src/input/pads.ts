import type { Input } from './input.js';
import type { Receiver } from './receiver.js';

/** Hears the buttons of a touch screen, which name their action in `data-action`. A thumb may slide from one to the next. */
export function connectPads(input: Input, receiver: Receiver, root: ShadowRoot, signal: AbortSignal): void {
  const listen = (type: string, listener: (event: PointerEvent) => void): void =>
    root.addEventListener(type, listener as EventListener, { signal });
  const press = (event: PointerEvent): void => {
    const pad = event.target as HTMLElement;
    if (!root.contains(pad) || !pad.dataset.action) return;
    event.preventDefault();
    if (input.echo.matches('pointer', event)) return;
    receiver.focus();
    if (pad.hasPointerCapture(event.pointerId)) pad.releasePointerCapture(event.pointerId);
    input.press(`pad${event.pointerId}`, pad.dataset.action);
  };
  const release = (event: PointerEvent): void => input.release(`pad${event.pointerId}`);
  listen('pointerdown', press);
  listen('pointerover', (event) => event.buttons && press(event));
  listen('pointerup', release);
  listen('pointerout', release);
  // A switch or a screen reader clicks without a pointer.
  listen('click', (event) => {
    if (!event.detail) press(event);
    release(event);
  });
}
