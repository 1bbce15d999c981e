import { ArcadeError, causeOf } from '../engine/error.js';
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
function flag(name: string): Reader<boolean> {
  return {
    default: false,
    takes: 'true or false',
    read(raw) {
      const word = tidy(raw).toLowerCase();
      if (['true', 'yes', 'on', '1', name].includes(word)) return true;
      return ['false', 'no', 'off', '0'].includes(word) ? false : undefined;
    },
  };
}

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
    ...Object.fromEntries(['muted', 'exit', 'disabled', 'required'].map((name) => [name, flag(name)])),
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
  readonly problems = new Map<string, { code: ErrorCode; message: string }>();
  readonly #given = new Map<string, unknown>();
  readonly #unreported = new Set<string>();

  set(name: string, raw: unknown): void {
    // Frameworks set every property again on each render.
    if (typeof raw !== 'object' && Object.is(this.#given.get(name), raw)) return;
    this.#given.set(name, raw);
    const reader = this.readers[name];
    const isBareFlag = reader.default === false && typeof raw === 'string' && !tidy(raw);
    this.problems.delete(name);
    try {
      this.values[name] = isBareFlag || readSetting(toAttributeName(name), reader, raw);
    } catch (error) {
      this.values[name] = reader.default;
      const code = error instanceof ArcadeError && error.code === 'level' ? 'level' : 'attribute';
      this.problems.set(name, { code, message: causeOf(error) });
      this.#unreported.add(name);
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
    for (const [name, { code, message }] of this.problems) {
      if (this.#unreported.delete(name)) this.shell.report(code, message);
    }
  }
}
