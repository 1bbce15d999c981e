import type { Point } from '../../../engine/geometry.js';
import { slab, type Frame, type View } from '../../../kit.js';
import { levelOf, type PythonBirdsSettings, type PythonBirdsState } from '../rules/index.js';
import { nextBird } from '../rules/model.js';
import type { Aim } from '../ui/aim.js';
import type { AimHints } from '../ui/aim-hints.js';
import type { BirdsContext } from '../ui/context.js';
import type { Course } from '../ui/course.js';
import { drawArt, drawQueue, rehearseSlide, smallWidth, type Picture } from './art-view.js';
import type { Cameras } from './cameras.js';
import { drawGesture } from './gesture.js';
import type { Lens } from './lens.js';
import { arcOf } from './marks.js';
import { flyingIn, RecentEvents } from './recent-events.js';
import { Reactions } from './reactions.js';
import { drawText, drawTextStatus } from './text-view.js';

const SLIDE_IN = 140;
/** In CSS pixels: the line between two panes. */
const SEAM = 4;

type Options = Pick<BirdsContext, 'scene' | 'sound' | 'play' | 'input' | 'page'>;

interface Parts {
  cameras: Cameras;
  aim: Pick<Aim, 'angle' | 'drag'>;
  aimHints: Pick<AimHints, 'showsPull' | 'shownMs'>;
  course: Pick<Course, 'endedWorld'>;
}

/** Where things are happening: at the lowest piece that falls, or else at the newest bird in flight. */
function actionIn(state: PythonBirdsState): Point | undefined {
  const falling = state.pile?.loose
    ? [...state.obstacles, ...state.pigs].filter(({ active, fall }) => active && fall)
    : [];
  return falling.sort((a, b) => a.y - b.y)[0] ?? flyingIn(state).at(-1);
}

/** The pig that is nearest the python. */
function nextPig({ pigs }: PythonBirdsState, perch: Point): Point | undefined {
  return pigs.filter(({ active }) => active).sort((a, b) => Math.abs(a.x - perch.x) - Math.abs(b.x - perch.x))[0];
}

/** Draws a level, and answers what happens in it. */
export function createView(options: Options, parts: Parts): View<PythonBirdsState, PythonBirdsSettings> {
  const { scene, sound, play, input, page } = options;
  const { cameras, aim, aimHints, course } = parts;
  const { stage, theme, text, effects } = scene;
  const recentEvents = new RecentEvents();
  const reactions = new Reactions(scene, sound, cameras);
  /** What the close view rests on. After the last pig it stays where that was. */
  let target: Point = { x: 0, y: 0 };

  function pictureOf({ state, screen, lag }: Frame<PythonBirdsState>): Picture {
    const { angle, drag } = aim;
    const next = screen === 'playing' || screen === 'paused' ? nextBird(state.birds) : undefined;
    const aiming = next && {
      angle,
      readOut: `${text.number(angle)}\u00b0`,
      arc: arcOf(next, angle, play.shown.settings.difficulty),
      pulled: drag?.pulled,
    };
    return { scene, recentEvents, state, lag, aiming, onMenu: screen === 'menu', touch: input.device === 'touch' };
  }

  /** Draws through each lens, within its pane. */
  function drawPanes(draw: (lens: Lens) => void): void {
    const { lenses, whole } = cameras;
    if (lenses.length === 1) return draw(whole);
    for (const lens of lenses) {
      const { left, top, right, bottom } = lens.pane;
      stage.pen.clip(left, top, right - left, bottom - top);
      draw(lens);
      stage.pen.context.restore();
    }
    const { left, top, right } = whole.pane;
    stage.pen.fill(slab(left, top - (SEAM * whole.pixel) / 2, right - left, SEAM * whole.pixel), theme.colors.ink);
  }

  return {
    show(run) {
      const level = levelOf(run.settings.level);
      cameras.open(level, run === play.run && !run.tick && !theme.calm ? SLIDE_IN : 0);
      recentEvents.open(level, run.state);
      reactions.open(run.state);
      target = nextPig(run.state, recentEvents.perch) ?? run.state.pigs[0];
    },

    react(event, state) {
      recentEvents.note(event, state);
      reactions.react(event, state);
      if (event.type === 'pig') target = nextPig(state, recentEvents.perch) ?? target;
      if (event.type === 'won' && state === play.run?.state && course.endedWorld >= 0) reactions.celebrate();
    },

    advance: ({ state, lag, time }) => recentEvents.advance(state, lag, time),

    rehearse(frame) {
      if (page.attributes.renderer === 'text' || theme.calm) return;
      rehearseSlide(pictureOf({ ...frame, screen: 'playing' }), cameras.whole, SLIDE_IN);
    },

    draw(frame) {
      const picture = pictureOf(frame);
      const { whole } = cameras;
      const { drag } = aim;
      const asText = page.attributes.renderer === 'text';
      const follows = !theme.calm && !asText && !drag;
      const moving = cameras.follow(stage, {
        touch: picture.touch,
        onMenu: picture.onMenu,
        action: follows ? (actionIn(frame.state) ?? recentEvents.recent) : undefined,
        target,
        ms: theme.calm || asText ? Infinity : frame.elapsed,
      });

      drawPanes((lens) => (asText ? drawText : drawArt)(picture, lens));
      if (!picture.onMenu) (asText ? drawTextStatus : drawQueue)(picture, whole);
      if (!asText) effects.draw();
      const teaching = !asText && !drag && aimHints.showsPull && drawGesture(scene, whole, aimHints.shownMs);
      // A drag that comes back to the cross is called off.
      if (drag?.pulled !== undefined) stage.pen.text('\u00d7', drag.x, drag.y, smallWidth(whole));
      return moving || teaching || !!recentEvents.recent;
    },
  };
}
