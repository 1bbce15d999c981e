import type { ReactiveElement } from 'lit';
import { quote } from '../engine/error.js';
import { findName, readPairs } from '../engine/pairs.js';
import { Controller } from './controller.js';
import { languageListeners, languages } from './languages.js';
import { nearestLang } from './nearest-lang.js';
import type { Strings } from './strings.js';

/** Every visible and spoken text, in the page's language and with the page's own wording. */
export interface Text {
  /** The language on show. */
  readonly lang: string;
  readonly direction: 'ltr' | 'rtl';
  /** The text for a key, with each `{name}` filled in. */
  get(key: string, values?: Readonly<Record<string, string | number>>): string;
  number(value: number | string): string;
  /** A score as its game writes it. */
  score(score: number): string;
}

export interface TextOptions {
  /** The name of the element's own table in a language. */
  tag: string;
  english: Strings;
  /** The value of the `strings` attribute. */
  wording(): string | Strings;
  formatScore?(score: number, text: Text): string;
  onChange(): void;
  onRefusal(message: string): void;
}

/** Text passes through as it is, and so do small numbers in English: `Intl` is slow to wake and slow to ask. */
export function formatNumber(value: number | string, lang: string): string {
  return /^en\D*\d{1,3}$/.test(lang + value) ? `${value}` : (value as number).toLocaleString(lang);
}

/** Keeps an element's texts in step with `lang`, `strings` and the languages that have loaded. */
export class TextController extends Controller implements Text {
  readonly #options: TextOptions;
  #lang = 'en';
  #table: Strings;
  #reported: unknown;
  #observer?: MutationObserver;

  constructor(host: ReactiveElement, options: TextOptions) {
    super(host);
    this.#options = options;
    this.#table = options.english;
  }

  get lang(): string {
    return this.#lang;
  }

  get direction(): 'ltr' | 'rtl' {
    return /^(ar|fa|he|ur)\b/.test(this.#lang) ? 'rtl' : 'ltr';
  }

  get(key: string, values: Readonly<Record<string, string | number>> = {}): string {
    return (this.#table[key] ?? key).replace(/{(\w+)}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? this.number(values[name]) : whole,
    );
  }

  number(value: number | string): string {
    return formatNumber(value, this.#lang);
  }

  score(score: number): string {
    return this.#options.formatScore?.(score, this) ?? this.number(score);
  }

  /** Chooses the texts again, and tells the host if any has changed. */
  readonly refresh = (): void => {
    const { tag, english, onChange } = this.#options;
    // Only a language and a region are kept, which `Intl` always takes.
    const wanted = nearestLang(this.host).toLowerCase().replace('_', '-');
    const [locale = '', primary = ''] = /\b([a-z]{2,3})(-[a-z]{2})?\b/.exec(wanted) ?? [];
    const language = languages.get(locale) ?? languages.get(primary);
    const lang = language || primary === 'en' ? locale : 'en';
    const table = this.#reword({ ...english, ...language?.shell, ...language?.[tag] });
    const same = lang === this.#lang && Object.keys(table).every((key) => table[key] === this.#table[key]);
    this.#lang = lang;
    this.#table = table;
    if (!same) onChange();
  };

  protected override connect(): void {
    this.#observer = new this.window.MutationObserver(this.refresh);
    for (const root of [this.host.ownerDocument, this.host.getRootNode()]) {
      this.#observer.observe(root, { attributeFilter: ['lang'], subtree: true });
    }
    languageListeners.add(this.refresh);
    this.refresh();
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
    languageListeners.delete(this.refresh);
  }

  #reword(table: Record<string, string>): Strings {
    const { wording, onRefusal } = this.#options;
    const strings = wording();
    for (const [typed, text] of typeof strings === 'string' ? readPairs(strings)! : Object.entries(strings)) {
      const key = findName(Object.keys(table), typed);
      if (key) table[key] = text || table[key];
      else if (strings !== this.#reported) onRefusal(`strings takes keys of this game, not ${quote(typed)}.`);
    }
    this.#reported = strings;
    return table;
  }
}
