import type { ReactiveElement } from 'lit';
import { tidy } from '../engine/settings.js';
import { COVERS } from '../games/covers.js';
import { toAttributeName, type Attributes } from '../ui/attributes.js';
import { Controller } from '../ui/controller.js';
import { PASSED_ON, type PickerAttributes } from './attributes.js';

/** Marks a child that the picker made, so that a copy of the page does not take it for the author's. */
const MADE = 'data-from-picker';

/** A game's element, as any page may know it. The members are missing until the game's script has arrived. */
export interface Game extends HTMLElement {
  readonly best?: number;
  pause?(): void;
  endVisit?(): void;
  exportSave?(): Promise<string>;
}

export interface LineupOptions {
  attributes: Attributes<PickerAttributes>;
  /** The games, or what one of them looks like, may have changed. */
  onChange(): void;
}

/**
 * The picker's games, as one element each: the page's own child, or one that is made here. A made one joins the
 * children when it is first picked, and stays, so that it keeps its run.
 */
export class Lineup extends Controller {
  readonly #options: LineupOptions;
  #games: Game[] = [];
  readonly #made = new Map<string, Game>();
  /** What was last set on each game, by attribute. A value that differs from this is the page's own. */
  readonly #given = new WeakMap<Game, Record<string, string | null>>();
  #observer?: MutationObserver;

  constructor(host: ReactiveElement, options: LineupOptions) {
    super(host);
    this.#options = options;
  }

  get games(): readonly Game[] {
    return this.#games;
  }

  refresh(): void {
    const children = [...this.host.children].filter(({ localName }) => Object.hasOwn(COVERS, localName)) as Game[];
    const own = children.filter((child) => !child.hasAttribute(MADE));
    const listed = this.#options.attributes.values.games.match(/\S+/g) ?? (own.length ? [] : Object.keys(COVERS));
    const elementsFor = (tag: string): Game[] =>
      own.some((child) => child.localName === tag) ? own.filter((child) => child.localName === tag) : [this.#make(tag)];
    this.#games = [...new Set([...listed.flatMap(elementsFor), ...own])].filter(({ hidden }) => !hidden);
    for (const child of children) if (child.hasAttribute(MADE) && !this.#games.includes(child)) child.remove();
    for (const game of this.#games) this.#passOn(game);
    this.#observer?.takeRecords();
    this.#options.onChange();
  }

  protected override connect(): void {
    this.#observer = new this.window.MutationObserver((records) => {
      const matters = ({ target, attributeName }: MutationRecord): boolean =>
        (attributeName ? target.parentNode : target) === this.host;
      if (records.some(matters)) this.refresh();
    });
    this.#observer.observe(this.host, { childList: true, attributes: true, subtree: true });
    this.refresh();
  }

  protected override disconnect(): void {
    this.#observer?.disconnect();
  }

  #make(tag: string): Game {
    if (!this.#made.has(tag)) {
      // In a template's document an element stays plain, and costs nothing, though its tag is defined.
      const game = this.host.ownerDocument.createElement('template').content.ownerDocument.createElement(tag);
      game.setAttribute(MADE, '');
      this.#made.set(tag, game);
    }
    return this.#made.get(tag)!;
  }

  #passOn(game: Game): void {
    const { values, readers } = this.#options.attributes;
    const given = this.#given.get(game) ?? {};
    const passed = PASSED_ON.map((name) => {
      const value = values[name] === readers[name].default ? null : `${values[name]}`;
      return [toAttributeName(name), value] as const;
    });
    this.#given.set(game, given);
    // The Exit button is the way back that the game's own keys and gamepad can reach.
    for (const [name, value] of [...passed, ['exit', ''] as const]) {
      const present = game.getAttribute(name);
      if (present !== null && present !== given[name]) continue;
      given[name] = value;
      if (value === null) game.removeAttribute(name);
      else if (value !== present) game.setAttribute(name, value);
    }
  }
}

/** An attribute of a game, without the spaces and quotes that editors add. */
export function attributeOf(game: Game, name: string): string {
  return tidy(game.getAttribute(name) ?? '');
}
