import { REPLAY_LIMITS } from '../engine/replay.js';
import { oneOf, textUpTo, tidy, wholeNumberIn, type Reader } from '../engine/settings.js';
import type { ThemeName } from '../render/theme.js';
import type { RunAttributes } from '../run/types.js';
import { flag } from '../ui/attributes.js';
import type { Strings } from '../ui/strings.js';

export const MAX_NAME_LENGTH = 200;

/** For an attribute `<name>-src`, which a view gets as `pictures.get(name)`. It has room for a `data:` URL. */
export const pictureReader = textUpTo(4_000_000);

/** For an attribute `<name>-frames`, which says into how many frames `pictures.cel(name)` cuts `<name>-src`. */
export const framesReader = wholeNumberIn(1, 256, 1);

/** For the `ghost` attribute of a game whose view draws `frame.ghost`. */
export const ghostReader = textUpTo(REPLAY_LIMITS.characters);

/** For a switch that is on by default. It also takes every other way of saying yes or no. */
export const onOffReader: Reader<'on' | 'off'> = {
  ...oneOf('on', 'off'),
  read(raw) {
    const isOn = tidy(raw).toLowerCase() !== 'none' && flag.read(raw);
    return isOn === undefined || isOn === null ? undefined : isOn ? 'on' : 'off';
  },
};

/** The values of the attributes that the element's own parts read, by property name. */
export interface SharedAttributes extends RunAttributes {
  theme: 'auto' | ThemeName;
  heading: string;
  strings: string | Strings;
  sounds: string;
  keys: string;
  exit: boolean;
  share: string | boolean;
  expand: 'never' | 'phone' | 'always';
  disabled: boolean;
  prizeText: string;
  prizeCode: string;
  required: boolean;
}
