import type { BaseState } from '../../engine/rules.js';
import type { Session } from '../../session/session.js';
import type { MenuAnimation } from './menu-animation.js';
import type { Devices } from '../input/devices.js';
import type { Focus } from '../input/focus.js';
import type { Steering } from '../game.js';
import type { ViewDriver } from './view-driver.js';
import type { CanvasSize } from './canvas-size.js';

export interface FrameStepOptions {
  session: Session;
  devices: Pick<Devices, 'input' | 'gamepads'>;
  focus: Pick<Focus, 'within'>;
  steering?: Steering<BaseState>;
  menuAnimation: MenuAnimation;
  viewDriver: ViewDriver;
  canvasSize: Pick<CanvasSize, 'keepUp'>;
}

/** Gives the function that plays one frame of `ms`, from the devices to the canvas, and says whether another is needed. */
export function createFrameStep(options: FrameStepOptions): (ms: number, now: number) => boolean {
  const { session, devices, focus, steering, menuAnimation, viewDriver, canvasSize } = options;
  const { input, gamepads } = devices;
  return (ms, now) => {
    const listening = focus.within && gamepads.poll();
    const repeating = input.advance(ms);
    const { frozen } = session;
    const pace = steering?.pace?.(session.shown.state) ?? 1;
    const advancing = session.advance(ms, { take: () => input.take(), pace });
    const idling = menuAnimation.advance(session.screen, now);
    const still = frozen || ((session.screen === 'menu' || session.screen === 'ready') && !idling);
    const settling = viewDriver.advance(still ? 0 : ms);
    const moving = advancing || idling || (settling && !still);
    canvasSize.keepUp(ms, moving);
    return listening || repeating || moving;
  };
}
