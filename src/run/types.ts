// What a run's life needs to know of its game, its attributes and its element.
import type { BaseSettings, BaseState, Rules } from '../engine/rules.js';
import type { GameFeats } from './feat-tally.js';

export interface RunGame<State extends BaseState = BaseState, Settings extends BaseSettings = BaseSettings> {
  rules: Rules<State, Settings>;
  /** A game of reflexes resumes after a countdown, and a tap on its last frame plays again. */
  reflex?: boolean;
  /** Whether a run waits on the `ready` screen for its first press. */
  ready?: boolean;
  /** Whether the Menu button keeps the run, for Play to resume. The Exit button always does. */
  lasting?: boolean;
  scoring?: RunScoring<Settings>;
  feats?: GameFeats<State>;
  /** Whether a run is won whatever the player does, and will end by itself. Leaving it then brings its result. */
  isWon?(state: State): boolean;
}

/** All that one element lets the player choose from, such as its levels. Reset progress erases what is saved of it. */
export interface Offer<Settings = BaseSettings> {
  /** For each choice, the settings that replace the page's. */
  settings: readonly Partial<Settings>[];
  /** The keys of the game's own progress in them. */
  progress?: readonly string[];
  /** Names that progress and the best scores, for the question that Reset progress asks. */
  label?: string;
  onReset?(): void;
}

export interface RunScoring<Settings> {
  /** False for runs that set no best, reach no goal and are sent with no form. */
  counts?(settings: Settings): boolean;
  /** A best above `score` is never updated, and shows as the text with this key. */
  ceiling?: { score: number; text: string };
  /** The settings that `game-over` gives beside the score. */
  reports?: readonly string[];
}

/** The values of the attributes that bear on a run, by property name. */
export interface RunAttributes extends BaseSettings {
  seed: string;
  goal: number | null;
  muted: boolean;
  storage: 'indexeddb' | 'none';
  saveKey: string;
  name: string;
  feats: 'on' | 'off';
  kiosk: boolean;
  /** Present only in the games that have ghosts. */
  ghost?: string;
}

/** The state of the element in the page. Each answer has one owner, and any part may ask for it. */
export interface ElementStatus {
  isDisabled(): boolean;
  isVisible(): boolean;
  hasFocus(): boolean;
  /** Whether the settings, a question or a game's own card lies over the screen. */
  hasDialog(): boolean;
}

export interface AttributeSource {
  /** The object stays the same, and its values follow the element's. */
  readonly values: Readonly<RunAttributes>;
  /** The reader of each attribute, which tells whether it is a setting of the rules. */
  readonly readers: Readonly<Record<string, unknown>>;
}
