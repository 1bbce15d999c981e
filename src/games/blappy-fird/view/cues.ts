import type { Follower, Frame, GameSound } from '../../../kit.js';
import { BIRD, PILLAR_WIDTH, TUNING, type BlappyFirdState, type Pillar } from '../rules/index.js';

/** The click comes this many ticks before the bird would drop below the gap: about a player's reaction time. */
const WARNING_TICKS = 12;
/** A gap this many px higher sounds an octave higher. */
const OCTAVE_PX = 150;

/** Tells by ear where the next gap is, and when to hop. */
export class Cues implements Follower<BlappyFirdState> {
  readonly #sound: GameSound;
  #next?: Pillar;
  #warned = false;

  constructor(sound: GameSound) {
    this.#sound = sound;
  }

  advance({ state: { bird, pillars, difficulty }, screen, elapsed }: Frame<BlappyFirdState>): void {
    const sound = this.#sound;
    if (!sound.cues || screen !== 'playing' || !elapsed) return;
    const next = pillars.find(({ x }) => x + PILLAR_WIDTH > BIRD.left);
    if (!next) return;
    if (next !== this.#next) sound.play('gapCue', 2 ** (1 - next.gapTop / OCTAVE_PX));
    const bottomSoon = bird.y + BIRD.height + (bird.velocity + 3) * WARNING_TICKS;
    const sinking = bottomSoon > next.gapTop + TUNING[difficulty].gap;
    if (sinking && !this.#warned) sound.play('hopCue');
    this.#next = next;
    this.#warned = sinking;
  }
}
