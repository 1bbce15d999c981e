// The entry `arcade-elements/react`: types only. It makes every tag known to React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {} from './index.js';
import type { GameElement } from './element/element.js';
import type { GameEventMap } from './element/events.js';
import type { ArcadeLeaderboard, LeaderboardEventMap } from './leaderboard/index.js';
import type { ArcadePicker, PickerEventMap } from './picker/index.js';
import type { Settable, Style } from './react-component.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** Attribute names work in React 18, which sets no properties, as well as in 19. */
type Attributes<Values> = {
  [Name in keyof Values as Kebab<Name>]?: Values[Name] | (number extends Values[Name] ? `${number}` : never);
};

/** React 19 listens for the event whose name follows `on`, though not on a tag that it hydrates. */
type Listeners<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

type Styling = { class?: string; style?: Style };

/** The props of a game's tag. */
export type GameProps<Element, Events = GameEventMap> = Omit<
  DetailedHTMLProps<HTMLAttributes<Element>, Element>,
  'style'
> &
  Attributes<Settable<Element>> &
  Listeners<Events> &
  Styling;

type Tags = HTMLElementTagNameMap;
type GameTags = {
  [Tag in keyof Tags & `${string}-${string}` as Tags[Tag] extends GameElement ? Tag : never]: GameProps<Tags[Tag]>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements extends GameTags {
      'arcade-leaderboard': GameProps<ArcadeLeaderboard, LeaderboardEventMap>;
      'arcade-picker': GameProps<ArcadePicker, PickerEventMap>;
    }
  }
}
