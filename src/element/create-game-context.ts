// A game's context is made of narrow views of the element's parts, so that a game can write nothing that is not its own.
import type { RunLifecycle } from '../run/lifecycle.js';
import type { Attributes } from '../ui/attributes.js';
import { windowOf } from '../ui/controller.js';
import type { SharedAttributes } from './attribute-readers.js';
import type { CanvasGroup } from './canvas/index.js';
import type { GameContext, GameInput, GameSound, Hud, Page, Play } from './game-context.js';
import type { InputGroup } from './input/index.js';
import type { DomEvents } from './page/dom-events.js';
import type { PageGroup } from './page/index.js';
import type { ScreensGroup } from './screens/index.js';

export interface ContextOptions {
  attributes: Attributes<SharedAttributes>;
  lifecycle: RunLifecycle;
  events: Pick<DomEvents, 'report'>;
  canvas: Pick<CanvasGroup, 'scene' | 'sound' | 'wake' | 'update'>;
  page: Pick<PageGroup, 'liveRegion'>;
  input: Pick<InputGroup, 'router' | 'devices' | 'buttons' | 'controlHints'>;
  screens: Pick<ScreensGroup, 'scoreboard' | 'dialog' | 'controlsPicture'>;
}

export function createGameContext(host: Element, options: ContextOptions): GameContext {
  return {
    scene: options.canvas.scene,
    sound: soundFor(options),
    play: playFor(options),
    input: inputFor(options),
    hud: hudFor(options),
    progress: options.lifecycle.progress,
    page: pageFor(host, options),
  };
}

function soundFor({ canvas, lifecycle }: ContextOptions): GameSound {
  return {
    get cues() {
      return lifecycle.choices.cues;
    },
    play: (name, pitch) => canvas.sound.play(name, pitch),
  };
}

function playFor({ lifecycle, input }: ContextOptions): Play {
  const { session, commands, daily } = lifecycle;
  return {
    get screen() {
      return session.screen;
    },
    get live() {
      return input.router.mode === 'play';
    },
    get run() {
      return session.run;
    },
    get note() {
      return session.note;
    },
    get isDaily() {
      return session.run ? !!daily.of(session.run) : daily.isPages;
    },
    get shown() {
      return session.shown;
    },
    start: () => commands.start(),
    restart: () => commands.restart(),
    replan: () => lifecycle.replan(),
  };
}

function inputFor({ lifecycle, canvas, input: { devices } }: ContextOptions): GameInput {
  const { input } = devices;
  return {
    get device() {
      return input.device;
    },
    isHeld: (action) => input.isHeld(action),
    send(sent) {
      if (lifecycle.session.screen !== 'playing') return;
      input.send(sent);
      canvas.wake();
    },
  };
}

function hudFor({ canvas, page, input, screens }: ContextOptions): Hud {
  const { scoreboard, dialog, controlsPicture } = screens;
  return {
    buttons: input.buttons,
    controlHints: input.controlHints,
    score: () => scoreboard.lead(),
    points: () => scoreboard.points(),
    targets: () => scoreboard.targets(),
    controlsPicture,
    open: (heading, body) => dialog.open(heading, body),
    confirm: (question, answer, act) => dialog.confirm(question, answer, act),
    announce: (message) => page.liveRegion.announce(message),
    update: canvas.update,
  };
}

function pageFor(host: Element, { attributes, events }: ContextOptions): Page<object> {
  return {
    attributes: attributes.values,
    get window() {
      return windowOf(host);
    },
    problemWith: (name) => attributes.problemWith(name),
    report: (code, message) => events.report(code, message),
  };
}
