import { Drag, touchButtons, type Game } from '../../kit.js';
import { palette } from './art/palette.js';
import { controls } from './controls.js';
import { feats } from './feats.js';
import { pythonBirdsRules, type PythonBirdsSettings, type PythonBirdsState } from './rules/index.js';
import { strings } from './strings.js';
import { Aim } from './ui/aim.js';
import { AimHints } from './ui/aim-hints.js';
import type { BirdsAttributes } from './ui/context.js';
import { Course } from './ui/course.js';
import { createNarrator } from './ui/narrator.js';
import { createScreens } from './ui/screens.js';
import { Cameras } from './view/cameras.js';
import { createView } from './view/index.js';
import { sounds } from './view/sounds.js';

/** A lob takes six seconds in real time, which is long to watch. */
const FLIGHT_PACE = 1.5;

export const pythonBirds: Game<PythonBirdsState, PythonBirdsSettings, BirdsAttributes> = {
  rules: pythonBirdsRules,
  field: { width: 720, height: 450 },
  scoring: { reports: ['level'] },
  // In a level with gravity, the run goes on after the last pig until all is at rest.
  isWon: ({ pigs }) => !pigs.some(({ active }) => active),
  controls,
  touchButtons,
  feats,
  palette,
  sounds,
  strings,

  createParts(context) {
    const course = new Course(context);
    const aimHints = new AimHints(context, course);
    const cameras = new Cameras();
    const aim = new Aim(context);
    return {
      view: createView(context, { cameras, aim, aimHints, course }),
      followers: [course, aim, aimHints, createNarrator(context, course, aim)],
      steering: {
        act: (action) => (action === 'retry' ? course.retry() : aim.act(action)),
        drag: new Drag(context.scene.stage, (phase, point) => aim.point(phase, point, cameras)),
        pace: () => FLIGHT_PACE,
      },
      planner: course,
      screens: createScreens(context, course, aimHints),
    };
  },
};
