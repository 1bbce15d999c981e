// Finds boards by id: those of the file, which are fixed at the start, and those that the database holds.
import { LRUCache } from 'lru-cache';
import { editionIdOf, findEditionRow, openBoard, toBoard, type Board, type Source } from '../boards.js';
import { messagesOf, unusableBoards, type Config } from '../config.js';
import type { Database, Tables } from '../db/tables.js';
import type { BoardConfig } from '../schema/board.js';
import type { Look } from '../schema/look.js';
import { keepFilesOf } from './files.js';
import { serveSharedCoupon } from './save.js';

type Campaign = Tables['campaigns'];

const configOf = ({ config }: Pick<Campaign, 'config'>): BoardConfig => JSON.parse(config) as BoardConfig;

export class BoardStore {
  readonly fixed: ReadonlyMap<string, Board>;
  readonly #db: Database;
  readonly #loaded = new LRUCache<string, Board>({ max: 500 });

  /** Throws a `SetupError` if one of the file's boards cannot be used. */
  static async open(db: Database, wanted: Config['boards'], source: Source, now: number): Promise<BoardStore> {
    const fixed = new Map<string, Board>();
    for (const [id, config] of Object.entries(wanted)) {
      const look = await keepFilesOf(db, config.look, now).catch((error: unknown) => {
        throw unusableBoards(messagesOf(id, error));
      });
      fixed.set(id, await openBoard(db, id, { ...config, look }, source));
      await serveSharedCoupon(db, fixed.get(id)!);
    }
    return new BoardStore(db, fixed);
  }

  private constructor(db: Database, fixed: Map<string, Board>) {
    this.#db = db;
    this.fixed = fixed;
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
    const board = { ...toBoard(config, edition, expires_at === null ? 'editor' : 'trial'), version };
    this.#loaded.set(id, board);
    return board;
  }
}
