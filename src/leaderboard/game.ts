// All that a leaderboard knows of a game: what any page may know.

/** The members are missing until the game's own script has arrived. */
export interface Game extends HTMLElement {
  readonly screen?: string;
  readonly theme?: 'auto' | 'day' | 'night' | 'mono' | 'contrast';
  readonly difficulty?: string;
  readonly saveKey?: string;
  readonly loaded?: Promise<void>;
  readonly updateComplete?: Promise<unknown>;
  start?(): void;
  reset?(): void;
  watch?(replay: string): void;
  keepResult?(): void;
  showOverSlot?(heading: string): void;
}

/** The game whose `over` slot holds an element, however deep. */
export function gameAround(element: Element): Game | undefined {
  return element.closest('[slot=over]')?.parentElement ?? undefined;
}

export function findGame(element: Element, id: string): Game | undefined {
  return id ? ((element.getRootNode() as Document).getElementById(id) ?? undefined) : gameAround(element);
}

/** A match between two players is no run for a list. */
export function isSolo({ players = 1 }: Readonly<Record<string, unknown>>): boolean {
  return players === 1;
}

/** Whether a game's scores are tenths of a second. */
export function isTimed(game?: string): boolean {
  return game === 'earth-chase';
}
