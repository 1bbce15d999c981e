/** A run that a board has taken. `rank` is that of the player's best, or `null` if the owner has hidden it. */
export interface Entry {
  score: number;
  rank: number | null;
  coupon?: string;
}

export type LeaderboardEventMap = { 'leaderboard-entry': CustomEvent<Entry> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends LeaderboardEventMap {}
}
