import type { Text } from '../../../kit.js';
import { MULTIPLIERS, type BbTanState, type PowerUpKind } from '../rules/state.js';

/** The multipliers of this round, each as its name and its amount. */
export function activeMultipliers(text: Text, { active }: BbTanState): [PowerUpKind, string][] {
  return MULTIPLIERS.filter((kind) => active[kind] > 1).map((kind) => [kind, `×${text.number(active[kind])}`]);
}

/** What was collected for the next round, likewise. */
export function waitingPowerUps(text: Text, { waiting }: BbTanState): [PowerUpKind, string][] {
  return (Object.keys(waiting) as PowerUpKind[])
    .filter((kind) => waiting[kind])
    .map((kind) => [kind, kind === 'finki' ? '' : `×${text.number(waiting[kind] + (kind === 'extra' ? 0 : 1))}`]);
}
