import type { Input } from '../input/input.js';
import type { Receiver } from '../input/receiver.js';
import type { Saves } from '../saves/saves.js';
import type { SessionView } from '../session/session.js';
import type { Attributes } from '../ui/attributes.js';
import { windowOf } from '../ui/controller.js';
import type { LiveRegion } from '../ui/live-region.js';
import type { Buttons } from '../ui/widgets.js';
import type { PlayerChoices } from '../run/player-choices.js';
import type { ControlHints } from './input/control-hints.js';
import type { Commands } from '../run/commands.js';
import type { GameInput, Hud, Page, Play, Progress, GameSound } from './context.js';
import type { Dialog } from './screens/dialog.js';
import type { SharedAttributes } from './attribute-readers.js';
import type { Scoreboard } from './screens/scoreboard.js';
import type { SoundBoard } from './canvas/sounds.js';

// A game's context is made of narrow views of the element's parts, so that a game can write nothing that is not its own.

export function soundFor(sound: SoundBoard, choices: PlayerChoices): GameSound {
  return {
    get cues() {
      return choices.cues;
    },
    play: (name, pitch) => sound.play(name, pitch),
  };
}

export function playFor(session: SessionView, commands: Commands, receiver: Receiver, replan: () => void): Play {
  return {
    get screen() {
      return session.screen;
    },
    get live() {
      return receiver.mode === 'play';
    },
    get run() {
      return session.run;
    },
    get note() {
      return session.note;
    },
    get shown() {
      return session.shown;
    },
    start: () => commands.start(),
    restart: () => commands.restart(),
    replan,
  };
}

export function inputFor(input: Input, session: SessionView, wake: () => void): GameInput {
  return {
    get device() {
      return input.device;
    },
    isHeld: (action) => input.isHeld(action),
    send(sent) {
      if (session.screen !== 'playing') return;
      input.send(sent);
      wake();
    },
  };
}

export interface HudOptions {
  buttons: Buttons;
  controlHints: ControlHints;
  scoreboard: Scoreboard;
  dialog: Dialog;
  liveRegion: LiveRegion;
  update(): void;
}

export function hudFor({ buttons, controlHints, scoreboard, dialog, liveRegion, update }: HudOptions): Hud {
  return {
    buttons,
    controlHints,
    score: () => scoreboard.lead(),
    points: () => scoreboard.points(),
    targets: () => scoreboard.targets(),
    controlsPicture: () => controlHints.renderAll(),
    open: (heading, body) => dialog.open(heading, body),
    confirm: (question, answer, act) => dialog.confirm(question, answer, act),
    announce: (message) => liveRegion.announce(message),
    update,
  };
}

export function progressFor(saves: Saves): Progress {
  return {
    get: (key) => saves.data.progress[key] ?? 0,
    raise: (key, value) => void saves.change({ progress: { [key]: value } }),
  };
}

export function pageFor(
  host: Element,
  attributes: Attributes<SharedAttributes>,
  report: Page<object>['report'],
): Page<object> {
  return {
    attributes: attributes.values,
    get window() {
      return windowOf(host);
    },
    problemWith: (name) => attributes.problemWith(name),
    report,
  };
}
