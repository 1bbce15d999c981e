const RUNNER_LEFT = 68;
const RUNNER_CENTRE = 100;
const SNAIL_CENTRE = 26;
const FLY_WIDTH = 63;
/** A jump is at its top this long after it begins. */
const TICKS_TO_TOP = 15;
const DUCK_AHEAD_TICKS = 16;

/** Plays well, but not like clockwork: by its seed, each jump is up to three ticks early or late. */
export function createBot(seed = '') {
  let noise = [...String(seed)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 1);
  let error = 0;

  return ({ state: { enemies, player, speed } }) => {
    const enemy = enemies.find(({ kind, x }) => x + (kind === 'fly' ? FLY_WIDTH : 0) > RUNNER_LEFT);
    if (!enemy) return undefined;
    const ticksAway = (enemy.x + SNAIL_CENTRE - RUNNER_CENTRE) / speed;
    if (player.lift) return undefined;
    if (enemy.kind === 'fly') return ticksAway < DUCK_AHEAD_TICKS ? { duck: true } : undefined;
    if (ticksAway > TICKS_TO_TOP + error) return undefined;
    noise = (noise * 75 + 74) % 65537;
    error = (noise % 7) - 3;
    return { jump: true };
  };
}
