import { html } from 'lit';
import type { GameUi } from '../../shell/game.js';
import { renderScore } from '../../shell/screens/frame.js';
import { ICONS } from '../../shell/screens/icons.js';
import { roundButton } from '../../shell/screens/widgets.js';
import { Aim } from './aim.js';
import { Camera } from './camera.js';
import { Course, keyOf } from './course.js';
import type { BirdsRun, BirdsShell } from './game.js';
import { starsOf, type PythonBirdsSettings, type PythonBirdsState } from './rules.js';
import { nextBird } from './rules/model.js';
import { mapButton, nameOf, renderStars, starsLabel } from './screens.js';
import { strings } from './strings.js';
import { createView } from './view.js';

/** A lob takes six seconds in real time, which is long to watch. */
const FLIGHT_PACE = 1.5;

/** Joins the view, the aim and the course of levels to the shell, and says what a player may not see. */
export function createUi(shell: BirdsShell): GameUi<PythonBirdsState, PythonBirdsSettings> {
  const { session, text, input } = shell;
  const course = new Course(shell);
  const camera = new Camera();
  const aim = new Aim(shell);
  const view = createView(shell, camera, aim);
  let spokenAngle = aim.angle;

  const playedIndex = (): number => course.indexOf(session.run!.settings.level);
  const retry = (): void => course.play(playedIndex());
  const movesOn = (): boolean => session.run?.outcome === 'won' && course.index !== playedIndex();
  const tip = (id: string): string => (`${id}Tip` in strings ? text.get(`${id}Tip`) : '');
  const caption = ({ settings: { level } }: BirdsRun): string =>
    [nameOf(shell, course, level), tip(keyOf(level))].filter(Boolean).join(' \u00b7 ');

  /** Says `news`, then where the next pig is and which bird is next. */
  function brief(news: string, { birds, pigs }: PythonBirdsState): void {
    const left = pigs.filter(({ active }) => active).sort((a, b) => a.x - b.x);
    const target = text.get('target', { pigs: left.length, x: Math.round(left[0].x), y: Math.round(left[0].y) });
    text.announce(`${news} ${target} ${tip(nextBird(birds)?.kind ?? '')}`);
  }

  return {
    pace: () => FLIGHT_PACE,
    onPointer: (phase, point) => aim.onPointer(phase, point, camera),
    onAttribute: () => course.read(),
    onConnect: () => course.read(),
    settings: () => ({ level: course.levels[course.index] }),
    scope: () => course.scope,
    canStart: () => !course.loading,
    loading: () => course.loading,

    draw(frame) {
      // The angle is read out once it has stopped turning.
      if (aim.angle !== spokenAngle && !aim.drag && !input.isHeld('up') && !input.isHeld('down')) {
        spokenAngle = aim.angle;
        text.announce(`${text.number(spokenAngle)}\u00b0`);
      }
      return view.draw(frame);
    },

    show(run) {
      view.show(run);
      if (run !== session.run || run.outcome) return;
      course.picked = playedIndex();
      brief(caption(run), run.state);
    },

    react(event, state) {
      view.react(event, state);
      if (!session.live || state.outcome || state.awake.length) return;
      brief(text.get('landed', { x: Math.round(event.x!) }), state);
    },

    onAction(action) {
      if (action === 'launch') aim.launch();
      else if (action === 'retry') retry();
      else aim.turnTo(aim.angle + (action === 'up' ? 1 : -1));
    },

    onOver({ state, settings: { level } }) {
      const stars = starsOf(state);
      const next = playedIndex() + 1;
      if (stars) {
        void shell.saves.change({ progress: { [keyOf(level)]: stars } });
        text.announce(starsLabel(shell, stars));
        if (next && course.levels[next]) course.picked = next;
      }
      return { level };
    },

    topBar() {
      const { run, live } = session;
      const fresh = live && !run!.state.birds[0].flight;
      return [renderScore(shell), fresh ? html`<p class="chip tip" dir="auto">${caption(run!)}</p>` : ''];
    },

    menu() {
      const problem = shell.attributes.problems.get('level')?.message ?? course.file.problem;
      return [
        mapButton(shell, course),
        problem && html`<p class="chip problem" role="alert" lang="en" dir="ltr">${problem}</p>`,
      ];
    },

    buttons: () => [
      session.screen === 'paused' || movesOn() ? roundButton(shell, 'retry', ICONS.again, retry) : '',
      mapButton(shell, course),
    ],

    result: ({ state }) => (starsOf(state) ? renderStars(shell, starsOf(state)) : ''),
    playLabel: () => (movesOn() ? text.get('next') : undefined),
  };
}
