import type { Saves } from '../saves/saves.js';
import type { Session } from '../session/session.js';
import type { Dialog } from '../element/screens/dialog.js';
import type { StartGate } from './start-gate.js';
import type { Autosave } from './autosave.js';
import type { NextRun } from './next-run.js';

export interface CommandsOptions {
  session: Session;
  autosave: Autosave;
  next: NextRun;
  gate: StartGate;
  saves: Pick<Saves, 'refresh'>;
  dialog: Pick<Dialog, 'isOpen'>;
  /** Whether Menu keeps the run. */
  lasting?: boolean;
  isDisabled(): boolean;
  /** Takes the focus, and scrolls the game into view. */
  focus(): void;
  /** Whether the player is at the game, with the focus on it. */
  isAttended(): boolean;
}

/** What can be asked of a game, by a button, a key, the game's own parts or the page alike. */
export class Commands {
  readonly #options: CommandsOptions;

  constructor(options: CommandsOptions) {
    this.#options = options;
  }

  get canStart(): boolean {
    return !this.#options.isDisabled() && !this.#options.next.loading;
  }

  /** The Play button. A paused run resumes. */
  start(): void {
    const { session, autosave, gate, lasting, focus } = this.#options;
    if (!this.canStart || gate.waiting) return;
    session.closeReplay();
    const mayRestore = session.screen === 'menu' || (session.screen === 'over' && lasting);
    if (mayRestore && autosave.hasSavedRun) this.#restore();
    if (session.screen === 'paused') this.resume();
    else if (session.screen === 'menu' || session.screen === 'over') this.restart();
    else focus();
  }

  /** Begins a new run, whatever is in hand. There is no other way to one. */
  restart(): void {
    const { session, autosave, next, gate, saves, lasting, focus, isAttended } = this.#options;
    if (!this.canStart) return;
    focus();
    gate.pass((grant) => {
      const setup = next.create(grant);
      autosave.discard();
      session.begin(setup);
      // The player may have gone while the run was held.
      if (grant && !isAttended()) session.pause();
      void (lasting ? this.#catchUp() : saves.refresh());
    });
  }

  resume(): void {
    const { session, isDisabled, focus } = this.#options;
    if (isDisabled()) return;
    const resumesRun = session.screen === 'paused';
    if (resumesRun) focus();
    session.resume();
    if (resumesRun) void this.#catchUp();
  }

  togglePause(): void {
    const { session } = this.#options;
    if (session.screen === 'paused' || session.watcher?.paused || session.watcher?.ended) this.resume();
    else session.pause();
  }

  /** Drops the run and returns to the menu. */
  discardRun(): void {
    this.#options.autosave.discard();
    this.#toMenu();
  }

  /** The Menu button: as `discardRun`, but a lasting game stays saved. */
  returnToMenu(): void {
    if (this.#options.lasting) this.saveForLater();
    else this.discardRun();
  }

  /** Returns to the menu, where Play takes the run up again. */
  saveForLater(): void {
    this.#options.autosave.saveForLater();
    this.#toMenu();
  }

  /** Returns to the menu, and leaves the run in the save as it stands. */
  beforeSaveKeyChange(): void {
    this.#options.autosave.beforeSaveKeyChange();
    this.#toMenu();
  }

  /** Call this when the next run would differ: the menu shows it, and a saved run may now belong here. */
  replan(): void {
    const { session, autosave, next, dialog } = this.#options;
    session.preview(next.settings);
    if (dialog.isOpen || next.loading) return;
    if (session.screen === 'menu' && autosave.hasUnseenRun) this.#restore();
    else if (session.screen === 'paused') this.#takeUpLaterWork();
  }

  /** Another tab may have played since the save was last read. Storage answers before the player can do much. */
  #catchUp(): Promise<void> {
    const { session, autosave } = this.#options;
    const { run } = session;
    return autosave.checkOtherTabs(() => {
      if (session.run === run && !session.watcher) this.#takeUpLaterWork();
    });
  }

  #takeUpLaterWork(): void {
    const { session, autosave } = this.#options;
    if (!autosave.isBehind) return;
    session.pause();
    if (autosave.hasSavedRun) this.#restore();
    else this.#toMenu();
  }

  #restore(): void {
    const { session, autosave, gate, lasting } = this.#options;
    const setup = autosave.restore();
    if (!setup) return;
    // A new game that is being held was asked for before this one was known, and would replace it.
    if (lasting) gate.cancel();
    session.beginPaused(setup);
  }

  #toMenu(): void {
    const { session, next, gate } = this.#options;
    gate.cancel();
    session.toMenu();
    session.preview(next.settings);
  }
}
