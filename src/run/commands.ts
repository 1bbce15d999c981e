import type { Saves } from '../saves/saves.js';
import type { Session } from '../session/session.js';
import type { Dialog } from '../element/screens/dialog.js';
import type { Gate } from './start-gate.js';
import type { Keeper } from './autosave.js';
import type { NextRun } from './next-run.js';

export interface CommandsNeeds {
  session: Session;
  keeper: Keeper;
  next: NextRun;
  gate: Gate;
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
  readonly #needs: CommandsNeeds;

  constructor(needs: CommandsNeeds) {
    this.#needs = needs;
  }

  get canStart(): boolean {
    return !this.#needs.isDisabled() && !this.#needs.next.loading;
  }

  /** The Play button. A paused run resumes. */
  start(): void {
    const { session, keeper, gate, lasting, focus } = this.#needs;
    if (!this.canStart || gate.waiting) return;
    session.closeReplay();
    const mayRestore = session.screen === 'menu' || (session.screen === 'over' && lasting);
    if (mayRestore && keeper.hasSavedRun) this.#restore();
    if (session.screen === 'paused') this.resume();
    else if (session.screen === 'menu' || session.screen === 'over') this.restart();
    else focus();
  }

  /** Begins a new run, whatever is in hand. There is no other way to one. */
  restart(): void {
    const { session, keeper, next, gate, saves, lasting, focus, isAttended } = this.#needs;
    if (!this.canStart) return;
    focus();
    gate.pass((grant) => {
      const entry = next.deal(grant);
      keeper.drop();
      session.begin(entry);
      // The player may have gone while the run was held.
      if (grant && !isAttended()) session.pause();
      void (lasting ? this.#catchUp() : saves.refresh());
    });
  }

  resume(): void {
    const { session, isDisabled, focus } = this.#needs;
    if (isDisabled()) return;
    const resumesRun = session.screen === 'paused';
    if (resumesRun) focus();
    session.resume();
    if (resumesRun) void this.#catchUp();
  }

  togglePause(): void {
    const { session } = this.#needs;
    if (session.screen === 'paused' || session.watcher?.paused || session.watcher?.ended) this.resume();
    else session.pause();
  }

  /** Drops the run and returns to the menu. */
  reset(): void {
    this.#needs.keeper.drop();
    this.#toMenu();
  }

  /** The Menu button: as `reset`, but a lasting game stays saved. */
  leave(): void {
    if (this.#needs.lasting) this.park();
    else this.reset();
  }

  /** Returns to the menu, where Play takes the run up again. */
  park(): void {
    this.#needs.keeper.park();
    this.#toMenu();
  }

  /** Returns to the menu, and leaves the run in the save as it stands. */
  setAside(): void {
    this.#needs.keeper.setAside();
    this.#toMenu();
  }

  /** Call this when the next run would differ: the menu shows it, and a saved run may now belong here. */
  replan(): void {
    const { session, keeper, next, dialog } = this.#needs;
    session.preview(next.settings);
    if (dialog.isOpen || next.loading) return;
    if (session.screen === 'menu' && keeper.hasUnseenRun) this.#restore();
    else if (session.screen === 'paused') this.#takeUpLaterWork();
  }

  /** Another tab may have played since the save was last read. Storage answers before the player can do much. */
  #catchUp(): Promise<void> {
    const { session, keeper } = this.#needs;
    const { run } = session;
    return keeper.consult(() => {
      if (session.run === run && !session.watcher) this.#takeUpLaterWork();
    });
  }

  #takeUpLaterWork(): void {
    const { session, keeper } = this.#needs;
    if (!keeper.isBehind) return;
    session.pause();
    if (keeper.hasSavedRun) this.#restore();
    else this.#toMenu();
  }

  #restore(): void {
    const { session, keeper, gate, lasting } = this.#needs;
    const entry = keeper.restore();
    if (!entry) return;
    // A new game that is being held was asked for before this one was known, and would replace it.
    if (lasting) gate.cancel();
    session.adopt(entry);
  }

  #toMenu(): void {
    const { session, next, gate } = this.#needs;
    gate.cancel();
    session.toMenu();
    session.preview(next.settings);
  }
}
