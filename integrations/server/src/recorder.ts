// Writes verified runs down. Those that wait together share a transaction, and so its statements and its flush.
import { Batches } from './batches.js';
import type { Board } from './boards.js';
import { confirmationOf, mailFirstCode, type EmailState } from './confirmation/confirm.js';
import type { Database, NameState, Player, Ticket } from './db/tables.js';
import { inTurn } from './db/turn.js';
import { saveEntrants } from './entrants.js';
import { keepBests } from './entries.js';
import { emailOf, findPlayers, NO_DETAILS, refuseIfBarred, withDetails, type Details } from './players.js';
import { awardPrize, withFixedEmail, type Prize, type Visit } from './prizes.js';
import { ranksAt } from './ranking.js';
import type { DailyAllowance } from './rate.js';
import { busy, Refusal } from './refusal.js';
import { answerOf, countScores, findTickets, noTicket, useTickets } from './tickets.js';

export interface VerifiedRun extends Details, Visit {
  /** As it was when the run arrived. Its owner may change it at any time. */
  board: Board;
  ticket: Ticket;
  replay: string;
  score: number;
}

export interface Answer extends Prize {
  score: number;
  /** These two are of the player's entry, which may be an earlier run. */
  rank: number | null;
  best: number;
  period: string;
  nameState: NameState | null;
  emailState?: EmailState;
}

/** A run that will count, with its player as it leaves them. */
interface Admitted {
  run: VerifiedRun;
  player?: Player;
}

const reachesGoal = ({ board, score }: VerifiedRun): boolean => score >= (board.goal ?? Infinity);

function admit(run: VerifiedRun, known: Player | undefined, newcomers: DailyAllowance): Admitted {
  const { board } = run;
  refuseIfBarred(known);
  if (run.score <= 0) return { run, player: known };
  const { player: id, account } = run.ticket;
  const goal_at = known?.goal_at ?? (reachesGoal(run) ? run.now : null);
  const before = known?.name ? known : { ...NO_DETAILS, id, board: board.id, account, entered_at: run.now };
  const player = { ...before, goal_at, ...withDetails(board, known, run) };
  if (!known && account === null) newcomers.spend(run.address, run.now);
  return { run, player };
}

/** A run below the goal can still bring the email address that an earlier win lacked. */
async function prizeFor(db: Database, { run, player }: Admitted): Promise<Prize> {
  const canWin = reachesGoal(run) || (run.fields && player?.goal_at);
  return canWin ? awardPrize(db, run.board, player!, run) : {};
}

/** An address that comes with a run is mailed its code at once. */
async function emailStateFor(db: Database, { run, player }: Admitted): Promise<Pick<Answer, 'emailState'>> {
  const { board, fields, now } = run;
  if (!board.confirmEmail || !player) return {};
  if (fields?.[board.prizeEmail!.name]) await mailFirstCode(db, board, player, run);
  return { emailState: (await confirmationOf(db, board, player.id, player, now)).emailState };
}

async function write(db: Database, admitted: Admitted[], firstTurn: number): Promise<Answer[]> {
  const {
    board,
    now,
    ticket: { edition, period },
  } = admitted.at(-1)!.run;
  const list = { edition, period };
  const players = admitted.flatMap(({ player }) => player ?? []);
  await saveEntrants(db, board, players, now);
  const runs = admitted.map(({ run: { ticket, score, replay, now } }, index) => {
    return { player: ticket.player, score, replay, scored_at: now, turn: firstTurn + index };
  });
  const entries = await keepBests(db, list, runs);
  const ranks = await ranksAt(
    db,
    list,
    [...entries.values()].map(({ position }) => position),
  );
  const used = [];
  for (const one of admitted) {
    const { ticket, replay, score } = one.run;
    const entry = entries.get(ticket.player);
    const rank = entry?.listed ? ranks.get(entry.position)! : null;
    const nameState = one.player?.name_state ?? null;
    const answer = {
      score,
      rank,
      best: entry?.score ?? 0,
      period,
      nameState,
      ...(await emailStateFor(db, one)),
      ...(await prizeFor(db, one)),
    };
    used.push({ ticket, replay, answer });
  }
  await useTickets(db, used);
  await countScores(
    db,
    board,
    used.map(({ ticket }) => ticket),
  );
  return used.map(({ answer }) => answer);
}

/** Takes runs of one list and of different players. */
async function record(db: Database, runs: VerifiedRun[], firstTurn: number, newcomers: DailyAllowance) {
  // While a replay was being played, the same request may have come twice, or the owner may have stepped in.
  const tickets = await findTickets(
    db,
    runs.map(({ ticket }) => ticket.id),
  );
  const players = await findPlayers(
    db,
    runs.map(({ ticket }) => ticket.player),
  );
  const fixed = await withFixedEmail(db, players);
  const outcomes = new Map<VerifiedRun, Answer | Refusal>();
  const admitted: Admitted[] = [];
  for (const run of runs) {
    try {
      const ticket = tickets.find(({ id }) => id === run.ticket.id);
      if (!ticket) throw noTicket();
      // Its player has just been joined to another. When it is sent again, it is that other's run.
      if (ticket.player !== run.ticket.player) throw busy();
      const earlier = answerOf<Answer>(ticket, run.replay);
      const known = players.find(({ id }) => id === ticket.player);
      if (fixed.includes(ticket.player) && emailOf(run.board, known!)) delete run.fields?.[run.board.prizeEmail!.name];
      if (earlier) outcomes.set(run, earlier);
      else admitted.push(admit(run, known, newcomers));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.set(run, error);
    }
  }
  const answers = admitted.length ? await write(db, admitted, firstTurn) : [];
  answers.forEach((answer, index) => outcomes.set(admitted[index].run, answer));
  return runs.map((run) => outcomes.get(run)!);
}

export class Recorder {
  readonly #db: Database;
  readonly #newcomers: DailyAllowance;
  /** By list. One is a few bytes for each period that the process lives through. */
  readonly #batches = new Map<string, Batches<VerifiedRun, Answer>>();

  /** `newcomers` bounds the players that one network can add to the lists. */
  constructor(db: Database, newcomers: DailyAllowance) {
    this.#db = db;
    this.#newcomers = newcomers;
  }

  /** Resolves once the run is on the disk. */
  add(run: VerifiedRun): Promise<Answer> {
    const { id } = run.board;
    const { edition, period, player } = run.ticket;
    const list = `${edition} ${period}`;
    if (!this.#batches.has(list)) {
      const work = (runs: VerifiedRun[]) =>
        inTurn(this.#db, id, (db, first) => record(db, runs, first, this.#newcomers), runs.length);
      this.#batches.set(list, new Batches<VerifiedRun, Answer>(work));
    }
    return this.#batches.get(list)!.add(player, run);
  }
}
