import type { ReactiveElement } from 'lit';
import { Buttons } from '../../ui/widgets.js';
import type { FrameInput } from '../canvas/frame-step.js';
import type { CanvasGroup } from '../canvas/index.js';
import type { Group, GroupOptions } from '../group.js';
import type { PageGroup } from '../page/index.js';
import { ControlHints, type ControlsInHand } from './control-hints.js';
import { Devices } from './devices.js';
import { Focus } from './focus.js';
import { InputRouter, type InputRouterOptions } from './input-router.js';
import { OnScreenKeyboard } from './on-screen-keyboard.js';

export interface InputOptions extends GroupOptions, Pick<InputRouterOptions, 'dialog' | 'exit'> {
  canvas: Pick<CanvasGroup, 'sound' | 'wake' | 'update'>;
  page: Pick<PageGroup, 'fullScreen' | 'kiosk'>;
}

export interface InputGroup extends Group {
  focus: Focus;
  router: InputRouter;
  devices: Devices;
  buttons: Buttons;
  controlHints: ControlHints;
  controls(): ControlsInHand;
  /** Reads the devices for a frame of `ms`. */
  read(ms: number): FrameInput;
  keepResult(): void;
}

/** Makes the parts that take the player's presses: the focus, the devices, what a press means, and hints on the controls. */
export function createInputGroup(host: ReactiveElement, options: InputOptions): InputGroup {
  const { game, gameParts, attributes, text, lifecycle, status, canvas, page, dialog, exit } = options;
  const { session, commands, choices, progress } = lifecycle;

  const focus = new Focus(host, {
    isKiosk: () => page.kiosk.isOn,
    onGain() {
      devices.gamepads.forgetHeld();
      lifecycle.onPlayerReturn();
    },
    onLoss() {
      devices.releaseAll();
      session.pause();
    },
  });
  const router = new InputRouter(host, {
    game,
    session,
    commands,
    dialog,
    exit,
    focus,
    canvas,
    fullScreen: page.fullScreen,
    kiosk: page.kiosk,
    steering: () => gameParts().steering,
    isDisabled: status.isDisabled,
  });
  const devices: Devices = new Devices(host, {
    receiver: router,
    actions: game.rules.actions,
    touchButtons: game.touchButtons,
    keys: {
      page: () => attributes.values.keys,
      player: () => choices.keys,
      choose: (keys) => choices.choose({ keys }),
    },
  });
  const { input, keyboard, gamepads } = devices;

  function read(ms: number): FrameInput {
    const hasGamepad = focus.within && gamepads.poll();
    const repeats = input.advance(ms);
    const pace = gameParts().steering?.pace?.(session.shown.state) ?? 1;
    return { take: () => input.take(), pace, wantsFrame: hasGamepad || repeats };
  }

  function keepResult(): void {
    router.keepResult();
    if (session.screen !== 'over') return;
    input.expectLatePresses();
    canvas.update();
  }

  return {
    controllers: [new OnScreenKeyboard(host), devices, focus],
    focus,
    router,
    devices,
    buttons: new Buttons(text, (event) => router.clicked(event), status.isDisabled),
    controlHints: new ControlHints({ session, progress, input, onChange: () => host.requestUpdate() }),
    controls: () => ({ controls: router.controls, device: input.device, keys: keyboard.map, layout: keyboard.layout }),
    read,
    keepResult,
    onEvent(event) {
      // A tap that went on after the end could fall on Done, and lose the visitor their prize.
      if (event.type === 'over' && page.kiosk.isOn) router.keepResult();
      if (event.type === 'visit-end') focus.take({ scroll: true });
      devices.onEvent(event);
    },
  };
}
