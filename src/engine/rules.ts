import { ArcadeError } from './error.js';
import type { BaseSettings, Readers } from './settings.js';

export type { BaseSettings, Difficulty } from './settings.js';

export type Outcome = 'won' | 'lost' | null;

/** What every game's state has. The whole state is plain JSON data: no NaN, Infinity, undefined or -0 that matters. */
export interface BaseState {
  score: number;
  outcome: Outcome;
}

/** Something that happened during a tick, for the view to answer with sound and particles. */
export interface GameEvent {
  type: string;
  x?: number;
  y?: number;
  value?: number;
}

/** `press` is true for one tick, `hold` for as long as it is held, and `angle` is degrees, on one tick. */
export type ActionKind = 'press' | 'hold' | 'angle';

/** One tick's input, by action. An action that is left out did not happen. */
export type Input = Readonly<Record<string, boolean | number | undefined>>;

/** A game, as the engine sees it: deterministic, and free of the DOM. */
export interface Rules<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  /** The game's tag. */
  readonly game: string;
  /** Replays and saved runs carry this. What a released revision does with a seed and inputs never changes. */
  readonly revision: number;
  /** Every released revision before this one, oldest first. They have the same tick, settings and actions. */
  readonly earlier?: readonly Rules<State, Settings>[];
  readonly tickMs: number;
  /** A reader for each setting: `baseSettings` and the game's own. */
  readonly settings: Readers<Settings>;
  /** The order is part of the replay format. */
  readonly actions: Readonly<Record<string, ActionKind>>;
  create(settings: Settings, seed: string): State;
  /** Advances `state` by one tick, in place, and pushes what happened to `events`. Never called after an outcome. */
  step(state: State, input: Input, events: GameEvent[]): void;
  /** True while only an input can change anything, so that the session stops stepping. */
  atRest?(state: State): boolean;
  /** For rules whose ticks vary in cost: the whole number of moving things that the last tick had to simulate. */
  work?(state: State): number;
  /** For a game in which the seed decides nothing: the settings that make a day's game, such as its level. */
  daily?(day: number): Partial<Settings>;
}

/** A game's rules as they were at a revision, by default the newest. Throws an `ArcadeError` if there is no such one. */
export function rulesAt<State extends BaseState, Settings extends BaseSettings>(
  rules: Rules<State, Settings>,
  revision: number = rules.revision,
): Rules<State, Settings> {
  const released = [...(rules.earlier ?? []), rules];
  const found = released.find((candidate) => candidate.revision === revision);
  if (found) return found;
  const known = released.map((candidate) => candidate.revision).join(', ');
  throw new ArcadeError('revision', `There is no revision ${revision} of ${rules.game}. This release has ${known}.`);
}
