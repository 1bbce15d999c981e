import type { BaseSettings } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import type { Change, Erasure } from '../saves/changes.js';
import type { Records } from '../saves/database.js';
import { Saves } from '../saves/saves.js';
import type { StorageProblem } from '../saves/slot.js';
import type { SessionEvent } from '../session/events.js';
import { Session } from '../session/session.js';
import { Autosave } from './autosave.js';
import { Bests } from './bests.js';
import { Commands } from './commands.js';
import { Contest, type ContestTerms } from './contest.js';
import { CurrentBest } from './current-best.js';
import { Daily } from './daily.js';
import type { RunEvent } from './events.js';
import type { Feat } from './feat-tally.js';
import { Feats } from './feats.js';
import { GhostSource, type GhostSourceOptions } from './ghost-source.js';
import { NextRun, type Plan } from './next-run.js';
import { PlayerChoices } from './player-choices.js';
import { Prize } from './prize.js';
import { progressIn, type Progress } from './progress.js';
import { ProgressReset } from './progress-reset.js';
import { resultOf } from './result.js';
import { StartGate, type StartRequest } from './start-gate.js';
import type { AttributeSource, ElementStatus, Offer, RunGame } from './types.js';

/** The page that holds the game. Its code may call the game back from within `ask` and `tell`. */
export interface HostPage {
  /** Returns whether a new run may go ahead. */
  ask(request: StartRequest): boolean;
  tell(event: RunEvent): void;
  report(code: StorageProblem | 'attribute', message: string): void;
}

export interface LifecycleOptions extends Pick<GhostSourceOptions, 'linkedChallenge' | 'namesDifficulty'> {
  game: RunGame;
  attributes: AttributeSource;
  records: Records;
  /** What the game itself wants of the next run, such as a level. */
  plan(): Plan<BaseSettings>;
  offer?(): Offer | undefined;
  hasDaily?(): boolean | undefined;
  status: ElementStatus;
  /** Takes the focus, and scrolls the game into view. */
  takeFocus(): void;
  /** Shows an event to the player: on the canvas, in the panels and in sound. It runs none of the page's code. */
  show(event: RunEvent): void;
  page: HostPage;
}

const minuteNow = (): number => Math.floor(Date.now() / 60_000);

/**
 * Owns the life of one element's runs: which comes next, its start, its saves and its end. It uses no DOM.
 *
 * Each event is handled in three steps. First the save and the best score are updated, then the player is shown the
 * change, and last the page is told. So its listeners find everything up to date, and may do anything in return.
 */
export class RunLifecycle {
  readonly session: Session;
  readonly commands: Commands;
  readonly bests: Bests;
  readonly currentBest: CurrentBest;
  readonly choices: PlayerChoices;
  readonly progress: Progress;
  readonly progressReset: ProgressReset;
  readonly prize: Prize;
  readonly contest = new Contest();
  readonly daily: Daily;
  readonly feats: Feats;
  readonly ghostSource: GhostSource;
  readonly gate: StartGate;
  readonly #options: LifecycleOptions;
  readonly #saves: Saves;
  readonly #next: NextRun;
  readonly #autosave: Autosave;
  /** The number of a kiosk's present visitor. */
  #visitor = 1;
  /** The minute, since 1970, in which the clock was last looked at. */
  #minute = minuteNow();

