import type { ReactiveElement } from 'lit';
import { Controller } from '../ui/controller.js';
import type { Game, Lineup } from './lineup.js';
import { NO_STANDING, readStanding, type Standing } from './standing.js';

/** Keeps each tile's best score and streak fresh. */
export class Standings extends Controller {
  readonly #lineup: Pick<Lineup, 'games'>;
  #known = new Map<Game, Standing>();
  #request?: object;

  constructor(host: ReactiveElement, lineup: Pick<Lineup, 'games'>) {
    super(host);
    this.#lineup = lineup;
  }

  of(game: Game): Standing {
    return this.#known.get(game) ?? NO_STANDING;
  }

  async refresh(): Promise<void> {
    const request = (this.#request = {});
    // Waiting a moment lets the script that made the picker finish setting it up, with `storage` above all.
    await Promise.resolve();
    if (request !== this.#request || !this.connected) return;
    const { games } = this.#lineup;
    const standings = await Promise.all(games.map(readStanding));
    if (request !== this.#request) return;
    this.#known = new Map(games.map((game, index) => [game, standings[index]]));
    this.host.requestUpdate();
  }

  protected override connect(): void {
    const { ownerDocument } = this.host;
    // Another tab may have played meanwhile, or midnight may have ended a streak.
    this.listen(ownerDocument, 'visibilitychange', () => ownerDocument.hidden || void this.refresh());
  }
}
