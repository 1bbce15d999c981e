import type { Board } from './boards.js';
import { mailFirstCode } from './confirmation/confirm.js';
import type { Database } from './db/tables.js';
import { inTurn } from './db/turn.js';
import { saveEntrants } from './entrants.js';
import { mergeFields, readFields } from './fields.js';
import { findPlayer, refuseIfBarred } from './players.js';
import { awardPrize, withFixedEmail, type Visit } from './prizes.js';
import { Refusal } from './refusal.js';

/** Takes the email address of a player who reached the goal without one, so that the prize costs no further try. */
export function claimPrize(db: Database, board: Board, id: string | undefined, email: string, visit: Visit) {
  const field = board.prizeEmail;
  const sent = field ? readFields([field], { [field.name]: email }) : {};
  return inTurn(db, board.id, async (db) => {
    const known = id ? await findPlayer(db, id) : undefined;
    refuseIfBarred(known);
    if (!known || known.goal_at === null) throw new Refusal('no-prize', 'This player has not reached the goal.');
    const isFixed = (await withFixedEmail(db, [known])).length > 0;
    const player = isFixed ? known : { ...known, fields: mergeFields(known.fields, sent) };
    await saveEntrants(db, board, [player], visit.now);
    await mailFirstCode(db, board, player, visit);
    await awardPrize(db, board, player, visit);
  });
}
