import { quote } from '../engine/error.js';
import { Controller } from './controller.js';
import { languageListeners, languages } from './languages.js';
import { findName, readPairs } from './pairs.js';
import { english, type Strings } from './strings.js';

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

/** Every visible and spoken text, in the page's language and with the page's own wording. */
export class Text extends Controller {
  /** The language on show. */
  lang = 'en';
  /** What the live region says. */
  spoken = '';
  #table: Strings = { ...english, ...this.shell.game.strings };
  #overrides: Strings = {};
  #numbers?: Intl.NumberFormat;

  get direction(): 'ltr' | 'rtl' {
    return RIGHT_TO_LEFT.test(this.lang) ? 'rtl' : 'ltr';
  }

  /** The text for a key, with each `{name}` filled in. */
  get(key: string, values: Readonly<Record<string, string | number>> = {}): string {
    return (this.#overrides[key] ?? this.#table[key] ?? key).replace(/\{(\w+)\}/g, (whole, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : whole;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number): string {
    try {
      this.#numbers ??= new Intl.NumberFormat(this.lang);
    } catch {
      this.#numbers = new Intl.NumberFormat(this.lang.slice(0, 2));
    }
    return this.#numbers.format(value);
  }

  score(score: number): string {
    return this.shell.ui.formatScore?.(score) ?? this.number(score);
  }

  best(best: number): string {
    return this.shell.ui.formatBest?.(best) ?? this.score(best);
  }

  /** Tells a screen reader, politely. */
  announce(message: string): void {
    // A live region says nothing when its text stays the same.
    this.spoken = message === this.spoken ? `${message}\u00a0` : message;
    this.shell.host.requestUpdate();
  }

  protected override connect(): void {
    const choose = (): void => this.#chooseLanguage();
    const observer = new this.shell.window.MutationObserver(choose);
    for (const element of this.#hosts()) {
      observer.observe(element.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    languageListeners.add(choose);
    this.onDisconnect(() => {
      observer.disconnect();
      languageListeners.delete(choose);
    });
    choose();
    this.attributeChanged('strings');
  }

  override attributeChanged(name: string): void {
    if (name === 'lang') this.#chooseLanguage();
    if (name !== 'strings') return;
    const { strings } = this.shell.attributes.values;
    const overrides: Record<string, string> = {};
    for (const [typed, text] of typeof strings === 'string' ? readPairs(strings)! : Object.entries(strings)) {
      const key = findName(Object.keys(this.#table), typed);
      if (!key && !Object.hasOwn(this.#overrides, typed)) {
        this.shell.report('attribute', `strings takes the keys of this game's texts, not ${quote(typed)}.`);
      }
      if (text || !key) overrides[key ?? typed] = text;
    }
    this.#overrides = overrides;
  }

  /** The element, then the host of each shadow tree that it is in. */
  *#hosts(): Generator<Element> {
    let element: Element | undefined = this.shell.host;
    for (; element; element = (element.getRootNode() as Partial<ShadowRoot>).host) yield element;
  }

  #chooseLanguage(): void {
    const { game } = this.shell;
    const tag = game.rules.game;
    const nearest = [...this.#hosts()].map((element) => element.closest('[lang]')).find(Boolean);
    const wanted = (nearest?.getAttribute('lang') ?? '').trim().toLowerCase().replaceAll('_', '-');
    const primary = wanted.split('-')[0];
    const language = languages.get(wanted) ?? languages.get(primary);
    this.lang = language || primary === 'en' ? wanted : 'en';
    this.#table = { ...english, ...game.strings, ...language?.shell, ...language?.[tag] };
    this.#numbers = undefined;
    this.shell.stage.invalidate();
  }
}
