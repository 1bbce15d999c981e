import { ArcadeError, causeOf } from '../../engine/error.js';
import { checksum } from '../../engine/hash.js';
import { Playback } from '../../engine/playback.js';
import { readReplay } from '../../engine/replay.js';
import type { BaseSettings } from '../../engine/rules.js';
import { freshSeed, resolveSeed } from '../../engine/seed.js';
import { writeSettings } from '../../engine/settings.js';
import type { Shell } from '../shell.js';

// What the next run will be, from the page's attributes, the player's choices and the ghost.

/** The settings as the page's attributes give them. */
function pageSettings({ game, attributes }: Shell): BaseSettings {
  const entries = Object.entries(game.rules.settings).map(([name, reader]) => [
    name,
    game.attributes?.[name] ? reader.default : attributes.values[name],
  ]);
  return Object.fromEntries(entries) as BaseSettings;
}

function racesBest({ attributes }: Shell): boolean {
  return attributes.values.ghost?.toLowerCase() === 'best';
}

/** The ghost that the page gave as a replay. Throws if it cannot be raced here. */
function pageGhost(shell: Shell): Playback | undefined {
  const { ghost, difficulty, goal } = shell.attributes.values;
  if (!ghost || racesBest(shell)) return undefined;
  const playback = new Playback(shell.game.rules, readReplay(ghost));
  const raced = playback.run.settings.difficulty;
  // A ghost brings its difficulty along, unless the page has asked for one or has a prize at stake.
  if (raced !== difficulty && (difficulty !== 'normal' || goal !== null || shell.host.hasAttribute('difficulty'))) {
    throw new ArcadeError('settings', `It was played on ${raced}, not ${difficulty}.`);
  }
  return playback;
}

/** Why the `ghost` attribute is of no use, if it is not. */
export function ghostProblem(shell: Shell): string | undefined {
  try {
    pageGhost(shell);
    return undefined;
  } catch (error) {
    return `ghost takes best, or a replay of this game. ${causeOf(error)}`;
  }
}

export function nextSettings(shell: Shell): BaseSettings {
  const ghost = ghostProblem(shell) ? undefined : pageGhost(shell);
  return {
    ...pageSettings(shell),
    ...(ghost && { difficulty: ghost.run.settings.difficulty }),
    speed: shell.choices.speed,
    ...shell.ui.settings?.(),
  };
}

/** The run to race with these settings, at its first tick. */
export function findGhost(shell: Shell, settings: BaseSettings): Playback | undefined {
  try {
    if (!racesBest(shell)) return pageGhost(shell);
    const replay = readReplay(shell.keeper.bestFor(settings)?.replay);
    const seed = resolveSeed(shell.attributes.values.seed, Date.now());
    return !seed || seed === replay.seed ? new Playback(shell.game.rules, replay) : undefined;
  } catch {
    // There is no best yet, or the attribute's problem has been reported.
    return undefined;
  }
}

export function nextSeed({ attributes }: Shell, ghost?: Playback): string {
  return ghost?.run.seed ?? (resolveSeed(attributes.values.seed, Date.now()) || freshSeed());
}

/** Names the elements that may share a saved run: those whose pages ask for the same game. */
export function scopeOf(shell: Shell): string {
  const { seed, ghost, goal } = shell.attributes.values;
  const settings = writeSettings(shell.game.rules.settings, pageSettings(shell));
  return checksum(
    JSON.stringify([settings, seed, (!racesBest(shell) && ghost) || '', goal !== null, shell.ui.scope?.()]),
  );
}
