// The brands' sounds, synthesised as WAV files when the site is built.

/** Something struck, which rings and fades. */
export interface Instrument {
  /** The pitch of a tune's note 0. */
  hertz: number;
  /** Each overtone, as a multiple of the pitch and a share of the loudness. */
  overtones: [ratio: number, level: number][];
  ringSeconds: number;
  /** How many octaves a note slides up while it rings. */
  slide: number;
}

const RATE = 22_050;
const STEP_SECONDS = 0.075;
const ATTACK_SECONDS = 0.003;
const PEAK = 0.6;

function strike({ hertz, overtones, ringSeconds, slide }: Instrument, semitones: number): number[] {
  let phase = 0;
  return Array.from({ length: Math.round(ringSeconds * RATE) }, (_, index) => {
    const age = index / RATE / ringSeconds;
    phase += (2 * Math.PI * hertz * 2 ** (semitones / 12 + slide * age)) / RATE;
    const wave = overtones.reduce((sum, [ratio, level]) => sum + level * Math.sin(phase * ratio), 0);
    return wave * Math.min(1, index / RATE / ATTACK_SECONDS) * (1 - age) ** 3;
  });
}

/** Mono, 16 bits a sample. */
function toWav(samples: number[]): Buffer {
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write('RIFF');
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // the format's length
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(2 * RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) => wav.writeInt16LE(Math.round(sample * 0x7fff), 44 + 2 * index));
  return wav;
}

/** A WAV file of `notes`, in semitones, one after another. */
export function recordTune(instrument: Instrument, notes: number[]): Buffer {
  const mix: number[] = [];
  notes.forEach((note, place) => {
    const start = Math.round(place * STEP_SECONDS * RATE);
    strike(instrument, note).forEach((sample, index) => (mix[start + index] = (mix[start + index] ?? 0) + sample));
  });
  const loudest = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return toWav(Array.from(mix, (sample = 0) => (sample * PEAK) / loudest));
}
