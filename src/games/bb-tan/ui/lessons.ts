import type { Follower, Hud, Lesson } from '../../../kit.js';
import type { BbTanState } from '../rules/state.js';
import type { Aim } from './aim.js';
import { ICONS } from './bars.js';
import type { BbTanSteering } from './steering.js';

const SLIDE: Lesson = {
  name: 'slide',
  text: 'slideLesson',
  actions: [],
  touch: 'M3 12h18M7 8l-4 4 4 4m10-8 4 4-4 4',
  device: 'touch',
};
const HURRY: Lesson = { name: 'fast-forward', text: 'fastForward', actions: ['fastForward'], touch: ICONS.fastForward };
/** In ticks of one shot: when it begins to feel long, and when the lesson that comes then has been read. */
const LONG_TICKS = 150;
const READ_TICKS = LONG_TICKS + 75;

/** Teaches the slide before the second shot, when plain aiming is known, and fast forward during the first long one. */
export function followLessons({ controlHints }: Hud, aim: Aim, steering: BbTanSteering): Follower<BbTanState> {
  return {
    advance({ state: { aiming, round, volley }, screen }) {
      if (screen !== 'playing') return controlHints.offer();
      if (aim.sliding || (controlHints.lesson === SLIDE && !aiming)) controlHints.retire(SLIDE);
      // A lesson that came too late in its shot to be read stays until the next one.
      const hurrying = controlHints.lesson === HURRY;
      const wasRead = aiming ? volley.ticks > READ_TICKS : volley.ticks <= LONG_TICKS;
      if (steering.fastForward || (hurrying && wasRead)) controlHints.retire(HURRY);
      controlHints.offer((hurrying || (!aiming && volley.ticks > LONG_TICKS)) && HURRY, aiming && round > 1 && SLIDE);
    },
  };
}
