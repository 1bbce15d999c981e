// The checks between a ticket with a replay, and an entry.
import { findEdition, GRACE_MS, type Board, type Edition } from './boards.js';
import type { Database, Ticket } from './db/tables.js';
import type { Details } from './players.js';
import type { Rate } from './rate.js';
import type { Answer, Recorder } from './recorder.js';
import { Refusal } from './refusal.js';
import { answerOf, findTickets, noTicket } from './tickets.js';
import type { Verifier } from './verifier.js';

export interface Submission extends Details {
  ticket: string;
  replay: string;
}

/** A device's clock can run a little fast, and two instances' clocks can differ. */
const CLOCK_ALLOWANCE = { share: 1.01, ms: 250 };

function checkInTime({ calendar }: Board, ticket: Ticket, now: number): void {
  if (now >= calendar.closes + GRACE_MS) throw new Refusal('closed', 'This board has closed.');
  if (now >= ticket.expires_at) throw new Refusal('expired', 'This run came too late: its ticket has expired.');
}

function checkPace({ msPerTick }: Edition, ticks: number, elapsedMs: number): void {
  if (ticks * msPerTick <= Math.max(0, elapsedMs) * CLOCK_ALLOWANCE.share + CLOCK_ALLOWANCE.ms) return;
  throw new Refusal('too-fast', 'This run arrived sooner than it takes to play.');
}

interface Parts {
  db: Database;
  verifier: Verifier;
  recorder: Recorder;
  playerRate: Rate;
}

/** A refusal leaves the ticket unused, so that a run can be sent again, with a better name for instance. */
export async function takeScore(parts: Parts, board: Board, submission: Submission, now: number): Promise<Answer> {
  const { db, verifier, recorder, playerRate } = parts;
  const [ticket] = await findTickets(db, [submission.ticket]);
  const edition = ticket && (await findEdition(db, board, ticket.edition));
  if (!edition) throw noTicket();
  const earlier = answerOf<Answer>(ticket, submission.replay);
  if (earlier) return earlier;
  checkInTime(board, ticket, now);
  playerRate.spend(ticket.player, now);
  const { score, ticks } = await verifier.play(submission.replay, edition, ticket.seed);
  checkPace(edition, ticks, now - ticket.dealt_at);
  return recorder.add(board, { ...submission, ticket, score, now });
}
