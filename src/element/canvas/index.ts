import type { ReactiveElement } from 'lit';
import { Effects } from '../../render/effects.js';
import type { Look } from '../../render/looks.js';
import { Stage } from '../../render/stage.js';
import { ThemeController } from '../../ui/theme.js';
import type { Scene } from '../game-context.js';
import type { Group, GroupOptions } from '../group.js';
import type { DomEvents } from '../page/dom-events.js';
import type { Wardrobe } from '../wardrobe.js';
import { CanvasSize } from './canvas-size.js';
import { FrameLoop } from './frame-loop.js';
import { createFrameStep, type FrameInput } from './frame-step.js';
import { MenuAnimation } from './menu-animation.js';
import { Pictures } from './pictures.js';
import { SoundBoard } from './sounds.js';
import { ViewDriver } from './view-driver.js';
import { Visibility } from './visibility.js';

export interface CanvasOptions extends GroupOptions {
  events: Pick<DomEvents, 'report'>;
  wardrobe: Pick<Wardrobe, 'worn'>;
  readInput(ms: number): FrameInput;
}

export interface CanvasGroup extends Group {
  scene: Scene;
  sound: SoundBoard;
  size: CanvasSize;
  visibility: Visibility;
  menuAnimation: MenuAnimation;
  /** Asks for a frame. */
  wake(): void;
  /** Renders the HTML again, and asks for a frame. */
  update(): void;
  /** As `update`, and paints every cached sprite afresh. */
  repaint(): void;
  followAttributes(changed?: string): void;
  readTheme(): void;
  /** Nothing is painted before this. Each `yield` is a good place to end a task. */
  paintFirstPicture(): Generator<void>;
  /** Likewise paints the sprites that Play will need, if anybody is there to press it. */
  prepareForPlay(): Generator<void>;
}

/** Makes the parts that draw and sound: the canvas with its size and theme, the frame loop and the game's view. */
export function createCanvasGroup(host: ReactiveElement, options: CanvasOptions): CanvasGroup {
  const { game, gameParts, attributes, text, lifecycle, status, events, wardrobe, readInput } = options;
  const { session, choices, currentBest, feats } = lifecycle;
  const { isVisible, hasFocus } = status;
  let look: Look | undefined;

  const theme = new ThemeController(host, {
    palette: game.palette,
    target: '.fit',
    wanted: () => attributes.values.theme,
    onChange: repaint,
    readsLater: true,
  });
  const pictures = new Pictures({
    attributes,
    onChange: repaint,
    onFailure: (message) => events.report('picture', message),
  });
  const sound = new SoundBoard({
    game,
    attributes: attributes.values,
    isMuted: () => choices.muted,
    celebrates: () => (currentBest.isNew || feats.justEarned.length > 0) && isVisible(),
    onFailure: (message) => events.report('sound', message),
  });
  const stage = new Stage(game.field, theme, game.framing);
  const effects = new Effects(stage, theme);
  const viewDriver = new ViewDriver({ session, stage, effects, gameParts });
  const size = new CanvasSize(host, {
    stage,
    isVisible,
    onResize: () => theme.refresh(),
    paint: () => viewDriver.paint(),
  });
  const menuAnimation = new MenuAnimation(host, {
    mayMove: () => !theme.calm && !status.isDisabled() && !status.hasDialog(),
    // A kiosk keeps the focus all day, for its gamepad.
    hasFocus: () => hasFocus() && !(attributes.values.kiosk && session.screen === 'menu'),
    onApproach() {
      lifecycle.followClock();
      wake();
    },
  });
  const frameLoop = new FrameLoop(host, {
    isVisible,
    frame: createFrameStep({ session, readInput, menuAnimation, viewDriver, size }),
    onRunning: (running) => sound.output.expect(running),
  });
  const visibility = new Visibility(host, {
    onPlayerAway() {
      // No frame runs while the game is out of sight, so nothing else would bring the result.
      if (!isVisible()) session.showResultNow();
      session.pause();
    },
    onPageHide: () => lifecycle.onPageHide(),
    onChange() {
      if (isVisible()) lifecycle.followClock();
      wake();
    },
  });

  function wake(): void {
    frameLoop.wake();
  }

  function update(): void {
    host.requestUpdate();
    wake();
  }

  function repaint(): void {
    stage.forgetAll();
    update();
  }

  function* paintFirstPicture(): Generator<void> {
    size.start();
    do yield;
    while (!viewDriver.prepare());
    wake();
  }

  function* prepareForPlay(): Generator<void> {
    do yield;
    while (isVisible() && !viewDriver.rehearse());
  }

  function followLook(): void {
    const { worn } = wardrobe;
    if (worn !== look) repaint();
    look = worn;
  }

  return {
    controllers: [theme, size, menuAnimation, frameLoop, visibility, { hostDisconnected: () => sound.output.close() }],
    scene: {
      stage,
      theme,
      text,
      effects,
      pictures,
      get look() {
        return look;
      },
    },
    sound,
    size,
    visibility,
    menuAnimation,
    wake,
    update,
    repaint,
    readTheme: () => theme.refresh(),
    paintFirstPicture,
    prepareForPlay,
    followAttributes(changed) {
      if (changed === 'theme') theme.refresh();
      pictures.refresh(host.ownerDocument, changed);
    },
    onEvent(event) {
      if (event.type === 'replan' || event.type === 'stored') followLook();
      viewDriver.onEvent(event);
      sound.onEvent(event);
    },
  };
}
