import { html } from 'lit';
import { ICONS, type Panel, type Screens } from '../../../kit.js';
import { MAX_STARS, starsOf } from '../rules/index.js';
import type { AimHints } from './aim-hints.js';
import type { BirdsContext } from './context.js';
import type { Course } from './course.js';
import { openMap, renderStars, tallyOf } from './map.js';
import { captionOf } from './wording.js';

const MAP_ICON = 'M3 7l6-2 6 2 6-2v12l-6 2-6-2-6 2zm6-2v12m6-10v12';

type Options = Pick<BirdsContext, 'scene' | 'play' | 'hud'>;

export function createScreens(options: Options, course: Course, aimHints: Pick<AimHints, 'showsKeys'>): Screens {
  const {
    scene: { text },
    play,
    hud,
  } = options;
  const mapButton = (): unknown =>
    course.levels[1] && !course.isDaily ? hud.buttons.round('levels', MAP_ICON, () => openMap(options, course)) : '';
  const retryButton = (): unknown => hud.buttons.round('retry', ICONS.again, () => course.retry());

  function menuPanel(): Panel {
    if (course.isLoading) return { buttons: html`<p class="chip loading" role="status">${text.get('loading')}</p>` };
    const { problem } = course;
    const alert = problem && html`<p class="chip problem" role="alert" lang="en" dir="ltr">${problem}</p>`;
    return { buttons: [mapButton(), alert] };
  }

  function overPanel(): Panel {
    const stars = course.isDaily ? 0 : starsOf(play.run!.state);
    return {
      figures: stars ? renderStars(text, stars) : '',
      playLabel: course.movesOn ? text.get('next') : undefined,
      buttons: [course.movesOn ? retryButton() : '', mapButton()],
    };
  }

  const lastLabel = (): string => text.get(course.stars(course.index) < MAX_STARS ? 'moreStars' : 'again');

  /** The end of a world, or of a page's list, says so, and counts its stars. The last counts them all. */
  function endingPanel(world: number): Panel {
    const { worlds } = course;
    const panel = overPanel();
    const isLast = !worlds[world + 1];
    const tally = tallyOf(text, course, isLast ? worlds.flat() : worlds[world]);
    return {
      ...panel,
      heading: isLast ? text.get('theEnd') : text.get('worldDone', { world: world + 1 }),
      figures: [panel.figures, html`<p class="tally">${tally}</p>`],
      playLabel: panel.playLabel && (isLast ? lastLabel() : text.get('world', { world: world + 2 })),
    };
  }

  return {
    topBar() {
      const { run, live } = play;
      const caption = live && !run!.state.birds[0].flight && captionOf(text, course, run!.settings.level);
      const keys = aimHints.showsKeys ? hud.controlsPicture() : '';
      return [
        hud.score(),
        caption ? html`<div class="tip"><p class="chip" dir="auto">${caption}</p>${keys}</div>` : '',
      ];
    },

    panel(screen) {
      if (screen === 'menu') return menuPanel();
      if (screen === 'paused') return { buttons: [retryButton(), mapButton()] };
      return course.endedWorld < 0 ? overPanel() : endingPanel(course.endedWorld);
    },
  };
}
