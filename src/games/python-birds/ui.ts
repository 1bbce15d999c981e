import { html } from 'lit';
import type { GameUi } from '../../shell/game.js';
import { renderScore } from '../../shell/screens/frame.js';
import { ICONS } from '../../shell/screens/icons.js';
import { button } from '../../shell/screens/widgets.js';
import { Course, keyOf } from './course.js';
import type { BirdsRun, BirdsShell } from './game.js';
import { MAX_STARS, starsOf, type PythonBirdsSettings, type PythonBirdsState } from './rules.js';
import { nextBird } from './rules/model.js';
import { mapButton, nameOf, renderStars } from './screens.js';
import { strings } from './strings.js';
import { View } from './view.js';

/** A lob takes six seconds in real time, which is long to watch. */
const FLIGHT_PACE = 1.5;

/** Joins the view, the aim and the course of levels to the shell. */
export function createUi(shell: BirdsShell): GameUi<PythonBirdsState, PythonBirdsSettings> {
  const { session, text } = shell;
  const course = new Course(shell);
  const view = new View(shell);
  const { aim } = view;

  const retry = (): void => course.play(course.indexOf(session.run!));
  const movesOn = (): boolean => session.run?.outcome === 'won' && course.index !== course.indexOf(session.run);

  function tipOf({ settings }: BirdsRun): string {
    const key = `${keyOf(settings.level)}Tip`;
    return key in strings ? text.get(key) : '';
  }

  /** For a player who cannot see the field: the next bird, and where the next pig is. */
  function describe({ birds, pigs }: PythonBirdsState): string {
    const bird = nextBird(birds);
    const left = pigs.filter(({ active }) => active).sort((a, b) => a.x - b.x);
    if (!bird || !left[0]) return '';
    const [x, y] = [left[0].x, left[0].y].map(Math.round);
    return `${text.get('target', { pigs: left.length, x, y })} ${text.get(bird.kind)}.`;
  }

  return {
    draw: (frame) => view.draw(frame),
    pace: () => FLIGHT_PACE,
    onPointer: (phase, point) => aim.onPointer(phase, point),
    onAttribute: () => course.read(),
    onConnect: () => course.read(),
    settings: () => ({ level: course.levels[course.index] }),
    scope: () => course.scope,
    canStart: () => !course.loading,

    show(run) {
      view.show(run);
      if (run !== session.run || run.outcome) return;
      const index = course.indexOf(run);
      if (index >= 0) course.picked = index;
      text.announce(`${nameOf(shell, course, run.settings.level)}. ${tipOf(run)} ${describe(run.state)}`);
    },

    react(event, state) {
      view.react(event, state);
      if (!session.live) return;
      if (event.type === 'won') text.announce(text.get('stars', { stars: starsOf(state), total: MAX_STARS }));
      if (state.awake.length || state.outcome) return;
      text.announce(`${text.get('landed', { x: Math.round(event.x!) })} ${describe(state)}`);
    },

    onAction(action) {
      if (action === 'launch') aim.launch();
      else if (action === 'retry') retry();
      else aim.turnTo(aim.angle + (action === 'up' ? 1 : -1));
    },

    onOver(run) {
      course.finish(run);
      return { level: run.settings.level };
    },

    topBar() {
      const { run, screen } = session;
      const fresh = screen === 'playing' && run && !run.state.birds[0].flight;
      return [
        renderScore(shell),
        fresh
          ? html`<p class="chip tip" dir="auto"><b>${nameOf(shell, course, run.settings.level)}</b> ${tipOf(run)}</p>`
          : '',
      ];
    },

    menu() {
      const { problem } = course;
      return [
        mapButton(shell, course),
        problem && html`<p class="chip problem" role="alert" lang="en" dir="ltr">${problem}</p>`,
      ];
    },

    buttons: () => [
      session.screen === 'paused' || movesOn()
        ? button(shell, { text: 'retry', icon: ICONS.again, part: 'retry', look: 'round', act: retry })
        : '',
      mapButton(shell, course),
    ],

    result: ({ state }) => (state.outcome === 'won' ? renderStars(shell, starsOf(state)) : ''),
    playLabel: () => (movesOn() ? text.get('next') : undefined),
  };
}
