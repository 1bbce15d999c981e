import type { GameElement } from '../../src/element/element.js';
import { BOARD_TAG, boardOf, boardScriptOf } from './board.js';
import { attributesOf, declarationsOf, type Design } from './design.js';

const EVENTS_SHOWN = 3;
/** A saved choice would hide what `muted`, `speed` and `keys` do, and taking the focus would end the typing. */
const LEFT_OUT = ['storage', 'autofocus', 'kiosk'];

/** The live game, and what it has reported. */
export class Preview {
  element!: GameElement;
  /** The game's own words for what it refused, by attribute. */
  problems = new Map<string, string>();
  /** The latest events, newest last. */
  events: string[] = [];
  #made = '';
  readonly #onReport: () => void;

  constructor(onReport: () => void) {
    this.#onReport = onReport;
  }

  /** Colours change in place. Rules change only with the next run, so new attributes get a new element. */
  show(design: Design): void {
    const attributes = attributesOf(design).filter(([name]) => !LEFT_OUT.includes(name));
    const hasBoard = boardOf(design) !== undefined;
    const wanted = JSON.stringify([design.game.tag, attributes, hasBoard]);
    if (wanted !== this.#made) {
      this.#made = wanted;
      this.#create(design);
      if (hasBoard) this.#addBoard(design);
      for (const [name, value] of attributes) this.element.setAttribute(name, value === true ? '' : value);
    }
    this.element.style.cssText = '';
    for (const [property, value] of declarationsOf(design)) this.element.style.setProperty(property, value);
  }

  #create({ game }: Design): void {
    const element = document.createElement(game.tag) as GameElement;
    element.setAttribute('storage', 'none');
    for (const type of game.events) {
      element.addEventListener(type, (event) => element === this.element && this.#hear(event as CustomEvent));
    }
    [this.element, this.problems, this.events] = [element, new Map(), []];
  }

  /** The stage has room only on the game-over panel, and a trial should spend no try on the owner's server. */
  #addBoard(design: Design): void {
    const board: HTMLElement = document.createElement(BOARD_TAG);
    board.slot = 'over';
    board.setAttribute('storage', 'none');
    this.element.append(board);
    const src = new URL(`../cdn/${boardScriptOf(design)}`, location.href).href;
    if ([...document.scripts].some((script) => script.src === src)) return;
    document.head.append(Object.assign(document.createElement('script'), { src }));
  }

  /** A message starts with its attribute's name, but for one about a level, which starts with the level's field. */
  #attributeAtFault({ code, message }: { code: string; message: string }): string {
    if (code === 'level') return this.element.hasAttribute('level-src') ? 'level-src' : 'level';
    return message.split(/[ :]/)[0];
  }

  #hear({ type, detail }: CustomEvent): void {
    if (type === 'game-error') this.problems.set(this.#attributeAtFault(detail), detail.message);
    const line = 'score' in detail ? `${type} ${detail.score}` : type;
    this.events = [...this.events.filter((earlier) => !earlier.startsWith(type)), line].slice(-EVENTS_SHOWN);
    // An element reports its bad attributes as it connects, which is in the middle of a render.
    queueMicrotask(this.#onReport);
  }
}
