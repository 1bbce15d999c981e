import type { Driver, Session } from '../../session/session.js';
import type { CanvasSize } from './canvas-size.js';
import type { MenuAnimation } from './menu-animation.js';
import type { ViewDriver } from './view-driver.js';

/** What the devices give for one frame. */
export interface FrameInput extends Driver {
  /** True while a gamepad must be read or a held key repeats, which takes frames even if nothing moves. */
  wantsFrame: boolean;
}

export interface FrameStepOptions {
  session: Session;
  readInput(ms: number): FrameInput;
  menuAnimation: MenuAnimation;
  viewDriver: ViewDriver;
  size: Pick<CanvasSize, 'keepUp'>;
}

/** Returns the function that plays one frame of `ms`, from the devices to the canvas, and says whether another is needed. */
export function createFrameStep(options: FrameStepOptions): (ms: number, now: number) => boolean {
  const { session, readInput, menuAnimation, viewDriver, size } = options;
  return (ms, now) => {
    const input = readInput(ms);
    const { frozen } = session;
    const advancing = session.advance(ms, input);
    const idling = menuAnimation.advance(session.screen, now);
    const still = frozen || ((session.screen === 'menu' || session.screen === 'ready') && !idling);
    const settling = viewDriver.advance(still ? 0 : ms);
    const moving = advancing || idling || (settling && !still);
    size.keepUp(ms, moving);
    return input.wantsFrame || moving;
  };
}
