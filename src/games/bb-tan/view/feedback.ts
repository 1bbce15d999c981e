import type { GameEvent } from '../../../engine/rules.js';
import type { Scene, GameSound } from '../../../kit.js';
import { FIELD, toStage } from '../art/layout.js';
import type { BbTanState } from '../rules/state.js';
import { noteOf } from './sounds.js';

/** A sound repeats no faster than this, so that a hundred balls play a tune and not a buzz. */
const BEAT_MS = 75;

/** Gives a function that answers each event with a sound and particles. */
export function createFeedback(
  scene: Scene,
  sound: GameSound,
): (event: GameEvent, state: BbTanState, time: number) => void {
  const { effects, text, theme } = scene;
  const playedAt = new Map<string, number>();
  let notes = 0;

  return ({ type, x, y, value = 0 }, { waiting }, time) => {
    const { block1, block2, block4, block6, ice } = theme.colors;
    const confetti = [block1, block2, block4, block6];
    // What happens in no one place happens in the middle.
    const [atX, atY] = [x ? toStage(x) : FIELD.width / 2, y ? toStage(y) : FIELD.height / 2];
    const play = (name: string, pitch?: number): boolean => {
      if (time - (playedAt.get(name) ?? -Infinity) < BEAT_MS) return false;
      playedAt.set(name, time);
      sound.play(name, pitch);
      return true;
    };
    const burst = (colors: string[], count: number, speed: number, radius = 10): void =>
      effects.burst(atX, atY, { colors, count, speed, radius, driftY: -140, gravity: 700 });

    if (type === 'launch') notes = 0;
    if (type === 'release' && !notes) play('launch');
    if (type === 'hit' && play('hit', noteOf(notes))) notes++;
    if (type === 'land' && play('splash')) burst([ice, block6], 4, 100, 6);
    if (type === 'recall') play('recall');
    if (type === 'round') play('round');
    if (type === 'break') {
      play('break', noteOf(notes));
      burst(confetti, 14, 260);
    }
    if (type === 'clear' || type === 'secret') {
      play('fanfare');
      burst(confetti, 60, 700, 14);
      effects.pop(atX, atY, text.get(type === 'clear' ? type : 'finki'), 56);
    }
    if (type === 'crash') {
      play('crash');
      effects.shake(7);
    }
    if (type in waiting) {
      play('collect');
      burst([ice, block2], 8, 200, 6);
      if (type !== 'finki') effects.pop(atX, atY, type === 'extra' ? '+1' : `×${text.number(value + 1)}`, 34);
    }
  };
}
