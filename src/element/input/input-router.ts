import type { ReactiveElement } from 'lit';
import type { BaseState } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import type { Controls } from '../../input/controls.js';
import type { Drag } from '../../input/drag.js';
import type { Mode, Receiver, ResultKind } from '../../input/receiver.js';
import type { Session } from '../../session/session.js';
import { windowOf } from '../../ui/controller.js';
import type { Commands } from '../../run/commands.js';
import type { Dialog } from '../screens/dialog.js';
import type { Focus } from './focus.js';
import type { FullScreen } from '../page/full-screen.js';
import type { Kiosk } from '../page/kiosk.js';
import type { Game, Steering } from '../game.js';
import type { CanvasGroup } from '../canvas/index.js';

/** What a page puts round a game that Escape should close. */
const DIALOGS = 'dialog, [popover], [role=dialog], [role=alertdialog], [aria-modal=true]';

export interface InputRouterOptions {
  game: Pick<Game, 'controls' | 'reflex' | 'ready'>;
  session: Session;
  commands: Commands;
  /** The dialog is made later, since its buttons call this router. */
  dialog(): Pick<Dialog, 'isOpen' | 'back'>;
  /** Presses the Exit button, if there is one. */
  exit(): void;
  focus: Focus;
  fullScreen: FullScreen;
  kiosk: Pick<Kiosk, 'touch'>;
  canvas: Pick<CanvasGroup, 'sound' | 'wake' | 'update'>;
  steering(): Steering<BaseState> | undefined;
  isDisabled(): boolean;
}

/** Decides what a press means on the present screen. */
export class InputRouter implements Receiver {
  readonly #host: ReactiveElement;
  readonly #options: InputRouterOptions;
  /** The run whose result the page has asked to keep. */
  #keptRun?: Run;

  constructor(host: ReactiveElement, options: InputRouterOptions) {
    this.#host = host;
    this.#options = options;
  }

  get mode(): Mode {
    const { session, dialog, isDisabled } = this.#options;
    if (isDisabled()) return 'off';
    if (dialog().isOpen) return 'dialog';
    if (session.screen === 'playing' || session.screen === 'ready') return 'play';
    return session.screen === 'over' && !session.awaitsResult && this.resultKind === 'quick' ? 'retry' : 'panel';
  }

  get resultKind(): ResultKind {
    const { session, game } = this.#options;
    if (this.controls.shared) return 'shared';
    if (session.run === this.#keptRun) return 'kept';
    return game.reflex ? 'quick' : 'read';
  }

  get controls(): Controls {
    return this.#options.steering()?.controls ?? this.#options.game.controls;
  }

  get drag(): Drag | undefined {
    return this.#options.steering()?.drag;
  }

  keepResult(): void {
    this.#keptRun = this.#options.session.run;
  }

  act(action: string): void {
    const { session, steering, canvas } = this.#options;
    if (!this.controls.actions[action]?.waits) session.play();
    steering()?.act?.(action);
    canvas.wake();
  }

  actOnPanel(action: string): void {
    const { session, steering } = this.#options;
    if (session.screen === 'paused' || session.screen === 'over') steering()?.act?.(action);
  }

  wake(): void {
    this.#options.canvas.wake();
  }

  togglePause(): void {
    this.#options.commands.togglePause();
  }

  pause(): void {
    this.#options.session.pause();
  }

  confirm(): boolean {
    const { session, commands, canvas, game } = this.#options;
    const { screen } = session;
    if (this.mode === 'play' || session.awaitsResult) return false;
    if (screen === 'watching') commands.togglePause();
    else if (screen === 'paused') commands.resume();
    else commands.start();
    canvas.sound.play('click');
    // From dying to playing again is one press.
    return screen === 'over' && !!game.ready && session.screen === 'ready';
  }

  close(): void {
    const { dialog, session, exit } = this.#options;
    if (dialog().isOpen) dialog().back();
    else if (session.screen === 'menu') exit();
    else session.closeReplay();
  }

  /** When there is nothing left to step back from, Escape is left to the page, so that it can close its own dialog. */
  back(): boolean {
    const { session, commands, dialog, fullScreen } = this.#options;
    if (dialog().isOpen || session.watcher) this.close();
    else if (session.screen === 'playing') session.pause();
    else if (session.screen === 'ready' && !session.followsOn) commands.returnToMenu();
    else if (fullScreen.active) fullScreen.exit();
    else if (session.screen === 'paused' && !this.#host.closest(DIALOGS)) commands.resume();
    else return false;
    return true;
  }

  gesture(): void {
    this.#options.kiosk.touch();
    this.#wakeWithSound();
  }

  /** A button of ours was pressed, and has acted. */
  clicked(event: MouseEvent): void {
    const { dialog, focus, canvas } = this.#options;
    // After a click, Space must go on playing and not press this button again.
    if (event.detail && !dialog().isOpen && focus.within) focus.take();
    if (event.isTrusted) this.#wakeWithSound();
    canvas.sound.play('click');
  }

  focus(): void {
    this.#options.focus.take();
  }

  changed(): void {
    this.#options.canvas.update();
  }

  relabel(): void {
    this.#host.requestUpdate();
  }

  #wakeWithSound(): void {
    const { canvas } = this.#options;
    if (this.#host.isConnected) canvas.sound.unlock(windowOf(this.#host));
    canvas.wake();
  }
}
