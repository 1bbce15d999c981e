// What the entries `arcade-elements/react/<tag>` share. The build writes those from the manifest.
import { createComponent } from '@lit/react';
import type { LitElement } from 'lit';
import * as React from 'react';
import type { GameEventMap } from './element/events.js';
import { readersOf, toAttributeName } from './ui/attributes.js';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** The properties that a page may set: no methods, and nothing read-only. */
export type Settable<Element> = {
  [
    Name in Exclude<keyof Element, keyof LitElement> as Element[Name] extends (...values: never[]) => unknown
      ? never
      : Same<Pick<Element, Name>, Readonly<Pick<Element, Name>>> extends true
        ? never
        : Name
  ]: Element[Name];
};

export type Style = React.CSSProperties | (React.CSSProperties & Record<`--arcade-${string}`, string>);

type Pascal<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name & string>;

type Listeners<Events> = { [Type in keyof Events as `on${Pascal<Type>}`]?: (event: Events[Type]) => void };

type Props<Element, Events> = Omit<React.HTMLAttributes<Element>, 'style' | keyof Settable<Element>> &
  Partial<Settable<Element>> &
  Listeners<Events> & { style?: Style };

export type GameComponent<Element, Events = GameEventMap> = React.ForwardRefExoticComponent<
  Props<Element, Events> & React.RefAttributes<Element>
>;

/** `game-over` is heard by `onGameOver`. */
const listenerOf = (type: string): string => `on-${type}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/**
 * `@lit/react` sets properties once the element is in the page, and not at all on a server. That is too late for
 * `storage="none"` or a `saveKey`, so whatever an attribute can hold is given as one too. The capitals, which HTML
 * ignores, keep React and `@lit/react` from taking it for the property.
 */
function attributesFor(props: Record<string, unknown>, names: string[]): Record<string, string> {
  const plain = names.filter((name) => props[name] === true || ['string', 'number'].includes(typeof props[name]));
  return Object.fromEntries(plain.map((name) => [toAttributeName(name).toUpperCase(), String(props[name])]));
}

export function gameComponent<Element extends LitElement>(
  tagName: string,
  elementClass: typeof LitElement & (new () => Element),
  eventTypes: string[],
): GameComponent<Element> {
  const events = Object.fromEntries(eventTypes.map((type) => [listenerOf(type), type]));
  const Wrapped = createComponent<LitElement>({ react: React, tagName, elementClass, events });
  const names = Object.keys(readersOf(elementClass));
  const Game = React.forwardRef<LitElement, Record<string, unknown>>((props, ref) =>
    React.createElement(Wrapped, { ...attributesFor(props, names), ...props, ref }),
  );
  Game.displayName = tagName;
  return Game as unknown as GameComponent<Element>;
}
