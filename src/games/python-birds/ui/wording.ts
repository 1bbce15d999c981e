import type { Text } from '../../../kit.js';
import { MAX_STARS } from '../rules/index.js';
import type { LevelChoice } from '../rules/level-setting.js';
import { strings } from '../strings.js';
import { keyOf, type Course } from './course.js';

export function starsLabel(text: Text, stars: number, total = MAX_STARS): string {
  return text.get('stars', { stars, total });
}

/** The tip for a level's id or a bird's kind, or ''. */
export function tipFor(text: Text, id: string): string {
  return `${id}Tip` in strings ? text.get(`${id}Tip`) : '';
}

/** For the level in hand: its own name, or else its number, and its tip. */
export function captionOf(text: Text, course: Course, level: LevelChoice): string {
  const number = typeof level === 'number' ? level : course.playedIndex + 1 || 1;
  const name =
    (level as { name?: string }).name || text.get(course.isDaily ? 'dailyLevel' : 'level', { level: number });
  const tip = typeof level !== 'number' && level.gravity ? text.get('gravityTip') : tipFor(text, keyOf(level));
  return [name, tip].filter(Boolean).join(' · ');
}
