import { formatTime, touchButtons, type Game } from '../../kit.js';
import { palette } from './art/palette.js';
import { SOLO_CONTROLS } from './controls.js';
import { feats } from './feats.js';
import { earthChaseRules, type EarthChaseSettings } from './rules/index.js';
import type { EarthChaseState } from './rules/world.js';
import { strings } from './strings.js';
import { followLessons } from './ui/lessons.js';
import { Match } from './ui/match.js';
import { createScreens } from './ui/screens.js';
import { EarthChaseView } from './view/index.js';
import { FIELD } from './view/panes.js';
import { sounds } from './view/sounds.js';

export const earthChase: Game<EarthChaseState, EarthChaseSettings, { players: number }> = {
  rules: earthChaseRules,
  field: FIELD,
  aspect: 1.5,
  // On a phone the figures would otherwise be too small to follow.
  minHeight: 500,
  reflex: true,
  ready: true,
  cues: true,
  scoring: { counts: ({ players }) => players === 1, format: formatTime },
  controls: SOLO_CONTROLS,
  touchButtons,
  feats,
  palette,
  sounds,
  strings,

  createParts({ scene, sound, play, hud, page }) {
    const match = new Match(play, page.attributes);
    return {
      view: new EarthChaseView(scene, sound, match),
      followers: [match, followLessons(hud, scene.pictures)],
      steering: match,
      planner: match,
      screens: createScreens({ text: scene.text, pictures: scene.pictures, play, hud }, match),
    };
  },
};
