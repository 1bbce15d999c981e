// All that a game may import, beside the engine and Lit. It is private: a game lives in this repository.

// The element, and what a game hands to it.
export { GameElement } from './element/element.js';
export type { Follower, Frame, Game, GameParts, Panel, Planner, Screens, Steering, View } from './element/game.js';
export type { Plan } from './run/next-run.js';
export type { GameFeats, Tally } from './run/feat-tally.js';
export { framesReader, ghostReader, pictureReader } from './element/attribute-readers.js';
export { attribute } from './ui/attributes.js';
export { define } from './ui/define.js';

// What a game is handed.
export type { GameContext, GameInput, Hud, Page, Play, Scene, GameSound } from './element/game-context.js';
export type { Lesson } from './element/input/control-hints.js';
export type { Offer } from './run/types.js';
export type { Progress } from './run/progress.js';
export type { Screen } from './session/events.js';

// Saves from elsewhere.
export { cleanSaveText, saveWithBest } from './saves/file.js';

// Controls.
export { PAD, type Controls, type Hint, type Pad } from './input/controls.js';
export { Drag, type PointerPhase } from './input/drag.js';
export { touchButtons } from './element/screens/touch-buttons.js';

// Picture and sound.
export { fade, isLight, mix } from './render/color.js';
export type { Burst } from './render/effects.js';
export { drawLook, type HatPlace, type Look } from './render/looks.js';
export { groundSprite, tilePicture, type Cel } from './render/own-art.js';
export { oval, slab, type Pen } from './render/pen.js';
export type { Layout, Shot } from './render/shot.js';
export { arpeggio, type Sounds, type Tone } from './render/sound.js';
export type { Bounds, Pose, Sprite, Stage } from './render/stage.js';
export type { Colors, Palette, Theme } from './render/theme.js';

// The game's tile in the picker.
export { drawPosterSky, repeatAcross, type Poster } from './render/poster.js';

// HTML.
export { ICONS } from './ui/icons.js';
export type { Strings } from './ui/strings.js';
export type { Text } from './ui/text.js';
export { formatTime } from './ui/time.js';
export { figure, icon } from './ui/widgets.js';
