// Runs in a worker thread.
import { verifyReplay, type ExpectedRun } from '../../../src/rules.js';
import type { Code } from './refusal.js';

export interface Task {
  replay: string;
  expected: Record<string, unknown>;
  maxWork: number;
}

export type Result = { score: number; ticks: number } | { code: Code; message: string };

/** The reasons that say more than that the replay is damaged. */
const CODES = ['game', 'revision', 'seed', 'settings', 'limit'] as const;

export default function play({ replay, expected, maxWork }: Task): Result {
  const verdict = verifyReplay(replay, expected as ExpectedRun, { maxWork });
  if (verdict.valid) return { score: verdict.score, ticks: verdict.ticks };
  if (verdict.reason === 'seed') return { code: 'seed', message: 'This run was not played with this ticket.' };
  return { code: CODES.find((code) => code === verdict.reason) ?? 'replay', message: verdict.message };
}
