import { quote } from '../engine/error.js';
import { Controller } from './controller.js';
import { languageListeners, languages } from './languages.js';
import { findName, readPairs } from './pairs.js';
import { english, type Strings } from './strings.js';

/** The nearest `lang` at or above an element, looking out of shadow trees too. */
function nearestLang(element?: Element): string {
  if (!element) return '';
  return element.closest('[lang]')?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host);
}

/** Every visible and spoken text, in the page's language and with the page's own wording. */
export class Text extends Controller {
  /** The language on show. */
  lang = 'en';
  /** What the live region says. */
  spoken = '';
  #table: Strings = { ...english, ...this.shell.game.strings };
  #reported: unknown;

  get direction(): 'ltr' | 'rtl' {
    return /^(ar|fa|he|ur)\b/.test(this.lang) ? 'rtl' : 'ltr';
  }

  /** The text for a key, with each `{name}` filled in. */
  get(key: string, values: Readonly<Record<string, string | number>> = {}): string {
    return (this.#table[key] ?? key).replace(/{(\w+)}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? this.number(values[name]) : whole,
    );
  }

  /** Text passes through as it is, and so do small numbers in English: `Intl` is slow to wake and slow to ask. */
  number(value: number | string): string {
    return /^en\D*\d{1,3}$/.test(this.lang + value) ? `${value}` : (value as number).toLocaleString(this.lang);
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
    this.shell.update();
  }

  override attributeChanged(): void {
    const { game, host, attributes } = this.shell;
    const { strings } = attributes.values;
    // Only a language and a region are kept, which `Intl` always takes.
    const wanted = nearestLang(host).toLowerCase().replace('_', '-');
    const [locale = '', primary = ''] = /\b([a-z]{2,3})(-[a-z]{2})?\b/.exec(wanted) ?? [];
    const language = languages.get(locale) ?? languages.get(primary);
    const table: Record<string, string> = {
      ...english,
      ...game.strings,
      ...language?.shell,
      ...language?.[game.rules.game],
    };
    for (const [typed, text] of typeof strings === 'string' ? readPairs(strings)! : Object.entries(strings)) {
      const key = findName(Object.keys(table), typed);
      if (key) table[key] = text || table[key];
      else if (strings !== this.#reported)
        this.shell.report('attribute', `strings takes keys of this game, not ${quote(typed)}.`);
    }
    this.#reported = strings;
    this.#table = table;
    this.lang = language || primary === 'en' ? locale : 'en';
    this.shell.stage.invalidate();
  }

  protected override connect(): void {
    const { host, window } = this.shell;
    const choose = (): void => this.attributeChanged();
    const observer = new window.MutationObserver(choose);
    for (const root of [host.ownerDocument, host.getRootNode()]) {
      observer.observe(root, { attributeFilter: ['lang'], subtree: true });
    }
    languageListeners.add(choose);
    this.onDisconnect(() => {
      observer.disconnect();
      languageListeners.delete(choose);
    });
    choose();
  }
}
