import type { ReactiveController, ReactiveElement } from 'lit';

type EventOf<Type> = Type extends keyof GlobalEventHandlersEventMap
  ? GlobalEventHandlersEventMap[Type]
  : Type extends 'focusin' | 'focusout'
    ? FocusEvent
    : Event;

/** The window of the document that holds a node, which is not ours once it moves into an iframe. */
export function windowOf(node: Element): Window & typeof globalThis {
  return node.ownerDocument.defaultView ?? window;
}

/** Whether the focus is on an element or within it. In Chromium `:focus-within` stops at full screen, and at a dialog. */
export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document).activeElement ?? null);
}

/**
 * A reactive controller that cleans up after itself: what it starts in `connect`, through `listen` and `signal`, ends
 * when the host leaves its document. The host adds it after its first render, so that it finds its nodes.
 */
export abstract class Controller implements ReactiveController {
  protected readonly host: ReactiveElement;
  #connection?: AbortController;

  constructor(host: ReactiveElement) {
    this.host = host;
  }

  /** Unlike the host's `isConnected`, this is false before an upgrade has ended and in the middle of a move. */
  get connected(): boolean {
    return !!this.#connection;
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    this.connect?.(this.#connection.signal);
  }

  hostDisconnected(): void {
    const connection = this.#connection;
    this.#connection = undefined;
    connection?.abort();
    this.disconnect?.();
  }

  protected connect?(signal: AbortSignal): void;
  protected disconnect?(): void;

  protected get window(): Window & typeof globalThis {
    return windowOf(this.host);
  }

  protected get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  protected find(selector: string): HTMLElement {
    return this.root.querySelector(selector)!;
  }

  protected listen<Type extends string>(
    target: EventTarget,
    type: Type,
    listener: (event: EventOf<Type>) => void,
  ): void {
    target.addEventListener(type, listener as EventListener, { signal: this.#connection!.signal });
  }
}
