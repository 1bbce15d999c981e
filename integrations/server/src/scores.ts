// The checks between a ticket with a replay, and an entry.
import { findEdition, GRACE_MS, type Board, type Edition } from './boards.js';
import type { Database, Ticket } from './db/tables.js';
import { findPlayer, readDetails, refuseIfBarred, withDetails, type SentDetails } from './players.js';
import type { Visit } from './prizes.js';
import type { Rate } from './rate.js';
import type { Answer, Recorder, VerifiedRun } from './recorder.js';
import { Refusal } from './refusal.js';
import type { TicketQueue } from './ticket-queue.js';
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
  queue: TicketQueue<Answer>;
}

/** Every refusal that needs no playing is made before a long replay joins its queue. */
async function scoreOf({ db, verifier }: Parts, edition: Edition, run: Omit<VerifiedRun, 'score'>): Promise<number> {
  const { board, ticket, replay, address, now } = run;
  const sent = { replay, edition, seed: ticket.seed, address };
  const { ticks, score } = await verifier.check(sent);
  checkPace(edition, ticks, now - ticket.dealt_at);
  if (score !== undefined) return score;
  const known = await findPlayer(db, ticket.player);
  refuseIfBarred(known);
  // This throws if the name or a required field is missing.
  withDetails(board, known, run);
  return verifier.playLong(sent);
}

/** A refusal leaves the ticket unused, so that a run can be sent again, with a better name for instance. */
export async function takeScore(parts: Parts, board: Board, submission: Submission, visit: Visit): Promise<Answer> {
  const { db, recorder, playerRate, queue } = parts;
  const { replay } = submission;
  const [ticket] = await findTickets(db, [submission.ticket]);
  const edition = ticket && (await findEdition(db, board, ticket.edition));
  if (!edition) throw noTicket();
  const earlier = answerOf<Answer>(ticket, replay);
  if (earlier) return earlier;
  checkInTime(board, ticket, visit.now);
  playerRate.spend(ticket.player, visit.now);
  const details = readDetails(board, submission);
  const run = { ...details, ...visit, board, ticket, replay };
  return queue.add(ticket.id, JSON.stringify([replay, details]), async () =>
    recorder.add({ ...run, score: await scoreOf(parts, edition, run) }),
  );
}
