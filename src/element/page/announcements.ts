import type { Run } from '../../engine/run.js';
import type { Listener, News } from '../../session/events.js';
import type { LiveRegion } from '../../ui/live-region.js';
import type { Text } from '../../ui/text.js';
import type { Keeper } from '../../run/autosave.js';
import type { ResultWording } from '../result-wording.js';
import type { SoundBoard } from '../canvas/sounds.js';

/** The last count is this much higher. */
const GO_PITCH = 1.5;

export interface AnnouncerNeeds {
  text: Text;
  wording: ResultWording;
  keeper: Pick<Keeper, 'best' | 'isNewBest'>;
  sound: SoundBoard;
  liveRegion: LiveRegion;
  isVisible(): boolean;
}

/** Sounds and says what happens in every game alike. */
export class Announcer implements Listener {
  readonly #needs: AnnouncerNeeds;

  constructor(needs: AnnouncerNeeds) {
    this.#needs = needs;
  }

  hear(news: News): void {
    const { sound, liveRegion, text } = this.#needs;
    switch (news.type) {
      case 'pause':
        return liveRegion.announce(text.get('paused'));
      case 'count':
        return sound.play('count', news.count ? 1 : GO_PITCH);
      case 'goal':
        return sound.play('fanfare');
      case 'result':
        return this.#giveResult(news.run);
    }
  }

  #giveResult(run: Run): void {
    const { text, wording, keeper, sound, liveRegion, isVisible } = this.#needs;
    const best = keeper.isNewBest
      ? text.get('newBest')
      : `${wording.bestLabel(run.settings.speed)} ${wording.best(keeper.best)}`;
    const figures = wording.summary ?? `${text.get('score')} ${text.score(run.score)}. ${best}`;
    liveRegion.announce([wording.heading(run), figures, wording.standing(run)].filter(Boolean).join('. '));
    if (keeper.isNewBest && isVisible()) sound.play('fanfare');
  }
}
