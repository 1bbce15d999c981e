import { ICONS, type Follower, type Hud, type Lesson, type Play } from '../../../kit.js';
import { RUNNER, type Enemy, type EnemyKind, type TheRunnerState } from '../rules/index.js';

const LESSONS: Record<EnemyKind, Lesson> = {
  snail: { name: 'jump', text: 'jumpLesson', actions: ['jump'], touch: ICONS.tap },
  fly: { name: 'duck', text: 'duckLesson', actions: ['duck'] },
};
/** A lesson comes this many ticks before its enemy: the time to read it and to find the key. */
const LEAD_TICKS = 110;

/** Teaches jumping as the first snail comes, and ducking as the first fly does. */
export function followLessons({ controlHints }: Hud, play: Play<TheRunnerState>): Follower<TheRunnerState> {
  return {
    react({ type }, state) {
      if (state !== play.run?.state) return;
      if (type === 'jump') controlHints.retire(LESSONS.snail);
      if (type === 'duck') controlHints.retire(LESSONS.fly);
      // Whoever has met an enemy has had its lesson, whether they got past or not.
      const met = (type === 'pass' || type === 'crash') && state.enemies[0];
      if (met && controlHints.lesson === LESSONS[met.kind]) controlHints.retire(controlHints.lesson);
    },

    advance({ state: { enemies, speed } }) {
      const isComing = ({ x, stage }: Enemy): boolean => stage !== 'passed' && x < RUNNER.left + LEAD_TICKS * speed;
      controlHints.offer(...enemies.filter(isComing).map(({ kind }) => LESSONS[kind]));
    },
  };
}
