// What a game says of its feats, and the counting of them through one run.
import { Playback } from '../engine/playback.js';
import { readReplay } from '../engine/replay.js';
import type { BaseState, GameEvent, Rules } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import { isRecord } from '../engine/settings.js';
import type { Save } from '../saves/record.js';

/** Playing a longer replay through would hold up the menu. */
const MAX_REPLAY_TICKS = 50_000;

/** Numbers by name. */
export type Tally = Record<string, number>;

/** A feat is earned when one number of the tally, its measure, has reached the target in any run. */
export interface Feat {
  /** Saves hold this name, so it must never change. The feat's text has the key `<measure>Feat`. */
  measure: string;
  target: number;
  /** What it earns for the hero to wear. */
  look?: 'partyHat' | 'topHat' | 'crown';
}

/** A game's feats. The measure `score` is counted for it. */
export interface GameFeats<State extends BaseState = BaseState, Counts extends Tally = Tally> {
  /** From the easiest to the hardest. */
  list: readonly Feat[];
  /** The tally at the start of a run: the measures, and whatever else must be remembered to count them. */
  start: Counts;
  count(tally: Counts, event: GameEvent, state: State): void;
  /** The measures that follow from the game's own saved progress, such as a total of stars. */
  fromProgress?(progress: Save['progress']): Tally;
  /** How many points are one in the texts of the `score` feats, as ten tenths are a second. By default 1. */
  scoreUnit?: number;
  /** The pictures with which a page replaces the hero, who then wears no look. By default `player`. */
  heroPictures?: readonly string[];
}

/** Raises each number of `peaks` that is higher in `tally`. */
export function raiseTo(peaks: Tally, tally: Tally): void {
  for (const name in tally) if (tally[name] > (peaks[name] ?? 0)) peaks[name] = tally[name];
}

/** Counts what happened in the run's last tick. */
export function countTick(feats: GameFeats, tally: Tally, { events, state }: Run): void {
  for (const event of events) feats.count(tally, event, state);
}

/** The highest that each number stood at during a replay. One that is damaged or very long gives nothing. */
export function peaksOfReplay(feats: GameFeats, rules: Rules, text: string): Tally {
  const peaks: Tally = {};
  const tally = { ...feats.start };
  try {
    const playback = new Playback(rules, readReplay(text));
    while (!playback.ended && playback.replay.ticks <= MAX_REPLAY_TICKS) {
      playback.step();
      countTick(feats, tally, playback.run);
      if (playback.run.events.length) raiseTo(peaks, tally);
    }
    return peaks;
  } catch {
    return {};
  }
}

/** Reads a tally that was saved as JSON. Whatever is no number is left out. */
export function readTally(text = '{}'): Tally {
  try {
    const raw: unknown = JSON.parse(text);
    return Object.fromEntries(
      Object.entries(isRecord(raw) ? raw : {}).filter(([, value]) => Number.isFinite(value)),
    ) as Tally;
  } catch {
    return {};
  }
}
