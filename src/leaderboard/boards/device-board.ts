import { freshSeed } from '../../engine/seed.js';
import type { Game } from '../game.js';
import { joinRows } from './board.js';
import type { Board, BoardOptions, Details, FinishedRun, Listing, Question, Standing } from './board.js';
import { emptyListFor, isSamePerson, MAX_ENTRIES, nameLists, readLists, withEntry } from './device-lists.js';
import type { Kept, List } from './device-lists.js';
import { DeviceRecord, listOf } from './device-record.js';

const MAX_NAME_CHARACTERS = 24;
const NEIGHBOURS = 2;
/** A page that loads again within this time asks for the name again. After it, the player has probably left. */
const UNNAMED_KEPT_MS = 600_000;

/** The last run of an element, and the list that it belongs in. */
interface LastRun {
  score: number;
  replay: string;
  list: List;
  at: number;
}

const readUnnamed = (stored: unknown): LastRun[] => listOf<LastRun>(stored, ({ replay, list }) => replay && list);

/** Older Firefox cannot count as a reader does, and counts code points. */
function isListable(name: string): boolean {
  const { length } = [...(Intl.Segmenter ? new Intl.Segmenter().segment(name) : name)];
  const seen = name.replace(/[\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/gu, '');
  return !!seen && length <= MAX_NAME_CHARACTERS && !/[\p{Cc}\p{Bidi_Control}]|\p{M}{7}/u.test(name);
}

/** A board for those who share one device, which asks for a name after each run. */
export class DeviceBoard implements Board {
  readonly #options: BoardOptions;
  readonly #game?: Game;
  /** The list that was last added to comes first. */
  readonly #record: DeviceRecord<List[]>;
  /** The runs that wait for a name, one to an element. */
  readonly #unnamed: DeviceRecord<LastRun[]>;
  /** The rows that were removed on this visit, the latest last. */
  readonly #removed: { key: string; entry: Kept; place: number }[] = [];
  #question?: Question;
  #last?: LastRun;
  /** The name that the last run was listed under. */
  #lastName = '';
  /** On a kiosk, the board is one visitor's, and offers them the name that they last gave. */
  readonly #visitor?: { id: string; name?: string };

  constructor(options: BoardOptions, game: Game | undefined, isKiosk: boolean) {
    this.#options = options;
    this.#game = game;
    this.#record = new DeviceRecord('device', readLists, options.mayStore);
    this.#visitor = isKiosk ? { id: freshSeed() } : undefined;
    this.#unnamed = new DeviceRecord(isKiosk ? '' : 'device-unnamed', readUnnamed, options.mayStore);
  }

  get standing(): Standing {
    const rank = this.#rankIn(this.#present);
    const report: Standing['report'] = { says: [this.#record.hasFailed ? 'unsaved' : 'listed'], rank };
    return { question: this.#question, report: rank ? report : undefined, removed: this.#removed.at(-1)?.entry.name };
  }

  resume(): void {
    void this.#unnamed.sync().then(() => {
      const run = this.#unnamed.value.find(({ list }) => list.owner === this.#owner);
      if (run && !this.#last && Date.now() < run.at + UNNAMED_KEPT_MS)
        void this.#record.sync().then(() => this.#ask(run));
    });
  }

  async read(limit: number, key?: string): Promise<Listing> {
    await this.#record.sync();
    const present = this.#present;
    const list = this.#record.value.find((list) => list.key === key) ?? present;
    const { game = this.#game?.localName, level, entries = [] } = list ?? {};
    const rows = entries.map(({ id, name, score }, index) => ({ id, name, score, rank: index + 1 }));
    const own = list?.key === present?.key ? rows[this.#rankIn(list) - 1] : undefined;
    const around = own ? rows.filter(({ rank }) => Math.abs(rank - own.rank) <= NEIGHBOURS) : [];
    const others = this.#record.value.filter(({ key, entries }) => entries.length && key !== list?.key);
    const blank = { key: '', label: '–' };
    return {
      game,
      level,
      rows: joinRows(rows.slice(0, limit), around),
      own: own?.id,
      replays: game === this.#game?.localName,
      lists: list ? nameLists([list, ...others]) : [blank, ...nameLists(others)],
      list: list?.key ?? '',
    };
  }

  async replayOf(id: string): Promise<string> {
    return this.#record.value.flatMap(({ entries }) => entries).find((entry) => entry.id === id)!.replay;
  }

  /** The next run may be the next person's. */
  begin(): void {
    this.#lastName = '';
    if (this.#question) this.#keepUnnamed();
    this.#show();
  }

  needsResult(score: number): boolean {
    return score > 0;
  }

  async finish(run: FinishedRun): Promise<void> {
    const { score, replay } = run;
    this.#ask({ score, replay, list: emptyListFor(this.#record.value, this.#owner, run), at: Date.now() });
    if (this.#question) this.#keepUnnamed(this.#last);
  }

  async answer(details: Details): Promise<void> {
    const question = this.#question!;
    const name = details.name.normalize().replace(/\s+/g, ' ');
    if (!isListable(name)) return this.#show({ ...question, problem: 'badName' });
    const { score, replay, list } = this.#last!;
    const visitor = this.#visitor;
    const entry = { id: freshSeed(), name, score, replay, ...(visitor && { visitor: visitor.id }) };
    if (visitor) visitor.name = name;
    this.#show({ ...question, busy: true });
    await this.#record.change((lists) => {
      const { entries } = lists.find(({ key }) => key === list.key) ?? list;
      return [{ ...list, entries: withEntry(entries, entry) }, ...lists.filter(({ key }) => key !== list.key)];
    });
    this.#keepUnnamed();
    this.#lastName = name;
    this.#show();
    this.#options.onEntry({ score, rank: this.#rankIn(this.#present), coupon: undefined });
  }

  async remove(id: string): Promise<void> {
    for (const { key, entries } of this.#record.value) {
      const place = entries.findIndex((entry) => entry.id === id);
      if (place < 0) continue;
      this.#removed.push({ key, place, entry: entries[place] });
      return this.#edit(key, (entries) => entries.filter((entry) => entry.id !== id));
    }
  }

  async undo(): Promise<void> {
    const row = this.#removed.pop();
    if (row) await this.#edit(row.key, (entries) => withEntry(entries, row.entry, row.place));
  }

  /** From the attribute where the game's script has not arrived. */
  get #owner(): string {
    const game = this.#game!;
    return `${game.localName}/${game.saveKey ?? game.getAttribute('save-key') ?? 'default'}`;
  }

  /** The list of the last run, or before one the latest that suits the game. */
  get #present(): List | undefined {
    const lists = this.#record.value;
    const game = this.#game;
    if (!game) return lists[0];
    const played = this.#last?.list;
    if (played?.owner === this.#owner) return lists.find(({ key }) => key === played.key) ?? played;
    return lists.find(
      ({ owner, difficulty }) => owner === this.#owner && difficulty === (game.difficulty ?? difficulty),
    );
  }

  /** The rank of whoever named the last run, or 0. */
  #rankIn(list?: List): number {
    const person = { name: this.#lastName, visitor: this.#visitor?.id };
    return (list?.entries.findIndex((entry) => isSamePerson(entry, person)) ?? -1) + 1;
  }

  #ask(run: LastRun): void {
    this.#last = run;
    if (run.score <= (this.#present?.entries[MAX_ENTRIES - 1]?.score ?? 0)) return this.#show();
    const names = this.#record.value.flatMap(({ entries }) => entries.map(({ name }) => name));
    this.#show({ score: run.score, name: this.#visitor?.name, suggestions: this.#visitor ? [] : [...new Set(names)] });
    this.#options.onNotice(true);
  }

  /** Stores the element's run that waits for a name, or with none forgets it. */
  #keepUnnamed(run?: LastRun): void {
    const { owner } = this.#last!.list;
    void this.#unnamed.change((runs) => [...runs.filter(({ list }) => list.owner !== owner), ...(run ? [run] : [])]);
  }

  async #edit(key: string, change: (entries: Kept[]) => Kept[]): Promise<void> {
    await this.#record.change((lists) =>
      lists.map((list) => (list.key === key ? { ...list, entries: change(list.entries) } : list)),
    );
    this.#options.onChange();
    this.#options.onMove(false);
  }

  #show(question?: Question): void {
    this.#question = question;
    this.#options.onChange();
    this.#options.onMove(true);
  }
}