  constructor(options: LifecycleOptions) {
    const { game, attributes, records, plan, status, takeFocus, page, linkedChallenge, namesDifficulty } =
      (this.#options = options);
    const { rules, reflex, ready, lasting } = game;
    const { values } = attributes;

    const saves = (this.#saves = new Saves({
      game: rules.game,
      records,
      saveKey: () => values.saveKey,
      mayStore: () => values.storage !== 'none',
      visitor: () => (values.kiosk ? this.#visitor : 0),
      beforeKeyChange: () => this.commands.beforeSaveKeyChange(),
      onSync: (written) => this.#onStorageAnswer(written),
      report: (code, message) => page.report(code, message),
    }));
    const bests = (this.bests = new Bests(game, saves));
    const progress = (this.progress = progressIn(saves));
    const choices = (this.choices = new PlayerChoices(saves, values, () => this.replan()));
    const ghostSource = (this.ghostSource = new GhostSource({
      rules,
      attributes: values,
      bests,
      page,
      linkedChallenge,
      namesDifficulty,
    }));
    const { contest } = this;
    const isPossible = (): boolean => options.hasDaily?.() ?? true;
    const daily = (this.daily = new Daily({ attributes: values, saves, bests, contest, ghostSource, isPossible }));
    const next = (this.#next = new NextRun({ rules, attributes, choices, ghostSource, daily, plan }));
    const session = (this.session = new Session({
      rules,
      reflex,
      ready,
      isWon: game.isWon,
      goalFor: (run) => (bests.counts(run) ? values.goal : null),
      emit: (event) => this.#onSessionEvent(event),
    }));
    const currentBest = (this.currentBest = new CurrentBest({ session, bests, next, keepsReplays: 'ghost' in values }));
    const feats = (this.feats = new Feats({ game, attributes: values, session, saves, bests }));
    const autosave = (this.#autosave = new Autosave({
      rules,
      session,
      saves,
      bests,
      currentBest,
      daily,
      feats,
      next,
      onSaved: (run, scope) => this.#emit({ type: 'saved', run, scope }),
      onDamage: (message) => page.report('save-damaged', message),
    }));
    const gate = (this.gate = new StartGate({
      ask: (waitUntil) => page.ask({ settings: { ...next.settings }, waitUntil }),
      onChange: () => this.#emit({ type: 'gate' }),
    }));
    this.progressReset = new ProgressReset({
      attributes: values,
      session,
      saves,
      bests,
      choices,
      next,
      daily,
      feats,
      offer: () => options.offer?.(),
      erase: (erasure) => {
        this.commands.discardRun();
        void this.#erase(erasure);
      },
    });
    this.prize = new Prize({ attributes: values, progress, contest, next });
    this.commands = new Commands({ session, autosave, next, gate, daily, contest, saves, lasting, status, takeFocus });
  }

  /** Names the game that the page asks for at the moment. */
  get scope(): string {
    return this.#next.scope;
  }

  /** Whether Play would resume a saved run. */
  get hasSavedRun(): boolean {
    return this.#autosave.hasSavedRun;
  }

  get hasSavedDaily(): boolean {
    return this.#autosave.hasSavedDaily;
  }

  /** Resolves once the game's own data and the save have been read. Reading the save begins here if it has not. */
  load(): Promise<void> {
    return this.#next.loading?.then(() => this.#saves.load()) ?? this.#saves.load();
  }

  /** Call this when an attribute has changed: it may name another save, ghost or game. */
  followAttributes(): void {
    void this.#saves.load();
    this.ghostSource.refresh();
    if (this.#options.status.isDisabled()) this.session.pause();
    this.replan();
  }

  /** Call this when the next run would differ. */
  replan(): void {
    this.commands.replan();
    this.#emit({ type: 'replan' });
  }

  /** Call this when the player looks at the game again. No timer follows the daily's countdown, or its midnight. */
  followClock(): void {
    const before = this.#minute;
    this.#minute = minuteNow();
    if (before !== this.#minute && (this.daily.isPages || this.daily.isOffered)) this.replan();
  }

  setContest(terms: ContestTerms | null): void {
    if (this.contest.set(terms)) this.replan();
  }

  /** On a kiosk, drops the run and the save of the visitor who has left. */
  endVisit(): void {
    if (!this.#options.attributes.values.kiosk) return;
    this.#visitor++;
    void this.#saves.load();
    this.#options.offer?.()?.onReset?.();
    this.replan();
    this.#emit({ type: 'visit-end' });
  }

  /** Call this when the player comes back. Another tab may have played on with the run that is paused here. */
  onPlayerReturn(): void {
    if (this.session.screen === 'paused') void this.#saves.refresh();
  }

  /** Call this as the page is left, which is too late for IndexedDB. */
  onPageHide(): void {
    this.#saves.handOver();
  }

  exportSave(): Promise<string> {
    return this.#saves.export();
  }

  async importSave(text: string): Promise<void> {
    await this.#saves.import(text);
    this.replan();
  }

  clearSave(): Promise<void> {
    const erased = this.#erase();
    this.replan();
    return erased;
  }

  #erase(erasure?: Erasure): Promise<void> {
    this.currentBest.forget();
    this.feats.forget();
    this.#autosave.beforeErase();
    return this.#saves.clear(erasure);
  }

  #onSessionEvent(event: SessionEvent): void {
    let earned: Feat[] = [];
    switch (event.type) {
      case 'over':
        return this.#gameOver(event.run);
      case 'take-run':
        this.#beginRun(event.run);
        break;
      case 'screen':
        this.gate.forgetRefusal();
        break;
      case 'events':
        earned = this.feats.countEvents(event.run);
        break;
      case 'score':
        earned = this.feats.countScore(event.run);
        break;
      case 'time':
        this.#autosave.addPlayTime(event.ms);
        break;
      // A shot is saved as it leaves, so that closing the page cannot take it back. Hundreds of shots at once
      // would keep storage busy for so long that it counted as failed, so those wait for the pause or the end.
      case 'turn':
        if (!this.session.isPlayingAtOnce) this.#autosave.save();
        break;
      case 'pause':
        this.#autosave.save();
        break;
      case 'goal':
        this.#autosave.save();
        this.prize.win(event.run, this.#autosave.scope);
    }
    this.#emit(event);
    this.#emitFeats(earned);
  }

  #beginRun(run: Run): void {
    const restoredFrom = this.#autosave.restoredFrom(run);
    this.currentBest.beginRun(run, restoredFrom);
    this.daily.beginRun(run, !!restoredFrom);
    this.feats.beginRun(run, restoredFrom);
    this.#autosave.beginRun(run);
  }

  /** The order at game over. */
  #gameOver(run: Run): void {
    const earned = this.feats.countProgress(run);
    // Saving raises the best, takes the run out of the save, and gives its replay to the page's form.
    this.#autosave.save();
    // The result is made after that, so that its best includes this run.
    const result = resultOf(run, this.bests.scoreFor(run.settings), this.#options.game);
    // The player sees the end, and then the page hears of it. Its listener may already start the next run.
    this.#emit({ type: 'over', run, result });
    this.#emitFeats(earned);
  }

  #emitFeats(earned: readonly Feat[]): void {
    for (const feat of earned) this.#emit({ type: 'feat', feat });
  }

  #onStorageAnswer(written: readonly Change[]): void {
    this.feats.review();
    if (this.currentBest.review()) this.#autosave.save();
    if (this.session.screen !== 'playing') this.replan();
    this.#emit({ type: 'stored', written });
  }

  #emit(event: RunEvent): void {
    this.#options.show(event);
    this.#options.page.tell(event);
  }
}
