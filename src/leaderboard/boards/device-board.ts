import { checksum } from '../../engine/hash.js';
import { freshSeed } from '../../engine/seed.js';
import type { Game } from '../game.js';
import { joinRows } from './board.js';
import type { Board, BoardOptions, Details, FinishedRun, Listing, Standing } from './board.js';
import { listOf, DeviceRecord } from './device-record.js';

const MAX_ENTRIES = 500;
const MAX_NAME_CHARACTERS = 24;
const NEIGHBOURS = 2;

interface Kept {
  id: string;
  name: string;
  score: number;
  replay: string;
}

/** Runs that can be compared: one element's, with one set of settings. */
interface List {
  key: string;
  game: string;
  /** The tag and the `save-key` of the element. */
  owner: string;
  difficulty: unknown;
  level?: number;
  /** Best first, and between equals the earlier. */
  entries: Kept[];
}

function readLists(stored: unknown): List[] {
  return listOf<List>(stored, ({ key }) => key).map((list) => ({
    ...list,
    entries: listOf<Kept>(list.entries, ({ name, score }) => typeof name === 'string' && score > 0),
  }));
}

const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Older Firefox cannot count as a reader does, and counts code points. */
function isListable(name: string): boolean {
  const { length } = [...(Intl.Segmenter ? new Intl.Segmenter().segment(name) : name)];
  const seen = name.replace(/[\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/gu, '');
  return !!seen && length <= MAX_NAME_CHARACTERS && !/[\p{Cc}\p{Bidi_Control}]|\p{M}{7}/u.test(name);
}

/** A name has one row, with its best. */
function withEntry(entries: Kept[], entry: Kept): Kept[] {
  if (entries.some(({ name, score }) => isSameName(name, entry.name) && score >= entry.score)) return entries;
  const others = entries.filter(({ name }) => !isSameName(name, entry.name));
  return [...others, entry].sort((a, b) => b.score - a.score).slice(0, MAX_ENTRIES);
}

/** A board for those who share one device, which asks for a name after each run. */
export class DeviceBoard implements Board {
  readonly #options: BoardOptions;
  readonly #game?: Game;
  /** The list that was last added to comes first. */
  readonly #record: DeviceRecord<List[]>;
  #standing: Standing = {};
  #last?: { run: FinishedRun; list: List };
  #lastName = '';

  constructor(options: BoardOptions, game?: Game) {
    this.#options = options;
    this.#game = game;
    this.#record = new DeviceRecord('device', readLists, options.mayStore);
  }

  get standing(): Standing {
    return this.#standing;
  }

  async read(limit: number): Promise<Listing> {
    await this.#record.sync();
    const { game = this.#game?.localName, level, entries = [] } = this.#shown ?? {};
    const rows = entries.map(({ id, name, score }, index) => ({ id, name, score, rank: index + 1 }));
    const own = rows.find(({ name }) => isSameName(name, this.#lastName));
    const around = own ? rows.filter(({ rank }) => Math.abs(rank - own.rank) <= NEIGHBOURS) : [];
    return { game, level, rows: joinRows(rows.slice(0, limit), around), own: own?.id, replays: true };
  }

  async replayOf(id: string): Promise<string> {
    return this.#record.value.flatMap(({ entries }) => entries).find((entry) => entry.id === id)!.replay;
  }

  /** The next run may be the next person's. */
  begin(): void {
    this.#lastName = '';
    this.#show({});
  }

  async finish(run: FinishedRun): Promise<void> {
    const { game, revision, settings } = run.header;
    const owner = this.#owner;
    const key = `${owner}/${revision}/${checksum(JSON.stringify(settings))}`;
    const level = typeof run.level === 'number' ? run.level : undefined;
    this.#last = { run, list: { key, game, owner, difficulty: settings.difficulty ?? 'normal', level, entries: [] } };
    const last = this.#shown?.entries[MAX_ENTRIES - 1];
    if (run.score <= (last?.score ?? 0)) return this.#show({});
    const names = this.#record.value.flatMap(({ entries }) => entries.map(({ name }) => name));
    this.#show({ question: { score: run.score, suggestions: [...new Set(names)] } });
    this.#options.onNotice(true);
  }

  async answer(details: Details): Promise<void> {
    const question = this.#standing.question!;
    const name = details.name.normalize().replace(/\s+/g, ' ');
    if (!isListable(name)) return this.#show({ question: { ...question, problem: 'badName' } });
    const { run, list } = this.#last!;
    const entry = { id: freshSeed(), name, score: run.score, replay: run.replay };
    this.#show({ question: { ...question, busy: true } });
    await this.#record.change((lists) => {
      const { entries } = lists.find(({ key }) => key === list.key) ?? list;
      return [{ ...list, entries: withEntry(entries, entry) }, ...lists.filter(({ key }) => key !== list.key)];
    });
    const rank = this.#record.value[0].entries.findIndex((other) => isSameName(other.name, name)) + 1;
    this.#lastName = name;
    this.#show({ report: { says: ['listed'], rank } });
    this.#options.onEntry({ score: run.score, rank, coupon: undefined });
  }

  async remove(id: string): Promise<void> {
    await this.#record.change((lists) =>
      lists.map((list) => ({ ...list, entries: list.entries.filter((entry) => entry.id !== id) })),
    );
    this.#show({ question: this.#standing.question });
  }

  /** From the attribute where the game's script has not arrived. */
  get #owner(): string {
    const game = this.#game!;
    return `${game.localName}/${game.saveKey ?? game.getAttribute('save-key') ?? 'default'}`;
  }

  /** The list of the last run, or before one the latest that suits the game. */
  get #shown(): List | undefined {
    const lists = this.#record.value;
    const game = this.#game;
    if (!game) return lists[0];
    const played = this.#last?.list;
    if (played?.owner === this.#owner) return lists.find(({ key }) => key === played.key) ?? played;
    return lists.find(
      ({ owner, difficulty }) => owner === this.#owner && difficulty === (game.difficulty ?? difficulty),
    );
  }

  #show(standing: Standing): void {
    this.#standing = standing;
    this.#options.onChange();
    this.#options.onMove();
  }
}
