// Confirming a player's email address, on a board with `confirmEmail`.
import type { Board } from '../boards.js';
import type { Database, Player } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { saveEntrants } from '../entrants.js';
import { fieldRefusal, mergeFields, readFields } from '../fields.js';
import { playerBehind } from '../identity.js';
import { mailboxOf } from '../mailbox.js';
import { emailOf, findPlayer, refuseIfBarred } from '../players.js';
import { awardPrize, withFixedEmail, type Visit } from '../prizes.js';
import { Refusal } from '../refusal.js';
import { checkCode, findRequest, mailCode, readCode, type CodeRequest } from './codes.js';
import { joinPlayers } from './join.js';

/** With `code-earlier` the mailbox has had all its mails, and the code in any of them will do. */
export type EmailState = 'unconfirmed' | 'code-sent' | 'code-earlier' | 'confirmed';

export interface Confirmation {
  email?: string;
  emailState?: EmailState;
}

/** The address that a player has given, and how far they are with confirming it. */
export async function confirmationOf(
  db: Database,
  board: Board,
  id: string,
  player: Player | undefined,
  now: number,
): Promise<Confirmation> {
  if (!board.confirmEmail) return {};
  if (player?.confirmed_email) return { email: player.confirmed_email, emailState: 'confirmed' };
  const request = await findRequest(db, id, now);
  if (request) return { email: request.email, emailState: request.is_shared ? 'code-earlier' : 'code-sent' };
  const email = player && emailOf(board, player);
  return email && mailboxOf(email) ? { email, emailState: 'unconfirmed' } : {};
}

/** Mails a code to the address that a player has just given, unless it has one or a limit is reached. */
export async function mailFirstCode(db: Database, board: Board, player: Player, visit: Visit): Promise<void> {
  const email = emailOf(board, player);
  if (!board.confirmEmail || player.confirmed_email || !mailboxOf(email)) return;
  if ((await findRequest(db, player.id, visit.now))?.email !== email)
    await mailCode(db, board, player.id, email, visit);
}

function refuseUnlessConfirming({ confirmEmail }: Board): void {
  if (!confirmEmail) throw new Refusal('not-found', 'This board does not confirm addresses.');
}

function withEmail(board: Board, player: Player, email: string): Player {
  return { ...player, fields: mergeFields(player.fields, { [board.prizeEmail!.name]: email }) };
}

/** Mails a code to an address, which becomes the player's. One who has not played can ask too, to join their entry. */
export async function askForCode(db: Database, board: Board, device: string, typed: string, visit: Visit) {
  refuseUnlessConfirming(board);
  const field = board.prizeEmail!;
  const email = readFields([field], { [field.name]: typed })[field.name];
  if (!email) throw fieldRefusal(field, 'is required', 'email');
  await inTurn(db, board.id, async (db) => {
    const id = await playerBehind(db, device);
    const player = await findPlayer(db, id);
    refuseIfBarred(player);
    if (player?.confirmed_email) return;
    const refusal = await mailCode(db, board, id, email, visit);
    if (refusal) throw refusal;
    if (!player?.name || (await withFixedEmail(db, [player])).length) return;
    await saveEntrants(db, board, [withEmail(board, player, email)], visit.now);
  });
}

function findOwner(db: Database, mailbox: string): Promise<Player | undefined> {
  const owner = db.selectFrom('players').selectAll().where('mailbox', '=', mailbox);
  return owner.where('confirmed_email', 'is not', null).executeTakeFirst();
}

/** Gives the player who owns the address from now on, or `undefined` if nobody has entered with it. */
async function takeAddress(db: Database, board: Board, request: CodeRequest, now: number): Promise<Player | undefined> {
  const { player: id, email, mailbox } = request;
  await db.deleteFrom('code_requests').where('player', '=', id).execute();
  // A prize that still waits under another address is decided afresh, under this one.
  await db
    .deleteFrom('winners')
    .where('player', '=', id)
    .where('state', '!=', 'given')
    .where('mailbox', 'is distinct from', mailbox)
    .execute();
  const [owner, player] = [await findOwner(db, mailbox), await findPlayer(db, id)];
  if (owner) return joinPlayers(db, board, owner, id);
  if (!player?.name) return undefined;
  return { ...withEmail(board, player, email), confirmed_email: email, confirmed_at: now };
}

/** Confirms the address that a code was mailed to, and gives the prize that waited for it. It is safe to repeat. */
export async function confirmAddress(db: Database, board: Board, device: string, typed: string, visit: Visit) {
  refuseUnlessConfirming(board);
  const code = readCode(typed);
  const refusal = await inTurn(db, board.id, async (db) => {
    const id = await playerBehind(db, device);
    const known = await findPlayer(db, id);
    if (known?.confirmed_email) return undefined;
    refuseIfBarred(known);
    const request = await checkCode(db, id, code, visit);
    if (request instanceof Refusal) return request;
    const player = await takeAddress(db, board, request, visit.now);
    if (!player) return new Refusal('no-entrant', 'No entry has been confirmed with this address. Play to take part.');
    await saveEntrants(db, board, [player], visit.now);
    if (player.goal_at !== null && !player.barred) await awardPrize(db, board, player, visit);
    return undefined;
  });
  if (refusal) throw refusal;
}
