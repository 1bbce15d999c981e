// Puts players straight into a database, where playing for each would make a test slow.
import { editionsOf } from '../../../integrations/server/src/boards.ts';
import { openDatabase } from '../../../integrations/server/src/db/open.ts';
import { inTurn } from '../../../integrations/server/src/db/turn.ts';
import { keepBests } from '../../../integrations/server/src/entries.ts';

export async function withDatabase(url, work, options) {
  const db = await openDatabase(url, options);
  return work(db).finally(() => db.destroy());
}

/** Lists `count` players with this score on a board whose period is `all`. */
export function addPlayers({ url, id: board }, count, score) {
  const ids = Array.from({ length: count }, (_, index) => `${board}-${index}`);
  const players = ids.map((id, index) => {
    const fields = JSON.stringify({ email: `crowd-${index}@example.com` });
    return { id, board, name: `Crowd ${index}.`, name_state: 'shown', barred: 0, fields };
  });
  const add = async (db, first) => {
    const [{ id: edition }] = await editionsOf(db, board);
    await db.insertInto('players').values(players).execute();
    const runs = ids.map((player, index) => ({ player, score, replay: '', scored_at: 0, turn: first + index }));
    await keepBests(db, { edition, period: 'all' }, runs);
    return ids;
  };
  return withDatabase(url, (db) => inTurn(db, board, add, count));
}
