// The checks between a ticket with a replay, and an entry.
import { findEdition, GRACE_MS, type Board, type Edition } from './boards.js';
import type { Database, Ticket } from './db/tables.js';
import { findPlayer, readDetails, refuseIfBarred, refuseIfNameless, type SentDetails } from './players.js';
import type { Visit } from './prizes.js';
import type { Queues } from './queues.js';
import type { Rate } from './rate.js';
import type { Answer, Recorder } from './recorder.js';
import { Refusal } from './refusal.js';
import { answerOf, findTickets, noTicket } from './tickets.js';
import type { Verifier } from './verifier.js';

export interface Submission extends SentDetails {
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
  /** By ticket. */
  queues: Queues;
}

/** Every refusal that needs no playing is made before a long replay joins its queue. */
async function checkAndRecord(parts: Parts, board: Board, submission: Submission, visit: Visit): Promise<Answer> {
  const { db, verifier, recorder, playerRate } = parts;
  const { replay } = submission;
  const [ticket] = await findTickets(db, [submission.ticket]);
  const edition = ticket && (await findEdition(db, board, ticket.edition));
  if (!edition) throw noTicket();
  const earlier = answerOf<Answer>(ticket, replay);
  if (earlier) return earlier;
  checkInTime(board, ticket, visit.now);
  playerRate.spend(ticket.player, visit.now);
  const details = readDetails(board, submission);
  const run = { replay, edition, seed: ticket.seed };
  const checked = await verifier.check(run);
  checkPace(edition, checked.ticks, visit.now - ticket.dealt_at);
  let { score } = checked;
  if (score === undefined) {
    const known = await findPlayer(db, ticket.player);
    refuseIfBarred(known);
    refuseIfNameless(known, details);
    score = await verifier.playLong(run, visit.address);
  }
  return recorder.add(board, { ...details, ...visit, ticket, replay, score });
}

/**
 * A refusal leaves the ticket unused, so that a run can be sent again, with a better name for instance. The requests
 * of one ticket are taken one after another, so it never has more than one place in a queue.
 */
export function takeScore(parts: Parts, board: Board, submission: Submission, visit: Visit): Promise<Answer> {
  return parts.queues.run(submission.ticket, () => checkAndRecord(parts, board, submission, visit));
}
