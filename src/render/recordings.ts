/** A longer file is music, which would take many megabytes once decoded. */
export const MAX_RECORDING_BYTES = 2_000_000;

/** Plays a recording once, faster and higher by `pitch`. Gives its source, where that is in the audio context. */
export type Recording = (context: AudioContext, pitch: number) => AudioScheduledSourceNode | undefined;

/** From memory, with no delay, and over itself. */
async function decode(context: AudioContext, response: Response): Promise<Recording> {
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const refuseOver = (bytes: number): void => {
    if (bytes > MAX_RECORDING_BYTES) throw new Error(`It is over the limit of ${MAX_RECORDING_BYTES} bytes.`);
  };
  refuseOver(Number(response.headers.get('content-length')));
  const bytes = await response.arrayBuffer();
  refuseOver(bytes.byteLength);
  const buffer = await context.decodeAudioData(bytes);
  return (playing, pitch) => {
    const source = Object.assign(playing.createBufferSource(), { buffer });
    source.playbackRate.value = pitch;
    source.connect(playing.destination);
    source.start();
    return source;
  };
}

/** An audio element may play what a script may not read: a file on disk, or on a server that sends no CORS header. */
function stream(window: typeof globalThis, url: string): Promise<Recording> {
  const audio = Object.assign(new window.Audio(url), { preservesPitch: false });
  const recording: Recording = (_, pitch) => {
    Object.assign(audio, { currentTime: 0, playbackRate: pitch });
    audio.play().catch(() => undefined);
    return undefined;
  };
  return new Promise((resolve, reject) => {
    audio.onloadedmetadata = (): void => resolve(recording);
    audio.onerror = (): void => reject(new Error('It cannot be reached, or is no sound.'));
  });
}

/** Rejects with an error that names the cause. */
export async function loadRecording(window: typeof globalThis, context: AudioContext, url: string): Promise<Recording> {
  const isOnDisk = new URL(url, window.document.baseURI).protocol === 'file:';
  const response = isOnDisk ? undefined : await window.fetch(url).catch(() => undefined);
  return response ? decode(context, response) : stream(window, url);
}
