// Runs in a worker thread.
import { checkReplay, failureOf, type Expected } from '../../../src/engine/verify.js';
import { rulesOf, type GameName } from './games.js';
import type { Code } from './refusal.js';

export interface Task {
  replay: string;
  expected: Expected & { game: GameName };
  maxWork: number;
  /** Without it, a long replay is checked but not played. */
  playLong: boolean;
}

export interface Checked {
  ticks: number;
  score?: number;
}

export type Result = Checked | { code: Code; message: string };

/** A replay that declares more than either of these can take a tenth of a second or more. */
const LONG = { work: 500_000, ticks: 100_000 };
/** The reasons that say more than that the replay is damaged. */
const CODES = ['game', 'revision', 'settings', 'limit'] as const;

export default function play({ replay, expected, maxWork, playLong }: Task): Result {
  try {
    const playback = checkReplay(
      replay,
      () => rulesOf(expected.game),
      () => expected,
      maxWork,
    );
    const { work, ticks } = playback.replay;
    if (!playLong && (work > LONG.work || ticks > LONG.ticks)) return { ticks };
    return { ticks, score: playback.finish().score };
  } catch (error) {
    const { reason, message } = failureOf(error);
    if (reason === 'seed') return { code: 'seed', message: 'This run was not played with this ticket.' };
    return { code: CODES.find((code) => code === reason) ?? 'replay', message };
  }
}
