import { Controller } from './controller.js';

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

const MASTER_VOLUME = 0.3;
const ATTACK_SECONDS = 0.004;
/** More notes at once than this are noise, so further sounds are dropped. */
const MAX_VOICES = 16;

/** A rising run of notes, for anything good. */
export function arpeggio(pitches: number[], stepMs: number): Tone[] {
  return pitches.map((from, index) => ({ from, ms: stepMs * 3, delayMs: index * stepMs }));
}

export const CLICK: Tone[] = [{ from: 520, to: 780, ms: 60, volume: 0.3 }];
export const COUNT: Tone[] = [{ from: 660, ms: 90, volume: 0.3 }];
export const FANFARE: Tone[] = arpeggio([523, 659, 784, 1047], 90);

/** Synthesised sound. The audio context opens on a player's gesture, sleeps when idle and closes with the element. */
export class Sound extends Controller {
  #context?: AudioContext;
  #noise?: AudioBuffer;
  #voices = 0;
  #resting = false;

  /** Call this from a gesture: browsers start no sound without one, and neither do we. */
  unlock(): void {
    const { window, choices, connected } = this.shell;
    if (choices.muted || !connected) return;
    try {
      this.#context ??= new window.AudioContext();
      this.#wake(this.#context);
    } catch {
      // With no audio, the game is silent.
    }
  }

  /** `pitch` multiplies every frequency. */
  play(tones: readonly Tone[], pitch = 1): void {
    const context = this.#context;
    if (!context || this.shell.choices.muted || this.#voices >= MAX_VOICES) return;
    this.#wake(context);
    for (const tone of tones) this.#sound(context, tone, pitch);
  }

  /** Lets the audio thread sleep once the last note has ended. */
  rest(): void {
    this.#resting = true;
    if (!this.#voices) this.#context?.suspend().catch(() => undefined);
  }

  protected override connect(): void {
    this.onDisconnect(() => {
      this.#context?.close().catch(() => undefined);
      this.#context = undefined;
      this.#voices = 0;
    });
  }

  #wake(context: AudioContext): void {
    if (this.#resting || context.state !== 'running') context.resume().catch(() => undefined);
    this.#resting = false;
    // The clock calls `rest` when it stops.
    this.shell.clock.wake();
  }

  #sound(context: AudioContext, tone: Tone, pitch: number): void {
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
    this.#voices++;
    source.onended = (): void => {
      if (context === this.#context && !--this.#voices && this.#resting) this.rest();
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
