import { causeOf, quote } from '../../engine/error.js';
import { findName, readPairs } from '../../engine/pairs.js';
import { tidy, type Reader } from '../../engine/settings.js';
import { loadRecording, type Recording } from '../../render/recordings.js';
import { arpeggio, Sound, type Sounds } from '../../render/sound.js';
import type { RunEvent } from '../../run/events.js';
import type { Game } from '../game.js';

/** Room for sounds as `data:` URLs. */
const MAX_LENGTH = 4_000_000;

/** The last beep of the countdown is this much higher. */
const GO_PITCH = 1.5;

/** The sounds that every game has, beside its own. */
const SHARED_SOUNDS: Sounds = {
  click: [{ from: 520, to: 780, ms: 60, volume: 0.3 }],
  count: [{ from: 660, ms: 90, volume: 0.3 }],
  fanfare: arpeggio([523, 659, 784, 1047], 90),
};

export function soundsOf(game: Pick<Game, 'sounds'>): Sounds {
  return { ...game.sounds, ...SHARED_SOUNDS };
}

/** Reads `hop: hop.mp3; score: ding.mp3` into URLs by name, or gives `undefined`. */
function readUrls(names: string[], text: string): Record<string, string> | undefined {
  const pairs = readPairs(text)?.map(([typed, url]) => [findName(names, typed), url]);
  return pairs?.every(([name]) => name) ? Object.fromEntries(pairs) : undefined;
}

export function soundsReader(game: Pick<Game, 'sounds'>): Reader<string> {
  const names = Object.keys(soundsOf(game));
  return {
    default: '',
    takes: `URLs by sound (${names.join(', ')}), as in "${names[0]}: sound.mp3"`,
    read(raw) {
      const text = typeof raw === 'string' && raw.length <= MAX_LENGTH && tidy(raw);
      return text && readUrls(names, text) ? text : undefined;
    },
  };
}

export interface SoundBoardOptions {
  game: Pick<Game, 'sounds'>;
  attributes: { readonly sounds: string };
  isMuted(): boolean;
  /** Whether the result that is due deserves a fanfare. */
  celebrates(): boolean;
  onFailure(message: string): void;
}

/** Plays each sound by its name: the page's recording of it, or until that has loaded and if it fails, ours. */
export class SoundBoard {
  readonly output: Sound;
  readonly #options: SoundBoardOptions;
  readonly #ours: Sounds;
  /** By name. */
  readonly #theirs = new Map<string, { url: string; recording?: Recording }>();
  #loadedFrom = '';

  constructor(options: SoundBoardOptions) {
    this.#options = options;
    this.#ours = soundsOf(options.game);
    this.output = new Sound(options.isMuted);
  }

  /** Call this from a gesture. Nothing is fetched before one, nor while the sound is off. */
  unlock(window: typeof globalThis): void {
    const { sounds } = this.#options.attributes;
    const context = this.output.unlock(window);
    if (!context || sounds === this.#loadedFrom) return;
    this.#loadedFrom = sounds;
    const urls = readUrls(Object.keys(this.#ours), sounds)!;
    for (const name of Object.keys(this.#ours)) {
      if (!urls[name]) this.#theirs.delete(name);
      else if (urls[name] !== this.#theirs.get(name)?.url) void this.#load(window, context, name, urls[name]);
    }
  }

  /** A name that has no sound is silent. */
  play(name: string, pitch = 1): void {
    const sound = this.#theirs.get(name)?.recording ?? this.#ours[name];
    if (sound) this.output.play(sound, pitch);
  }

  onEvent(event: RunEvent): void {
    if (event.type === 'count') this.play('count', event.count ? 1 : GO_PITCH);
    if (event.type === 'goal' || (event.type === 'result' && this.#options.celebrates())) this.play('fanfare');
  }

  async #load(window: typeof globalThis, context: AudioContext, name: string, url: string): Promise<void> {
    const entry: { url: string; recording?: Recording } = { url };
    this.#theirs.set(name, entry);
    try {
      entry.recording = await loadRecording(window, context, url);
    } catch (error) {
      if (this.#theirs.get(name) !== entry) return;
      this.#options.onFailure(`sounds: ${name}, ${quote(url)}, failed to load, so ours is used. ${causeOf(error)}`);
    }
  }
}
