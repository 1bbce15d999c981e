import { html, nothing, type TemplateResult } from 'lit';
import type { Choice, HeldPrizes } from '../src/admin/held-prizes.js';
import type { EntryPage, Overview } from '../src/admin/views.js';
import type { Api } from './api.js';
import { couponsCard, exportCard, failuresNote, heldCard, summary } from './cards.js';
import { checkCoupons } from './coupon-dialog.js';
import { entriesCard, type Entry, type Place } from './entries.js';
import { heldPrizesCard } from './held-prizes.js';
import { Notice } from './notice.js';
import { PageElement } from './page-element.js';
import { watch } from './watch.js';
import { counted } from './wording.js';

interface Loaded {
  overview: Overview;
  page: EntryPage;
  place: Place;
  prizes: HeldPrizes;
}

/** One board's entries, prizes and coupons. It owns what was loaded and where the owner is in it, and makes every request. */
export class AdminBoard extends PageElement {
  declare api: Api;
  declare isAdmin: boolean;
  #loaded?: Loaded;
  #prizesOffset = 0;
  #loads = 0;
  readonly #notice = new Notice(this);

  protected override firstUpdated(): void {
    this.#go({});
  }

  async #load(change: Partial<Place>): Promise<void> {
    const load = ++this.#loads;
    const overview = await this.api.get<Overview>();
    const [{ id, periods }] = overview.editions;
    const first = { edition: id, period: periods[0].period, search: '', offset: '0' };
    const place = { ...first, ...this.#loaded?.place, ...change };
    const page = await this.api.get<EntryPage>('/entries', place);
    const prizes = await this.api.get<HeldPrizes>('/held-prizes', { offset: String(this.#prizesOffset) });
    // An answer that a later question overtook is dropped.
    if (load === this.#loads) this.#loaded = { overview, page, place, prizes };
  }

  #go(change: Partial<Place>): void {
    void this.#notice.attempt(() => this.#load(change));
  }

  #change(done: string, ...request: Parameters<Api['send']>): void {
    void this.#notice.attempt(async () => {
      await this.api.send(...request).finally(() => this.#load({}));
      return done;
    });
  }

  #judge({ player, name }: Pick<Entry, 'player' | 'name'>, approved: boolean): void {
    const done = approved ? 'The name is shown.' : 'The name is hidden. The player is asked for another.';
    this.#change(done, 'PUT', `/players/${player}/name`, { name, approved });
  }

  #checkCoupons(list: Promise<string>, onAdded: () => void): void {
    const add = async (codes: string[]): Promise<void> => {
      const { added, known } = await this.api.send<{ added: number; known: number }>('POST', '/coupons', { codes });
      onAdded();
      await this.#notice.attempt(async () => {
        await this.#load({});
        const repeats = known ? ` Already on the list: ${known.toLocaleString()}.` : '';
        return `Coupons added: ${added.toLocaleString()}.${repeats}`;
      });
    };
    void this.#notice.attempt(async () => checkCoupons(await list, add));
  }

  #heldPrizes({ overview, prizes }: Loaded): unknown {
    const decide = (route: string, describe: (count: number) => string) => (choice: Choice) =>
      this.#notice.attempt(async () => {
        const decided = this.api.send<{ count: number }>('POST', `/held-prizes/${route}`, choice);
        return describe((await decided.finally(() => this.#load({}))).count);
      });
    return heldPrizesCard(prizes, overview.couponsPerAddress, {
      go: (offset) => {
        this.#prizesOffset = offset;
        this.#go({});
      },
      release: decide('release', (count) => `Released ${counted(count, 'prize')}.`),
      bar: decide('bar', (count) => `Barred ${counted(count, 'player')}.`),
    });
  }

  #entries(overview: Overview, page: EntryPage, place: Place): TemplateResult {
    return entriesCard(overview, page, place, {
      go: (change) => this.#go(change),
      judge: (entry, approved) => this.#judge(entry, approved),
      watch: ({ id, name, score }) => this.#notice.attempt(() => watch(this.api, id, name, score)),
      hide: ({ id }, hidden) =>
        this.#change(`The entry is ${hidden ? 'hidden' : 'no longer hidden'}.`, 'PUT', `/entries/${id}/hidden`, {
          hidden,
        }),
      bar: ({ player }, barred) =>
        this.#change(`The player is ${barred ? 'barred' : 'back'}.`, 'PUT', `/players/${player}/barred`, { barred }),
      erase: ({ player, name }) => {
        if (!confirm(`Erase “${name}”, with all their entries and fields? This cannot be undone.`)) return;
        this.#change('The player is erased.', 'DELETE', `/players/${player}`);
      },
    });
  }

  #board(loaded: Loaded): TemplateResult {
    const { overview, page, place } = loaded;
    const download = (query: Record<string, string>): Promise<void> =>
      this.#notice.attempt(() =>
        this.api.download('/export.csv', query, `${overview.id}-${query.period ?? 'all'}.csv`),
      );
    const dropCoupons = (): void => {
      if (!confirm('Remove every coupon that has not been given?')) return;
      this.#change('The coupons are removed.', 'DELETE', '/coupons');
    };
    return html`${summary(overview)}${this.isAdmin ? failuresNote(overview) : nothing}
      <div class="columns">
        <div>
          ${this.#heldPrizes(loaded)}
          ${heldCard(overview, (held, approved) => this.#judge(held, approved))}
          ${this.#entries(overview, page, place)}
        </div>
        <div>
          ${couponsCard(overview, (list, onAdded) => this.#checkCoupons(list, onAdded), dropCoupons)}
          ${exportCard(place, download)}
        </div>
      </div>`;
  }

  override render(): TemplateResult {
    return html`${this.#loaded ? this.#board(this.#loaded) : nothing}${this.#notice.render()}`;
  }
}
