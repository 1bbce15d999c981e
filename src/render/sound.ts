import type { Recording } from './recordings.js';

/** One note, sliding from one pitch to another as it fades. */
export interface Tone {
  /** Pitches in Hz. For `noise` they steer a filter. */
  from: number;
  to?: number;
  ms: number;
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1; by default 0.5. */
  volume?: number;
  delayMs?: number;
}

/** Sounds by name. The page may replace each through the `sounds` attribute, so a name is public. */
export type Sounds = Readonly<Record<string, readonly Tone[]>>;

const MASTER_VOLUME = 0.3;
const ATTACK_SECONDS = 0.004;
/** More notes at once than this are noise, so further sounds are dropped. */
const MAX_VOICES = 16;

/** A rising run of notes, for anything good. */
export function arpeggio(pitches: number[], stepMs: number): Tone[] {
  return pitches.map((from, index) => ({ from, ms: stepMs * 3, delayMs: index * stepMs }));
}

/** Plays tones and recordings. The audio context opens on a player's gesture, and sleeps whenever nothing moves or sounds. */
export class Sound {
  readonly #isMuted: () => boolean;
  #context?: AudioContext;
  #noise?: AudioBuffer;
  #voices = 0;
  #expecting = false;
  #asleep = false;

  constructor(isMuted: () => boolean) {
    this.#isMuted = isMuted;
  }

  /** Call this from a gesture: browsers start no sound without one, and neither do we. Gives the context, if sound is on. */
  unlock(window: typeof globalThis): AudioContext | undefined {
    if (this.#isMuted()) return undefined;
    try {
      this.#context ??= new window.AudioContext();
      this.#wake(this.#context);
    } catch {
      // With no audio, the game is silent.
    }
    return this.#context;
  }

  /** `pitch` multiplies every frequency. */
  play(sound: readonly Tone[] | Recording, pitch = 1): void {
    const context = this.#context;
    if (!context || this.#isMuted() || this.#voices >= MAX_VOICES) return;
    this.#wake(context);
    const sources =
      typeof sound === 'function' ? [sound(context, pitch)] : sound.map((tone) => this.#sound(context, tone, pitch));
    for (const source of sources) if (source) this.#count(context, source);
  }

  /** While sounds are expected, the audio thread stays awake between them. */
  expect(expecting: boolean): void {
    this.#expecting = expecting;
    this.#sleepIfIdle();
  }

  close(): void {
    this.#context?.close().catch(() => undefined);
    this.#context = undefined;
    this.#voices = 0;
  }

  #wake(context: AudioContext): void {
    if (this.#asleep || context.state !== 'running') context.resume().catch(() => undefined);
    this.#asleep = false;
  }

  #sleepIfIdle(): void {
    if (this.#expecting || this.#voices || this.#asleep) return;
    this.#asleep = true;
    this.#context?.suspend().catch(() => undefined);
  }

  #sound(context: AudioContext, tone: Tone, pitch: number): AudioScheduledSourceNode {
    const { from, to = from, ms, wave = 'triangle', volume = 0.5, delayMs = 0 } = tone;
    const start = context.currentTime + delayMs / 1000;
    const end = start + ms / 1000;
    const envelope = context.createGain();
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume * MASTER_VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(0.001, end);
    const voice = wave === 'noise' ? context.createBiquadFilter() : context.createOscillator();
    const source = wave === 'noise' ? this.#hiss(context) : (voice as OscillatorNode);
    if (wave === 'noise') source.connect(voice);
    else voice.type = wave;
    voice.frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, end);
    voice.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
    return source;
  }

  /** Counts a voice until it has ended. */
  #count(context: AudioContext, source: AudioScheduledSourceNode): void {
    this.#voices++;
    source.onended = (): void => {
      if (context !== this.#context) return;
      this.#voices--;
      this.#sleepIfIdle();
    };
  }

  #hiss(context: AudioContext): AudioBufferSourceNode {
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, 16_384, context.sampleRate);
      this.#noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    }
    return Object.assign(context.createBufferSource(), { buffer: this.#noise, loop: true });
  }
}
