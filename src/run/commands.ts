import type { Saves } from '../saves/saves.js';
import type { Session } from '../session/session.js';
import type { Autosave } from './autosave.js';
import type { Contest } from './contest.js';
import type { Daily } from './daily.js';
import { APPROVE, decidesRun, type NextRun } from './next-run.js';
import type { StartGate } from './start-gate.js';
import type { ElementStatus } from './types.js';

export interface CommandsOptions {
  session: Session;
  autosave: Autosave;
  next: NextRun;
  gate: StartGate;
  daily: Pick<Daily, 'pick' | 'isPicked'>;
  contest: Pick<Contest, 'noteDeal'>;
  saves: Pick<Saves, 'refresh'>;
  /** Whether the Menu button keeps the run. */
  lasting?: boolean;
  status: ElementStatus;
  takeFocus(): void;
}

/** What can be asked of a game, by a button, a key, the game's own parts or the page alike. */
export class Commands {
  readonly #options: CommandsOptions;

  constructor(options: CommandsOptions) {
    this.#options = options;
  }

  get canStart(): boolean {
    return !this.#options.status.isDisabled() && !this.#options.next.loading;
  }

  /** The Play button. A paused run resumes. */
  start(): void {
    const { session, autosave, gate, lasting, takeFocus } = this.#options;
    if (!this.canStart || gate.waiting) return;
    session.closeReplay();
    const mayRestore = session.screen === 'menu' || (session.screen === 'over' && lasting);
    if (mayRestore && autosave.hasSavedRun) this.#restore();
    if (session.screen === 'paused') this.resume();
    else if (session.screen === 'menu' || session.screen === 'over') this.restart();
    else takeFocus();
  }

  /** The menu's Daily button. A daily that was left unfinished resumes. */
  startDaily(): void {
    const { session, gate } = this.#options;
    if (!session.run && !gate.waiting) this.#fromMenu(true, () => this.start());
  }

  /** Begins a new run, unless the one in hand is as good as won: that gets its result. There is no other way to one. */
  restart(): void {
    const { session, autosave, next, gate, daily, contest, saves, lasting, status, takeFocus } = this.#options;
    if (!this.canStart) return;
    // The menu forgets a pick while the page holds the run.
    const { isPicked } = daily;
    takeFocus();
    if (session.finishWonRun()) return;
    gate.pass((grant) => {
      if (decidesRun(grant)) contest.noteDeal();
      daily.pick(isPicked);
      const setup = next.create(grant);
      const approve = grant?.[APPROVE];
      if (approve && !approve(setup.run)) return;
      // The run that this one follows on from stays in the save until this one is written over it.
      if (!setup.followsOn) autosave.discard();
      session.begin(setup);
      // The player may have gone while the page held the run.
      if (grant && !approve && !(status.hasFocus() && status.isVisible())) session.pause();
      void (lasting ? this.#checkOtherTabs() : saves.refresh());
    });
  }

  resume(): void {
    const { session, status, takeFocus } = this.#options;
    if (status.isDisabled()) return;
    const resumesRun = session.screen === 'paused';
    if (resumesRun) takeFocus();
    session.resume();
    if (resumesRun) void this.#checkOtherTabs();
  }

  togglePause(): void {
    const { session } = this.#options;
    if (session.screen === 'paused' || session.watcher?.paused || session.watcher?.ended) this.resume();
    else session.pause();
  }

  /** Returns to the menu, and takes the run out of the save. */
  discardRun(): void {
    this.#options.autosave.discard();
    this.#toMenu();
  }

  /** The Menu button. A lasting game is saved for later, and any other is discarded. */
  returnToMenu(): void {
    if (this.#options.session.finishWonRun()) return;
    if (this.#options.lasting) this.saveForLater();
    else this.discardRun();
  }

  /** Returns to the menu, where Play resumes the run. */
  saveForLater(): void {
    this.#options.session.finishWonRun();
    this.#options.autosave.saveForLater();
    this.#toMenu();
  }

  /** Returns to the menu, and leaves the run in the save of the old `save-key`. */
  beforeSaveKeyChange(): void {
    this.#options.autosave.beforeSaveKeyChange();
    this.#toMenu();
  }

  /** Has the menu show the next run, and brings back a saved run that now belongs here. */
  replan(): void {
    const { session, autosave, next, status } = this.#options;
    session.preview(next.settings);
    if (status.hasDialog() || next.loading) return;
    if (session.screen === 'paused') return this.#yieldToOtherTab();
    if (session.screen === 'menu')
      this.#fromMenu(autosave.isDailyLatest, () => autosave.hasUnseenRun && this.#restore());
  }

  /** Acts with the daily picked or not. If that takes up no run, the menu is again the page's own game's. */
  #fromMenu(isDaily: boolean, act: () => void): void {
    const { session, daily } = this.#options;
    daily.pick(isDaily);
    act();
    if (!session.run) daily.pick(false);
  }

  /** Another tab may have played since the save was last read. Storage answers before the player can do much. */
  #checkOtherTabs(): Promise<void> {
    const { session, autosave } = this.#options;
    const { run } = session;
    return autosave.checkOtherTabs(() => {
      if (session.run === run && !session.watcher) this.#yieldToOtherTab();
    });
  }

  /** Gives up the run in hand if another tab has later work, and shows that instead. */
  #yieldToOtherTab(): void {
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
    // If the page is holding a new game, that was asked for before this one was known, and would replace it.
    if (lasting) gate.cancel();
    session.beginPaused(setup);
  }

  #toMenu(): void {
    const { session, next, gate, daily } = this.#options;
    gate.cancel();
    daily.pick(false);
    session.toMenu();
    session.preview(next.settings);
  }
}
