import { checksum } from '../../engine/hash.js';
import type { BaseSettings } from '../../engine/rules.js';
import { resolveSeed } from '../../engine/seed.js';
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

export function nextSettings(shell: Shell): BaseSettings {
  return {
    ...pageSettings(shell),
    ...(shell.game.ghosts && shell.ghost.settings),
    speed: shell.choices.speed,
    ...shell.ui.settings?.(),
  };
}

/** The seed that the page asks for, or ''. */
export function pageSeed({ attributes }: Shell): string {
  return resolveSeed(attributes.values.seed, Date.now());
}

/** Names the elements that may share a saved run: those whose pages ask for the same game. */
export function scopeOf(shell: Shell): string {
  const { seed, goal } = shell.attributes.values;
  const settings = writeSettings(shell.game.rules.settings, pageSettings(shell));
  const rival = shell.game.ghosts && shell.ghost.given?.inputs;
  return checksum(JSON.stringify([settings, seed, !goal, rival, shell.ui.scope?.()]));
}
