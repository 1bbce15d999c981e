import { html, type TemplateResult } from 'lit';
import { numberOfDay } from '../../engine/daily.js';
import type { SessionView } from '../../session/session.js';
import type { Text } from '../../ui/text.js';
import { figure } from '../../ui/widgets.js';
import type { Bests } from '../../run/bests.js';
import type { CurrentBest } from '../../run/current-best.js';
import type { Daily } from '../../run/daily.js';
import type { SharedAttributes } from '../attribute-readers.js';
import type { ResultWording } from '../result-wording.js';
import type { GhostSource } from '../../run/ghost-source.js';

export interface ScoreboardOptions {
  text: Text;
  wording: ResultWording;
  session: SessionView;
  bests: Bests;
  currentBest: Pick<CurrentBest, 'before' | 'isNew'>;
  daily: Pick<Daily, 'of' | 'bestOf' | 'nextDay'>;
  ghostSource: Pick<GhostSource, 'given' | 'outcomeOf'>;
  attributes: Readonly<Pick<SharedAttributes, 'goal'>>;
}

/** The score, the best and the goal, in the bars and on the game-over panel. */
export class Scoreboard {
  readonly #options: ScoreboardOptions;

  constructor(options: ScoreboardOptions) {
    this.#options = options;
  }

  /** The score and what there is to beat: the start of the top bar, unless the game has its own. */
  lead(): unknown[] {
    const { screen, awaitsResult } = this.#options.session;
    if (screen === 'over' && !awaitsResult) return [];
    return [screen === 'menu' ? '' : this.points(), screen === 'watching' ? '' : this.targets()];
  }

  points(): TemplateResult {
    const { text, session } = this.#options;
    return html`<p class="score outlined" part="score"><span class="spoken">${text.get('score')} </span>${text.score(session.shown.score)}</p>`;
  }

  /** The challenge or else the best, and the goal. A phone has no room for all three. */
  targets(): unknown[] {
    const { text, session, bests, ghostSource, attributes } = this.#options;
    const { goal } = attributes;
    const best = !ghostSource.given && bests.counts(session.shown) && (this.#dailyTarget() ?? this.#bestTarget());
    const chip = (label: string, value: string): unknown =>
      html`<p class="chip" dir=${text.direction}>${label} <b>${value}</b></p>`;
    return [
      best ? chip(...best) : '',
      ghostSource.given ? chip(text.get('toBeat'), text.score(ghostSource.given.run.score)) : '',
      goal ? chip(text.get('goal'), `${text.score(goal)}${session.reachedGoal ? ' ✓' : ''}`) : '',
    ];
  }

  /** The score of the run that has ended, beside the challenge's if it raced one and otherwise the best. */
  result(): unknown[] {
    const { text, wording, session, bests, currentBest, ghostSource } = this.#options;
    const run = session.run!;
    const score = figure(text.get('score'), text.score(run.score), ghostSource.outcomeOf(run) === 'won' ? 'new' : '');
    if (ghostSource.outcomeOf(run))
      return [score, figure(text.get('toBeat'), text.score(ghostSource.given!.run.score))];
    if (this.#options.daily.of(run)) return this.#dailyResult();
    const label = currentBest.isNew ? text.get('newBest') : wording.bestLabel(run.settings.speed);
    const best = figure(label, wording.best(bests.scoreFor(run.settings)), currentBest.isNew ? 'new' : '');
    return [score, bests.counts(run) ? best : ''];
  }

  /** The day's best takes the place of the best, so a new best of all is told on the score. */
  #dailyResult(): unknown[] {
    const { text, session, currentBest, daily } = this.#options;
    const run = session.run!;
    const { day, bestBefore } = daily.of(run)!;
    const best = daily.bestOf(day, run.settings);
    const isBestOfAll = currentBest.isNew && currentBest.before > 0;
    return [
      figure(text.get(isBestOfAll ? 'newBest' : 'score'), text.score(run.score), isBestOfAll ? 'new' : ''),
      figure(text.get('dailyBest'), text.score(best), run.score === best && best > bestBefore ? 'new' : ''),
    ];
  }

  /** In a daily: the day's best or, while a run has none to beat, the daily's number. */
  #dailyTarget(): [label: string, value: string] | false | undefined {
    const { text, session, daily } = this.#options;
    const { run, shown } = session;
    const day = run ? daily.of(run)?.day : daily.nextDay;
    if (day === undefined) return undefined;
    const best = run && !run.outcome ? daily.of(run)!.bestBefore : daily.bestOf(day, shown.settings);
    if (best) return [text.get('dailyBest'), text.score(best)];
    return !!run && [text.get('daily', { number: numberOfDay(day) }), ''];
  }

  #bestTarget(): [label: string, value: string] | undefined {
    const { wording } = this.#options;
    const best = this.#bestToShow();
    return best && [wording.bestLabel(best.speed), wording.best(best.score)];
  }

  /** During a run, the best is the one to beat. Before it and after it, it is the best there is. */
  #bestToShow(): { score: number; speed: number } | undefined {
    const { session, bests, currentBest } = this.#options;
    const { run, shown } = session;
    if (!run || run.outcome) return bests.nearest(shown.settings);
    return currentBest.before ? { score: currentBest.before, speed: run.settings.speed } : undefined;
  }
}
