import type { GameEvent } from '../../../engine/rules.js';
import type { Shell } from '../../../shell/shell.js';
import { FANFARE, type Tone } from '../../../shell/sound.js';
import { POWER_UPS } from '../art/pieces.js';
import { FIELD, SEA_Y, toStage } from '../layout.js';
import type { PowerUpKind } from '../rules/state.js';
import { BREAK, COLLECT, CRASH, DROP, HIT, noteOf, RECALL, RELEASE, SPLASH } from '../sounds.js';

/** A sound repeats no faster than this, so that a hundred balls play a tune and not a buzz. */
const BEAT_MS = 75;

/** Answers each event with a sound and particles. */
export class Feedback {
  readonly #shell: Shell;
  readonly #playedAt = new Map<Tone[], number>();
  #notes = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** `color` is that of the block concerned. */
  react({ type, x: cellX = 0, y: cellY = 0, value = 0 }: GameEvent, time: number, color: string): void {
    const { effects, sound, text, theme } = this.#shell;
    const { colors } = theme;
    const [x, y] = [toStage(cellX), toStage(cellY)];
    const play = (tones: Tone[], pitch = 1): boolean => {
      const due = time - (this.#playedAt.get(tones) ?? -Infinity) >= BEAT_MS;
      if (due) this.#playedAt.set(tones, time);
      if (due) sound.play(tones, pitch);
      return due;
    };
    const splash = (at: number, count: number, speed: number): void => {
      const drops = [colors.ice, colors.block6];
      effects.burst(at, SEA_Y, { colors: drops, count, speed, radius: 6, driftY: -2 * speed, gravity: 1100 });
    };
    switch (type) {
      case 'launch':
        this.#notes = 0;
        break;
      case 'release':
        if (!this.#notes) play(RELEASE);
        break;
      case 'hit':
        if (play(HIT, noteOf(this.#notes))) this.#notes++;
        break;
      case 'break':
        if (play(BREAK, noteOf(this.#notes))) this.#notes++;
        effects.burst(x, y, { colors: [color, color, colors.light], count: 14, speed: 260, radius: 11, gravity: 700 });
        break;
      case 'land':
        if (play(SPLASH, 1 + Math.random() / 3)) splash(x, 4, 110);
        break;
      case 'recall':
        sound.play(RECALL);
        break;
      case 'round':
        sound.play(DROP);
        break;
      case 'clear':
      case 'secret': {
        const confetti = [colors.block1, colors.block2, colors.block4, colors.block6];
        sound.play(FANFARE);
        effects.burst(FIELD.width / 2, 440, {
          colors: confetti,
          count: 48,
          speed: 480,
          radius: 11,
          gravity: 400,
          seconds: 1.2,
        });
        effects.pop(FIELD.width / 2, 480, text.get(type === 'clear' ? 'clear' : 'finki'), 56);
        break;
      }
      case 'crash':
        sound.play(CRASH);
        effects.shake(7);
        for (const at of [100, 310, 520]) splash(at, 16, 220);
        break;
      default: {
        const kind = type as PowerUpKind;
        play(COLLECT, kind === 'extra' ? 1 : 4 / 3);
        effects.burst(x, y, { colors: [colors[POWER_UPS[kind].color]], count: 10, speed: 190, radius: 7 });
        if (kind !== 'finki')
          effects.pop(x, y, kind === 'extra' ? `+${text.number(1)}` : `×${text.number(value + 1)}`, 34);
      }
    }
  }
}
