// All that a leaderboard knows of a game: what any page may know.
import { hasFlag } from '../ui/attributes.js';

/** The members are missing until the game's own script has arrived. */
export interface Game extends HTMLElement {
  readonly screen?: string;
  readonly theme?: 'auto' | 'day' | 'night' | 'mono' | 'contrast';
  readonly difficulty?: string;
  readonly saveKey?: string;
  readonly goal?: number | null;
  readonly kiosk?: boolean;
  readonly loaded?: Promise<void>;
  readonly updateComplete?: Promise<unknown>;
  start?(): void;
  reset?(): void;
  watch?(replay: string): void;
  keepResult?(): void;
  showOverSlot?(heading: string): void;
  setContest?(contest: { goal?: number } | null): void;
  endVisit?(): void;
}

/** From the attribute where the game's script has not arrived. */
export function isKiosk(game?: Game): boolean {
  return !!game && (game.kiosk ?? hasFlag(game, 'kiosk'));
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
