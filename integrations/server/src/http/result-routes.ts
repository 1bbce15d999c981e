// The routes under /admin/boards for a board's draws, winners, report and exports. The board's own token opens them too.
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { exportCsv } from '../admin/export.js';
import { periodOf } from '../boards.js';
import type { Database } from '../db/tables.js';
import { countPeople, makeDraw } from '../results/draws.js';
import { entrantsCsv } from '../results/entrants-csv.js';
import { MAX_DRAWN } from '../results/limits.js';
import { report } from '../results/report.js';
import { drawPage, drawView, periodPage } from '../results/winners.js';
import { only, optional, whole } from '../schema/readers.js';
import { downloadOf } from './download.js';
import { boardOf, count, limitBody, read, readJson, SMALL_BODY_BYTES, words, type Env } from './requests.js';

const delimiter = v.optional(v.picklist([',', ';']), ',');
const offset = count(0, 1e9);
const EXPORT_QUERY = v.object({ edition: words, period: words, top: count(0, 1e9), delimiter });
/** A draw is for good, so a misspelt `period` is not passed over. */
const DRAW_BODY = only({ count: whole(1, MAX_DRAWN), period: optional(words), number: optional(whole(1, 1e9)) });

function csvResponse(c: Context, name: string, pieces: AsyncGenerator<string>): Response {
  return c.body(downloadOf(pieces), 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${name}.csv"`,
  });
}

/** The period's own name, or `undefined` for the whole campaign, which `all` is too. */
function drawPeriod(c: Context<Env>, name: string | undefined): string | undefined {
  return !name || name.toLowerCase() === 'all' ? undefined : periodOf(boardOf(c), name, c.var.now).name;
}

export function resultRoutes(db: Database): Hono<Env> {
  const app = new Hono<Env>();

  app.post('/:board/draws', limitBody(SMALL_BODY_BYTES), async (c) => {
    const board = boardOf(c);
    const body = await readJson(c, DRAW_BODY);
    const number = await makeDraw(db, board, { ...body, period: drawPeriod(c, body.period) }, c.var.now);
    return c.json(await drawView(db, board, number));
  });

  app.get('/:board/draws', async (c) => c.json(await drawPage(db, boardOf(c), read(offset, c.req.query('offset')))));

  app.get('/:board/draws/people', async (c) => {
    return c.json({ people: await countPeople(db, boardOf(c), drawPeriod(c, read(words, c.req.query('period')))) });
  });

  app.get('/:board/winners', async (c) => {
    const query = read(v.object({ top: count(3, 100), offset }), c.req.query());
    return c.json(await periodPage(db, boardOf(c), query, c.var.now));
  });

  app.get('/:board/report', async (c) => c.json(await report(db, boardOf(c))));

  app.get('/:board/entrants.csv', (c) => {
    const board = boardOf(c);
    const query = read(v.object({ delimiter }), c.req.query());
    return csvResponse(c, `${board.id}-entrants`, entrantsCsv(db, board, query.delimiter));
  });

  app.get('/:board/export.csv', (c) => {
    const board = boardOf(c);
    const query = read(EXPORT_QUERY, c.req.query());
    // A misspelt period must not pass for one in which nobody played.
    if (!query.edition) periodOf(board, query.period, c.var.now);
    return csvResponse(c, board.id, exportCsv(db, board, query));
  });

  return app;
}
