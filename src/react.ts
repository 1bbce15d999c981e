// The entry `arcade-elements/react`: types only. It makes every game's tag known to React's JSX.
import type { LitElement } from 'lit';
import type { CSSProperties, DetailedHTMLProps, HTMLAttributes } from 'react';
import type {} from './index.js';
import type { GameElement } from './shell/element.js';
import type { GameEventMap } from './shell/events.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

type NotAttribute = keyof LitElement | 'screen' | 'score' | 'best' | 'loaded';
type Method = (...values: never[]) => unknown;

/** Attribute names work in React 18, which sets no properties, as well as in 19. */
type Attributes<Element> = {
  [Name in Exclude<keyof Element, NotAttribute> as Element[Name] extends Method ? never : Kebab<Name>]?:
    Element[Name] | (number extends Element[Name] ? `${number}` : never);
};

/** React 19 listens for the event whose name follows `on`. In React 18, use a ref. */
type Listeners = { [Type in keyof GameEventMap as `on${Type}`]?: (event: GameEventMap[Type]) => void };

type Styling = Partial<
  Record<'class', string> & Record<'style', CSSProperties | (CSSProperties & Record<`--arcade-${string}`, string>)>
>;

/** The props of a game's tag. */
export type GameProps<Element> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, 'style'> &
  Attributes<Element> &
  Listeners &
  Styling;

type Tags = HTMLElementTagNameMap;
type GameTags = {
  [Tag in keyof Tags & `${string}-${string}` as Tags[Tag] extends GameElement ? Tag : never]: GameProps<Tags[Tag]>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    interface IntrinsicElements extends GameTags {}
  }
}
