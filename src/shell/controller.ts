import type { ReactiveController } from 'lit';
import type { BaseSettings, BaseState } from '../engine/rules.js';
import type { Shell } from './shell.js';

type EventOf<Type> = Type extends keyof GlobalEventHandlersEventMap
  ? GlobalEventHandlersEventMap[Type]
  : Type extends 'focusin' | 'focusout'
    ? FocusEvent
    : Event;

/** One job of the shell. What it starts in `connect`, through `listen` and `onDisconnect`, ends when the element leaves. */
export class Controller<
  State extends BaseState = BaseState,
  Settings extends BaseSettings = BaseSettings,
> implements ReactiveController {
  protected readonly shell: Shell<State, Settings>;

  constructor(shell: Shell<State, Settings>) {
    this.shell = shell;
    shell.host.addController(this);
    shell.controllers.push(this);
  }

  /** The element has entered a document, and its shadow tree exists. */
  protected connect?(): void;
  /** An attribute changed while the element was in a document. `name` is the property's. */
  attributeChanged?(name: string): void;

  hostConnected(): void {
    this.connect?.();
  }

  protected listen<Type extends string>(target: EventTarget, type: Type, hear: (event: EventOf<Type>) => void): void {
    target.addEventListener(type, hear as EventListener, { signal: this.shell.connection.signal });
  }

  protected onDisconnect(stop: () => void): void {
    this.shell.connection.signal.addEventListener('abort', stop);
  }
}
