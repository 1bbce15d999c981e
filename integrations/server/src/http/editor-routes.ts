// The routes under /admin that make, change and delete boards. Only the admin token opens them.
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { answeredNames } from '../admin/field-columns.js';
import { hasBoardToken, replaceToken, revokeBoardToken } from '../admin-token.js';
import type { Board } from '../boards.js';
import type { BoardStore } from '../campaigns/board-store.js';
import { deleteBoard } from '../campaigns/delete.js';
import { extensionOf, FILE_TYPES, MAX_FILE_BYTES } from '../campaigns/file-types.js';
import { keepFile } from '../campaigns/files.js';
import { closeBoard, countEntrants, effectsOf, refuseIfFixed, saveBoard } from '../campaigns/save.js';
import { FACES, TRIAL_ID, TRIAL_MS, trialOf } from '../campaigns/trial.js';
import { serveAllWaiting } from '../coupons.js';
import type { Database } from '../db/tables.js';
import type { Wiper } from '../db/wiper.js';
import { Refusal } from '../refusal.js';
import { BOARD_ID, NOT_AN_ID, readBoard, type Abilities, type BoardConfig } from '../schema/board.js';
import { BoardMistakes, mistake } from '../schema/mistakes.js';
import { boardOf, id, limitBody, read, readJson, type Env } from './requests.js';

/** Room for a few pictures as `data:` URLs. */
const BOARD_BODY_BYTES = 8_000_000;

const TRIAL_QUERY = v.object({ face: v.picklist(FACES), of: v.optional(id) });

export interface EditorParts {
  db: Database;
  boards: BoardStore;
  wiper: Wiper;
  abilities: Abilities;
}

async function settingsView(db: Database, { id, config, version }: Board) {
  return { config, version, entrants: await countEntrants(db, id), hasToken: await hasBoardToken(db, id) };
}

export type BoardSettings = Awaited<ReturnType<typeof settingsView>>;

/** The version that a request says it is changing: `null` for none, and `undefined` if it does not say. */
function expectedVersion({ req }: Context): string | null | undefined {
  return req.header('if-none-match') === '*' ? null : req.header('if-match')?.replaceAll('"', '');
}

export function editorRoutes({ db, boards, wiper, abilities }: EditorParts): Hono<Env> {
  const app = new Hono<Env>();
  const large = limitBody(BOARD_BODY_BYTES);
  const sentBoard = async (c: Context): Promise<BoardConfig> => readBoard(await readJson(c, v.unknown()), abilities);

  /** The id in the path, under which a board may be saved. */
  function editableId(c: Context<Env>): string {
    const id = c.req.param('board')!;
    if (!BOARD_ID.test(id)) throw new BoardMistakes([mistake('id', NOT_AN_ID)]);
    refuseIfFixed(c.var.board);
    return id;
  }

  app.get('/boards/:board/settings', async (c) => c.json(await settingsView(db, boardOf(c))));

  app.get('/boards/:board/answered', async (c) => c.json([...(await answeredNames(db, boardOf(c))).filled]));

  app.post('/boards/:board/check', large, async (c) => {
    return c.json(await effectsOf(db, editableId(c), c.var.board, await sentBoard(c)));
  });

  app.put('/boards/:board', large, async (c) => {
    const [id, { now }] = [editableId(c), c.var];
    const version = await saveBoard(db, id, await sentBoard(c), { now, expected: expectedVersion(c) });
    const saved = await boards.find(id, now);
    if (saved) await serveAllWaiting(db, saved, now);
    return c.json({ version });
  });

  app.post('/boards/:board/close', async (c) => {
    editableId(c);
    await closeBoard(db, boardOf(c), c.var.now);
    return c.json({});
  });

  app.delete('/boards/:board', async (c) => {
    editableId(c);
    await deleteBoard(db, boardOf(c).id);
    await wiper.afterErasure();
    return c.json({});
  });

  app.post('/boards/:board/token', async (c) => c.json({ token: await replaceToken(db, boardOf(c).id) }));

  app.delete('/boards/:board/token', async (c) => {
    await revokeBoardToken(db, boardOf(c).id);
    return c.json({});
  });

  app.put('/trials/:trial', large, async (c) => {
    const { now } = c.var;
    const trialId = read(v.pipe(v.string(), v.regex(TRIAL_ID)), c.req.param('trial'));
    const { face, of } = read(TRIAL_QUERY, c.req.query());
    await saveBoard(db, trialId, trialOf(await sentBoard(c), face, now), {
      now,
      trial: { expires: now + TRIAL_MS, of },
    });
    return c.json({});
  });

  app.post('/files', limitBody(MAX_FILE_BYTES), async (c) => {
    const extension = extensionOf(c.req.header('content-type') ?? '');
    if (!extension) {
      const types = Object.values(FILE_TYPES).map(([type]) => type);
      throw new Refusal('bad-request', `Content-Type takes one of ${types.join(', ')}.`);
    }
    return c.json({ path: await keepFile(db, Buffer.from(await c.req.arrayBuffer()), extension, c.var.now) });
  });

  return app;
}
