// The file of boards.
import * as v from 'valibot';
import { REPLAY_LIMITS } from '../../../src/engine/replay.js';
import { DEFAULT_BOARD_WORK } from '../../../src/engine/verify.js';
import { GAME_NAMES } from './games.js';
import { BOARD_ID, NOT_AN_ID, readBoard, type BoardConfig } from './schema/board.js';
import { BoardMistakes, mistakesIn } from './schema/mistakes.js';
import { anObject, only, origins, whole } from './schema/readers.js';

/** A mistake of the owner's, which stops the start. Its message says all: no stack is shown. */
export class SetupError extends Error {}

const limits = only({
  requestsPerMinute: v.optional(whole(1, 1e9), 30_000),
  newPlayersPerDay: v.optional(whole(1, 1e9), 3000),
  playerRequestsPerMinute: v.optional(whole(1, 1e9), 240),
  work: v.optional(whole(1, REPLAY_LIMITS.work), DEFAULT_BOARD_WORK),
});

const file = only({
  origins: v.optional(origins),
  boards: v.optional(v.pipe(anObject, v.record(v.pipe(v.string(), v.regex(BOARD_ID, NOT_AN_ID)), anObject)), {}),
  limits: v.optional(limits, {}),
});

export type Config = Omit<v.InferOutput<typeof file>, 'boards'> & { boards: Record<string, BoardConfig> };

/** What a server with no file has: an example board for each game. */
export const EXAMPLE_CONFIG = { boards: Object.fromEntries(GAME_NAMES.map((game) => [game, { game }])) };

export const unusableBoards = (messages: string[]): SetupError =>
  new SetupError(['The boards cannot be used:', ...messages].join('\n  '));

/** A board's mistakes, each with its path in the file. Any other error is thrown again. */
export function messagesOf(id: string, error: unknown): string[] {
  if (!(error instanceof BoardMistakes)) throw error;
  return error.mistakes.map(({ message }) => `boards.${id}.${message}`);
}

/** Throws a `SetupError` that names each field with a mistake. */
export function readConfig(raw: unknown, { canMail = false } = {}): Config {
  const result = v.safeParse(file, raw, { abortPipeEarly: true });
  if (!result.success) throw unusableBoards(mistakesIn(result.issues).map(({ message }) => message));
  const boards: Config['boards'] = {};
  const messages: string[] = [];
  for (const [id, board] of Object.entries(result.output.boards)) {
    try {
      boards[id] = readBoard(board, { maxWork: result.output.limits.work, canMail });
    } catch (error) {
      messages.push(...messagesOf(id, error));
    }
  }
  if (messages.length) throw unusableBoards(messages);
  return { ...result.output, boards };
}
