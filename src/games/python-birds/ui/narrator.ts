import type { Follower } from '../../../kit.js';
import { isAtRest, starsOf, type PythonBirdsSettings, type PythonBirdsState } from '../rules/index.js';
import { nextBird } from '../rules/model.js';
import type { Aim } from './aim.js';
import type { BirdsContext } from './context.js';
import type { Course } from './course.js';
import { captionOf, starsLabel, tipFor } from './wording.js';

type Options = Pick<BirdsContext, 'scene' | 'play' | 'input' | 'hud'>;

/** Says what a player may not see: the level, the angle, where a shot ended, what fell and what is left. */
export function createNarrator(
  options: Options,
  course: Course,
  aim: Aim,
): Follower<PythonBirdsState, PythonBirdsSettings> {
  const {
    scene: { text },
    play,
    input,
    hud,
  } = options;
  let spokenAngle = aim.angle;
  /** How many pieces have begun to fall since all was last at rest. */
  let falls = 0;

  /** Says `news`, then where the next pig is and which bird is next. */
  function brief(news: string, { birds, pigs }: PythonBirdsState): void {
    const left = pigs.filter(({ active }) => active).sort((a, b) => a.x - b.x);
    // A run may be taken up again while the last things fall.
    if (!left.length) return;
    const target = text.get('target', { pigs: left.length, x: Math.round(left[0].x), y: Math.round(left[0].y) });
    hud.announce(`${news} ${target} ${tipFor(text, nextBird(birds)?.kind ?? '')}`);
  }

  return {
    show(run) {
      falls = 0;
      if (run === play.run && !run.outcome) brief(captionOf(text, course, run.settings.level), run.state);
    },

    react(event, state) {
      const { type } = event;
      if (type === 'fall') falls++;
      if (!play.live) return;
      if (type === 'won') hud.announce(starsLabel(text, starsOf(state)));
      // A tick's last event speaks for all of them.
      if (state.outcome || !isAtRest(state) || event !== play.run!.events.at(-1)) return;
      const bird = state.birds.filter(({ flight }) => flight).at(-1);
      const news = [
        bird && text.get('landed', { x: Math.round(bird.x) }),
        falls && text.get('fell', { pieces: falls }),
      ];
      brief(news.filter(Boolean).join(' '), state);
      falls = 0;
    },

    // The angle is read out once it has stopped turning.
    advance() {
      if (aim.angle === spokenAngle || aim.drag || input.isHeld('up') || input.isHeld('down')) return;
      spokenAngle = aim.angle;
      hud.announce(`${text.number(spokenAngle)}°`);
    },
  };
}
