// What a board on a server and a board on the device have in common.
import type { Replay } from '../../engine/replay.js';
import type { DeclaredField } from '../declared-fields.js';
import type { Entry } from '../events.js';
import type { StringKey } from '../strings.js';

export interface Row {
  id: string;
  rank: number;
  /** `null` while the owner withholds it. */
  name: string | null;
  score: number;
}

export interface Period {
  period: string;
  starts: string | null;
  ends: string | null;
}

/** How a server's board runs. docs/server-reference.md has the fields. */
export interface Campaign extends Period {
  periods: Period[];
  periodKind: 'all' | 'day' | 'week' | 'month';
  timeZone: string;
  state: 'upcoming' | 'open' | 'closed';
  opens: string | null;
  closes: string | null;
  goal: number | null;
  hasCoupons?: boolean;
  fields: DeclaredField[];
  confirmEmail?: boolean;
  needsToken?: boolean;
  prize?: string | null;
  terms?: string | null;
  privacy?: string | null;
}

/** One of a device's rankings. */
export interface ListName {
  key: string;
  /** What sets it apart from the others. */
  label: string;
}

export interface Listing {
  game?: string;
  /** The top rows, and then the player's with its neighbours. */
  rows: Row[];
  /** The id of the player's row. */
  own?: string;
  replays: boolean;
  campaign?: Campaign;
  level?: number;
  /** All of a device's rankings, and the key of the one on show. */
  lists?: ListName[];
  list?: string;
}

/** What the player types into the form. */
export interface Details {
  name: string;
  fields: Record<string, string>;
  /** The words that stood beside each consent's box, by field. */
  shown?: Record<string, string>;
}

/** A score that waits for a name. */
export interface Question {
  score: number;
  name?: string;
  /** Names that this device has seen. */
  suggestions?: string[];
  problem?: StringKey;
  /** The field that the problem is about. */
  field?: string;
  /** What was sent when the server refused. */
  refused?: Details;
  busy?: boolean;
}

/** What became of the last run, as sentences. */
export interface Report {
  says: StringKey[];
  rank?: number;
}

/** Past the goal, one of these is set. docs/server-reference.md explains each. */
export interface Prize {
  coupon?: string;
  couponsGone?: boolean;
  prizeState?: 'needs-email' | 'needs-code' | 'email-used' | 'held';
}

/** The player's address on a board that confirms them. docs/server-reference.md explains each state. */
export interface Confirmation {
  email?: string;
  emailState?: 'unconfirmed' | 'code-sent' | 'code-earlier' | 'confirmed';
}

/** The player's own state on a board: tries, prize, and what became of their last run. */
export interface Standing extends Prize, Confirmation {
  question?: Question;
  report?: Report;
  triesLeft?: number | null;
  /** How the sending of an email address, or of the code that was mailed to it, is going. */
  claim?: Pick<Question, 'problem' | 'busy'>;
  /** The board's fields that the player has answered, and is not asked again. */
  answered?: string[];
  /** Whether the server holds a name of this player's. */
  hasDetails?: boolean;
  /** The name in the row that was last removed, while that can be undone. */
  removed?: string;
}

export interface FinishedRun {
  score: number;
  replay: string;
  /** The replay, taken apart. */
  header: Replay;
  level?: unknown;
}

/** The answer to a game's `game-before-start`. */
export interface Grant {
  seed: string;
  settings: Record<string, unknown>;
  revision: number;
}

export interface BoardOptions {
  mayStore(): boolean;
  /** `standing` has changed. */
  onChange(): void;
  /** The rows have changed. After a change `byPlayer`, the present ranking is the one to show. */
  onMove(byPlayer: boolean): void;
  /** The player should see the standing now. It `matters` if it asks for a name or is about a prize. */
  onNotice(matters: boolean): void;
  onEntry(entry: Entry): void;
}

/** What a player can do with their email address. The standing's `claim` says how it goes. */
export interface AddressForms {
  /** Sends the email address that a prize waits for. */
  claim(email: string): Promise<void>;
  /** Has a code mailed to an address. */
  askForCode(email: string): Promise<void>;
  confirm(code: string): Promise<void>;
  /** Forgets why the last address or code was refused. */
  clearProblem(): void;
}

export interface Board {
  readonly standing: Standing;
  readonly address?: AddressForms;
  /** The score that the player has yet to reach for a prize. */
  readonly goalAhead?: number;
  /** `choice` is a server's period or the key of a device's ranking. With none, it reads the present one. */
  read(limit: number, choice?: string): Promise<Listing>;
  replayOf(id: string): Promise<string>;
  /** Takes up unfinished work, and keeps at it until the signal. */
  resume?(signal: AbortSignal): void;
  /** Before a run. It rejects only when the player has no try left. */
  admit?(game: string): Promise<Grant | undefined>;
  /** A run is under way. */
  begin(): void;
  /** The player has made the run's first move. It gives false if another tab was quicker to use the same ticket. */
  spend?(seed: string): Promise<boolean>;
  /** Whether a slip that passed the result of a run with this score would lose the player anything. */
  needsResult(score: number): boolean;
  finish(run: FinishedRun): Promise<void>;
  /** Answers the standing's question. */
  answer(details: Details): Promise<void>;
  /** Has the server erase the player's name, details and scores. It says whether the server did. */
  erase?(): Promise<boolean>;
  remove?(id: string): Promise<void>;
  /** Brings back the row that was last removed. */
  undo?(): Promise<void>;
}

export const isPastGoal = ({ coupon, couponsGone, prizeState }: Prize): boolean =>
  !!(coupon || couponsGone || prizeState);

export const awaitsCode = ({ emailState }: Confirmation): boolean => !!emailState?.startsWith('code-');

export const asksSomething = (standing: Standing): boolean =>
  !!standing.question || !!standing.prizeState?.startsWith('needs-') || awaitsCode(standing);

/** The top rows may come from a cache, so where the two lists disagree the player's own is right. */
export function joinRows(top: Row[], around: Row[]): Row[] {
  const others = top.filter((row) => !around.some(({ id, rank }) => id === row.id || rank === row.rank));
  return [...others, ...around].sort((a, b) => a.rank - b.rank);
}
