import { expect } from '@open-wc/testing';
import '../../src/games/blappy-fird/index.ts';
import { firstOf, spy, stub, undoAll } from './tools.js';
import { frames, heard, mount, press, until } from '../support/element.js';

/** A twentieth of a second of silence, as a WAV file. */
function wav() {
  const samples = 400;
  const word = (value, bytes) =>
    String.fromCharCode(...[0, 8, 16, 24].slice(0, bytes).map((shift) => (value >> shift) & 255));
  const format = word(1, 2) + word(1, 2) + word(8000, 4) + word(8000, 4) + word(1, 2) + word(8, 2);
  const file = `RIFF${word(36 + samples, 4)}WAVEfmt ${word(16, 4)}${format}data${word(samples, 4)}${'\x80'.repeat(samples)}`;
  return `data:audio/wav;base64,${btoa(file)}`;
}

/** A browser that has no audio device may refuse to decode, so the tests give the result themselves. */
function stubDecoding() {
  const buffer = new AudioBuffer({ length: 400, sampleRate: 8000 });
  stub(AudioContext.prototype, 'decodeAudioData', async () => buffer);
  return buffer;
}

async function hop(element) {
  if (element.screen !== 'playing') element.start();
  await press(' ');
  frames(2);
}

describe("the page's own sounds", () => {
  afterEach(undoAll);

  it('are fetched once, only after a gesture with the sound on, and play in place of ours', async () => {
    const buffer = stubDecoding();
    const fetched = spy(window, 'fetch');
    const decoded = spy(AudioContext.prototype, 'decodeAudioData');
    const played = [];
    const { start } = AudioBufferSourceNode.prototype;
    stub(AudioBufferSourceNode.prototype, 'start', function (...times) {
      played.push(this.buffer);
      start.apply(this, times);
    });
    const element = await mount('blappy-fird', { sounds: ` HOP : ${wav()}; ` });
    await hop(element);
    expect(fetched).to.be.empty;
    element.muted = false;
    await hop(element);
    await until(() => decoded.length);
    const notes = spy(AudioContext.prototype, 'createOscillator');
    await hop(element);
    expect([played.at(-1) === buffer, notes, fetched.length, heard(element, 'game-error')]).to.eql([true, [], 1, []]);
  });

  it('give way to ours, with one error that names the cause', async () => {
    const element = await mount('blappy-fird', { muted: null, sounds: 'hop: /no-such-sound.mp3' });
    await hop(element);
    const { code, message } = await firstOf(element, 'game-error');
    expect([code, message]).to.eql([
      'sound',
      'sounds: hop, "/no-such-sound.mp3", failed to load, so ours is used. HTTP 404',
    ]);
    const notes = spy(AudioContext.prototype, 'createOscillator');
    await hop(element);
    expect([notes.length, heard(element, 'game-error').length]).to.eql([1, 1]);
  });

  it('play through an audio element where they cannot be fetched', async () => {
    const audio = new EventTarget();
    let plays = 0;
    audio.play = async () => plays++;
    stub(window, 'fetch', () => Promise.reject(new TypeError('Failed to fetch')));
    stub(window, 'Audio', function () {
      return audio;
    });
    const element = await mount('blappy-fird', { muted: null, sounds: 'hop: /elsewhere.mp3' });
    await hop(element);
    await until(() => audio.onloadedmetadata);
    audio.onloadedmetadata();
    await hop(element);
    expect(plays).to.equal(1);
  });

  it('are refused under a name that the game does not have', async () => {
    const element = await mount('blappy-fird', { sounds: 'quack: duck.mp3' });
    expect((await firstOf(element, 'game-error')).message).to.match(/sounds takes URLs by sound \(hop, score, .*quack/);
  });
});
