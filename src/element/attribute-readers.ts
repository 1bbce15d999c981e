import { REPLAY_LIMITS } from '../engine/replay.js';
import type { BaseSettings } from '../engine/rules.js';
import { textUpTo } from '../engine/settings.js';
import type { ThemeName } from '../render/theme.js';
import type { Strings } from '../ui/strings.js';

export const MAX_NAME_LENGTH = 200;

/** For an attribute `<name>-src`, which a view gets as `pictures.get(name)`. It has room for a `data:` URL. */
export const pictureReader = textUpTo(4_000_000);

/** For the `ghost` attribute of a game whose view draws `frame.ghost`. */
export const ghostReader = textUpTo(REPLAY_LIMITS.characters);

/** The values of the attributes that the element's own parts read, by property name. */
export interface SharedAttributes extends BaseSettings {
  seed: string;
  theme: 'auto' | ThemeName;
  heading: string;
  strings: string | Strings;
  muted: boolean;
  sounds: string;
  keys: string;
  storage: 'indexeddb' | 'none';
  saveKey: string;
  exit: boolean;
  share: string | boolean;
  expand: 'never' | 'phone' | 'always';
  disabled: boolean;
  goal: number | null;
  name: string;
  required: boolean;
  /** Only where the game declares it. */
  ghost?: string;
}
