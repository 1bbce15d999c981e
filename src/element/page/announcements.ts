import type { Run } from '../../engine/run.js';
import type { SessionListener, SessionEvent } from '../../session/events.js';
import type { LiveRegion } from '../../ui/live-region.js';
import type { Text } from '../../ui/text.js';
import type { Autosave } from '../../run/autosave.js';
import type { ResultWording } from '../result-wording.js';
import type { SoundBoard } from '../canvas/sounds.js';

/** The last count is this much higher. */
const GO_PITCH = 1.5;

export interface AnnouncementsOptions {
  text: Text;
  wording: ResultWording;
  autosave: Pick<Autosave, 'best' | 'isNewBest'>;
  sound: SoundBoard;
  liveRegion: LiveRegion;
  isVisible(): boolean;
}

/** Sounds and says what happens in every game alike. */
export class Announcements implements SessionListener {
  readonly #options: AnnouncementsOptions;

  constructor(options: AnnouncementsOptions) {
    this.#options = options;
  }

  onEvent(event: SessionEvent): void {
    const { sound, liveRegion, text } = this.#options;
    switch (event.type) {
      case 'pause':
        return liveRegion.announce(text.get('paused'));
      case 'count':
        return sound.play('count', event.count ? 1 : GO_PITCH);
      case 'goal':
        return sound.play('fanfare');
      case 'result':
        return this.#giveResult(event.run);
    }
  }

  #giveResult(run: Run): void {
    const { text, wording, autosave, sound, liveRegion, isVisible } = this.#options;
    const best = autosave.isNewBest
      ? text.get('newBest')
      : `${wording.bestLabel(run.settings.speed)} ${wording.best(autosave.best)}`;
    const figures = wording.summary ?? `${text.get('score')} ${text.score(run.score)}. ${best}`;
    liveRegion.announce([wording.heading(run), figures, wording.challengeOutcome(run)].filter(Boolean).join('. '));
    if (autosave.isNewBest && isVisible()) sound.play('fanfare');
  }
}
