import type { ArcadeError } from '../engine/error.js';
import { REPLAY_LIMITS } from '../engine/replay.js';
import type { BaseSettings } from '../engine/rules.js';
import { seedReader } from '../engine/seed.js';
import { numberIn, oneOf, readSetting, textUpTo, tidy, type Reader } from '../engine/settings.js';
import { Controller } from './controller.js';
import type { ThemeName } from './draw/theme.js';
import type { ErrorCode } from './events.js';
import type { Game } from './game.js';
import { keysReader } from './input/key-codes.js';
import { stringsReader, type Strings } from './strings.js';

/** The attributes of every element, by property name. A game's own are there too, as `unknown`. */
export interface AttributeValues extends BaseSettings, Record<string, unknown> {
  seed: string;
  theme: 'auto' | ThemeName;
  heading: string;
  strings: string | Strings;
  muted: boolean;
  keys: string;
  storage: 'indexeddb' | 'none';
  saveKey: string;
  exit: boolean;
  disabled: boolean;
  goal: number | null;
  ghost?: string;
  name: string;
  required: boolean;
}

const MAX_NAME_LENGTH = 200;
/** Room for a picture as a `data:` URL. */
const MAX_URL_LENGTH = 4_000_000;

/** A boolean attribute: on when present, unless its value says no, as frameworks and editors write it. */
export const flag: Reader<boolean> = {
  default: false,
  takes: 'true or false',
  read(raw) {
    const word = /^(?:(false|no|off|0)|true|yes|on|1|muted|exit|disabled|required|autofocus|)$/i.exec(tidy(raw));
    return word && typeof raw !== 'object' ? !word[1] : undefined;
  },
};

export function toAttributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export function pictureNames(game: Game): string[] {
  return ['player', ...(game.pictures ?? [])];
}

/** A reader for each of a game's attributes, by property name. */
export function attributeReaders(game: Game): Record<string, Reader<unknown>> {
  return {
    ...game.rules.settings,
    seed: seedReader,
    theme: oneOf('auto', 'day', 'night', 'mono', 'contrast'),
    heading: textUpTo(MAX_NAME_LENGTH),
    strings: stringsReader,
    keys: keysReader(game.controls),
    storage: oneOf('indexeddb', 'none'),
    saveKey: textUpTo(MAX_NAME_LENGTH, 'default'),
    goal: numberIn(0, Number.MAX_SAFE_INTEGER, null),
    name: textUpTo(MAX_NAME_LENGTH),
    muted: flag,
    exit: flag,
    disabled: flag,
    required: flag,
    ...Object.fromEntries(pictureNames(game).map((name) => [`${name}Src`, textUpTo(MAX_URL_LENGTH)])),
    ...(game.ghosts && { ghost: textUpTo(REPLAY_LIMITS.characters) }),
    ...game.attributes,
  };
}

/** Holds the value of each attribute and property. A bad one falls back to its default and is reported once. */
export class Attributes extends Controller {
  readonly readers = attributeReaders(this.shell.game);
  readonly values = Object.fromEntries(
    Object.entries(this.readers).map(([name, reader]) => [name, reader.default]),
  ) as AttributeValues;
  /** Why each value that fell back to its default was refused. */
  readonly problems = new Map<string, { code: ErrorCode; message: string; reported?: boolean }>();

  set(name: string, raw: unknown): void {
    const reader = this.readers[name];
    try {
      this.values[name] =
        (reader === flag && flag.read(raw ?? false)) || readSetting(toAttributeName(name), reader, raw);
      this.problems.delete(name);
    } catch (error) {
      const { code, message } = error as ArcadeError;
      this.values[name] = reader.default;
      // A framework may set the same bad value on every render.
      if (message !== this.problems.get(name)?.message) {
        this.problems.set(name, { code: code === 'level' ? code : 'attribute', message });
      }
    }
    this.changed(name);
  }

  /** Tells the controllers and the game. An element outside a document catches up when it connects. */
  changed(name: string): void {
    const { shell } = this;
    if (!shell.connected) return;
    this.connect();
    shell.ui.onAttribute?.(name);
    for (const controller of shell.controllers) controller.attributeChanged?.(name);
    shell.update();
  }

  /** Problems wait for a document, where the page can hear of them. */
  protected override connect(): void {
    for (const problem of this.problems.values()) {
      if (!problem.reported) this.shell.report(problem.code, problem.message);
      problem.reported = true;
    }
  }
}
