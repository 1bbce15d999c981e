import { tidy, type Reader } from '../engine/settings.js';
import { findName, readPairs } from '../engine/pairs.js';
import { actionsOf, type Controls } from './controls.js';

/** Key codes by action, in lower case. */
export type KeyMap = Record<string, string[]>;

const MAX_KEYS_LENGTH = 2000;
/** Tab and the modifiers of shortcuts are not here: they stay the browser's. */
const KEY_CODE =
  /^(key[a-z]|digit\d|(numpad|intl)\w+|arrow(up|down|left|right)|(shift|bracket)(left|right)|page(up|down)|f\d\d?|(back)?(space|slash|quote)|enter|escape|comma|period|semicolon|minus|equal|home|end|insert|delete)$/;

/** The code that someone meant: `X` is `KeyX`, `7` is `Digit7` and `Up` is `ArrowUp`. Both Enter keys are one. */
export function toKeyCode(typed: string): string | undefined {
  const word = typed.toLowerCase().replace(/^esc$/, 'escape').replace('numpadenter', 'enter');
  return ['', 'key', 'digit', 'arrow'].map((prefix) => prefix + word).find((code) => KEY_CODE.test(code));
}

/** Reads `hop: KeyX Enter; pause: KeyP`, or gives `undefined`. */
export function readKeyMap(controls: Controls, text: string): KeyMap | undefined {
  const pairs = readPairs(text);
  if (!pairs) return undefined;
  const map: KeyMap = {};
  for (const [typed, list] of pairs) {
    const action = findName(Object.keys(actionsOf(controls)), typed);
    const codes = list
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(toKeyCode);
    if (!action || codes.includes(undefined)) return undefined;
    map[action] = codes as string[];
  }
  return map;
}

export function writeKeyMap(map: KeyMap): string {
  return Object.entries(map)
    .map(([action, codes]) => `${action}: ${codes.join(' ')}`)
    .join('; ');
}

/** Lays one map over another. A key that moves to an action leaves the one that had it. */
export function overlayKeys(base: KeyMap, over: KeyMap = {}): KeyMap {
  const taken = Object.values(over).flat();
  const rest = Object.entries(base).map(([action, codes]) => [action, codes.filter((code) => !taken.includes(code))]);
  return { ...(Object.fromEntries(rest) as KeyMap), ...over };
}

/** The game's keys, under each of `layers` in turn, which are in the form of the `keys` attribute. */
export function keyMapOf(controls: Controls, layers: readonly string[]): KeyMap {
  const defaults = Object.entries(actionsOf(controls)).map(([name, { keys }]) => [name, keys.map(toKeyCode)]);
  return layers.reduce(
    (map, text) => overlayKeys(map, readKeyMap(controls, text)),
    Object.fromEntries(defaults) as KeyMap,
  );
}

export function keysReader(controls: Controls): Reader<string> {
  return {
    default: '',
    takes: `key codes by action (${Object.keys(actionsOf(controls)).join(', ')}), as in "pause: KeyP Enter"`,
    read(raw) {
      const text = tidy(raw);
      return text && text.length <= MAX_KEYS_LENGTH && readKeyMap(controls, text) ? text : undefined;
    },
  };
}
