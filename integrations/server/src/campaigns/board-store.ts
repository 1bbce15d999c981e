// Finds boards by id: those of the file, which are fixed at the start, and those that the database holds.
import { LRUCache } from 'lru-cache';
import { addBoardRow, editionIdOf, findEditionRow, keepEdition, toBoard, type Board, type Source } from '../boards.js';
import { messagesOf, unusableBoards, type Config } from '../config.js';
import { serveAllWaiting } from '../coupons.js';
import type { Database, Tables } from '../db/tables.js';
import { inTurn } from '../db/turn.js';
import { NEEDS_MAIL, type BoardConfig } from '../schema/board.js';
import type { Look } from '../schema/look.js';
import { keepFilesOf } from './files.js';

type Campaign = Tables['campaigns'];

const configOf = ({ config }: Pick<Campaign, 'config'>): BoardConfig => JSON.parse(config) as BoardConfig;

interface Options {
  source: Source;
  canMail: boolean;
  now: number;
}

async function openFixed(db: Database, id: string, wanted: BoardConfig, { source, canMail, now }: Options) {
  const look = await keepFilesOf(db, wanted.look, now).catch((error: unknown) => {
    throw unusableBoards(messagesOf(id, error));
  });
  const config = { ...wanted, look };
  await addBoardRow(db, id);
  return toBoard(config, await inTurn(db, id, (db) => keepEdition(db, id, config)), source, canMail);
}

export class BoardStore {
  readonly fixed: ReadonlyMap<string, Board>;
  readonly #db: Database;
  readonly #canMail: boolean;
  readonly #loaded = new LRUCache<string, Board>({ max: 500 });

  /** Throws a `SetupError` if one of the file's boards cannot be used, or a saved one needs mail that cannot be sent. */
  static async open(db: Database, wanted: Config['boards'], options: Options): Promise<BoardStore> {
    const { canMail, now } = options;
    const fixed = new Map<string, Board>();
    for (const [id, config] of Object.entries(wanted)) fixed.set(id, await openFixed(db, id, config, options));
    const store = new BoardStore(db, fixed, canMail);
    const boards = await store.all(now);
    const stuck = boards.filter(({ confirmEmail, calendar }) => confirmEmail && !canMail && now < calendar.closes);
    if (stuck.length)
      throw unusableBoards(stuck.map(({ id }) => `The campaign ${id} has confirmEmail, which ${NEEDS_MAIL}.`));
    for (const board of boards) await serveAllWaiting(db, board, now);
    return store;
  }

  private constructor(db: Database, fixed: Map<string, Board>, canMail: boolean) {
    this.#db = db;
    this.fixed = fixed;
    this.#canMail = canMail;
  }

  /** It asks the database for the board's version each time, so a change holds at once on every instance. */
  async find(id: string, now: number): Promise<Board | undefined> {
    if (this.fixed.has(id) || !/^[\w-]{1,64}$/.test(id)) return this.fixed.get(id);
    const live = this.#db
      .selectFrom('campaigns')
      .where('id', '=', id)
      .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', now)]));
    const known = this.#loaded.get(id);
    if (known && known.version === (await live.select('version').executeTakeFirst())?.version) return known;
    const campaign = await live.selectAll().executeTakeFirst();
    return campaign && this.#load(campaign);
  }

  /** The editor's boards by id, and then the fixed ones. It leaves out trials. */
  async all(now: number): Promise<Board[]> {
    const rows = await this.#db.selectFrom('campaigns').select('id').where('expires_at', 'is', null).execute();
    const boards: Board[] = [];
    for (const id of new Set([...rows.map(({ id }) => id).sort(), ...this.fixed.keys()])) {
      const board = await this.find(id, now);
      if (board) boards.push(board);
    }
    return boards;
  }

  /** The look of every board, even a trial or one that the file's board of the same id stands in front of. */
  async looks(): Promise<Look[]> {
    const stored = await this.#db.selectFrom('campaigns').select('config').execute();
    return [...stored.map(configOf), ...this.fixed.values()].map(({ look }) => look);
  }

  async #load(campaign: Campaign): Promise<Board | undefined> {
    const { id, version, expires_at } = campaign;
    const config = configOf(campaign);
    const edition = await findEditionRow(this.#db, editionIdOf(id, config));
    // The board has been deleted since its row was read.
    if (!edition) return undefined;
    const board = { ...toBoard(config, edition, expires_at === null ? 'editor' : 'trial', this.#canMail), version };
    this.#loaded.set(id, board);
    return board;
  }
}
