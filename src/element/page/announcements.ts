import type { Run } from '../../engine/run.js';
import type { CurrentBest } from '../../run/current-best.js';
import type { RunEvent } from '../../run/events.js';
import type { Feats } from '../../run/feats.js';
import type { LiveRegion } from '../../ui/live-region.js';
import type { Text } from '../../ui/text.js';
import type { ResultWording } from '../result-wording.js';

export interface AnnouncementsOptions {
  text: Text;
  wording: ResultWording;
  currentBest: Pick<CurrentBest, 'score' | 'isNew'>;
  feats: Pick<Feats, 'justEarned'>;
  liveRegion: LiveRegion;
}

/** Tells a screen reader of a pause and of the result, in every game alike. */
export class Announcements {
  readonly #options: AnnouncementsOptions;

  constructor(options: AnnouncementsOptions) {
    this.#options = options;
  }

  onEvent(event: RunEvent): void {
    const { liveRegion, text } = this.#options;
    const toMenu = event.type === 'screen' && event.screen === 'menu';
    if (event.type === 'take-run' || event.type === 'resume' || toMenu) liveRegion.clear();
    if (event.type === 'pause') liveRegion.announce(text.get('paused'));
    if (event.type === 'result') liveRegion.announce(this.#describeResult(event.run));
  }

  #describeResult(run: Run): string {
    const { text, wording, currentBest, feats } = this.#options;
    const best = currentBest.isNew
      ? text.get('newBest')
      : `${wording.bestLabel(run.settings.speed)} ${wording.best(currentBest.score)}`;
    const figures = wording.summary ?? `${text.get('score')} ${text.score(run.score)}. ${best}`;
    const earned = feats.justEarned.map((feat) => `${text.get('earned')}: ${wording.feat(feat)}`);
    return [wording.heading(run), figures, wording.challengeOutcome(run), ...earned].filter(Boolean).join('. ');
  }
}
