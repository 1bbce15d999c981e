import type { PropertyDeclaration, ReactiveElement } from 'lit';
import type { ArcadeError } from '../engine/error.js';
import { readSetting, tidy, type Reader } from '../engine/settings.js';
import { Controller } from './controller.js';

type ElementClass = typeof ReactiveElement;
/** A reader, or where that depends on the class that inherits the attribute, a function that gives it. */
type ReaderSource = Reader<unknown> | ((element: never) => Reader<unknown>);

interface AttributeDeclaration extends PropertyDeclaration {
  reader?: ReaderSource;
}

/** A boolean attribute: on when present, unless its value says no, as frameworks and editors write it. */
export const flag: Reader<boolean> = {
  default: false,
  blank: true,
  takes: 'true or false',
  read(raw) {
    const word = /^(?:(false|no|off|0)|true|yes|on|1|)$/i.exec(tidy(raw));
    return word && typeof raw !== 'object' ? !word[1] : undefined;
  },
};

/** HTML lets an attribute that needs no value have its own name as one, as in `muted="muted"`. */
function withoutOwnName<Raw>(attribute: string, raw: Raw): Raw | '' {
  return tidy(raw).toLowerCase() === attribute ? '' : raw;
}

/** Reads a boolean attribute from the markup, where there is no property for it or the tag is not yet defined. */
export function hasFlag(element: Element, attribute: string): boolean {
  return !!flag.read(withoutOwnName(attribute, element.getAttribute(attribute)));
}

export function toAttributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

const attributesByHost = new WeakMap<ReactiveElement, Attributes>();

/**
 * Lit's `@property`, for what a page may write in any way: a reactive property and its attribute, both read by `reader`.
 * The element must have an `Attributes`, which holds the values.
 *
 * @example
 * \@attribute(numberIn(0, 1, 0.5)) declare volume: number;
 */
export function attribute(reader: ReaderSource) {
  return (prototype: ReactiveElement, name: string): void => {
    const declaration: AttributeDeclaration = { attribute: toAttributeName(name), noAccessor: true, reader };
    (prototype.constructor as ElementClass).createProperty(name, declaration);
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: ReactiveElement) {
        return attributesByHost.get(this)?.values[name];
      },
      set(this: ReactiveElement, raw: unknown) {
        attributesByHost.get(this)?.set(name, raw);
      },
    });
  };
}

/** The reader of each property that a class declares with `attribute`, or inherits. */
export function readersOf(element: ElementClass): Record<string, Reader<unknown>> {
  const readers: Record<string, Reader<unknown>> = {};
  for (const [name, { reader }] of element.elementProperties as Map<string, AttributeDeclaration>) {
    if (reader) readers[name] = typeof reader === 'function' ? reader(element as never) : reader;
  }
  return readers;
}

export interface AttributesOptions {
  /** A value was set while the element was in a document. One that is outside catches up when it connects. */
  onChange(name: string): void;
  onRefusal(error: ArcadeError): void;
}

/** Holds the value of each attribute. A bad one falls back to its default, and is reported once. */
export class Attributes<Values = Record<string, unknown>> extends Controller {
  readonly readers = readersOf(this.host.constructor as ElementClass);
  readonly #values = Object.fromEntries(Object.entries(this.readers).map(([name, reader]) => [name, reader.default]));
  readonly #problems = new Map<string, { error: ArcadeError; reported?: boolean }>();
  readonly #options: AttributesOptions;

  constructor(host: ReactiveElement, options: AttributesOptions) {
    super(host);
    this.#options = options;
    attributesByHost.set(host, this as Attributes);
  }

  /** By property name. The object stays the same, and its values follow the element's. */
  get values(): Readonly<Values> {
    return this.#values as Values;
  }

  /** Why the value last given was refused, if it was. */
  problemWith(name: string): string | undefined {
    return this.#problems.get(name)?.error.message;
  }

  set(name: string, raw: unknown): void {
    const before = this.#values[name];
    this.#values[name] = this.#read(name, raw);
    this.host.requestUpdate(name, before);
    if (!this.connected) return;
    this.#reportProblems();
    this.#options.onChange(name);
  }

  protected override connect(): void {
    this.#reportProblems();
  }

  #read(name: string, raw: unknown): unknown {
    const reader = this.readers[name];
    try {
      const attribute = toAttributeName(name);
      const value = readSetting(attribute, reader, reader.blank ? withoutOwnName(attribute, raw) : raw);
      this.#problems.delete(name);
      return value;
    } catch (thrown) {
      const error = thrown as ArcadeError;
      // A framework may set the same bad value on every render.
      if (error.message !== this.problemWith(name)) this.#problems.set(name, { error });
      return reader.default;
    }
  }

  /** Problems wait for a document, where the page can hear of them. */
  #reportProblems(): void {
    for (const problem of this.#problems.values()) {
      if (!problem.reported) this.#options.onRefusal(problem.error);
      problem.reported = true;
    }
  }
}
