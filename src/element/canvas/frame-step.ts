import type { BaseState } from '../../engine/rules.js';
import type { Session } from '../../session/session.js';
import type { Attract } from './menu-animation.js';
import type { Devices } from '../input/devices.js';
import type { Focus } from '../input/focus.js';
import type { Steering } from '../game.js';
import type { Projector } from './view-driver.js';
import type { Surface } from './canvas-size.js';

export interface FrameStepNeeds {
  session: Session;
  devices: Pick<Devices, 'input' | 'gamepads'>;
  focus: Pick<Focus, 'within'>;
  steering?: Steering<BaseState>;
  attract: Attract;
  projector: Projector;
  surface: Pick<Surface, 'keepUp'>;
}

/** Gives the function that plays one frame of `ms`, from the devices to the canvas, and says whether another is needed. */
export function createFrameStep(needs: FrameStepNeeds): (ms: number, now: number) => boolean {
  const { session, devices, focus, steering, attract, projector, surface } = needs;
  const { input, gamepads } = devices;
  return (ms, now) => {
    const listening = focus.within && gamepads.poll();
    const repeating = input.advance(ms);
    const { frozen } = session;
    const pace = steering?.pace?.(session.shown.state) ?? 1;
    const advancing = session.advance(ms, { take: () => input.take(), pace });
    const idling = attract.advance(session.screen, now);
    const still = frozen || ((session.screen === 'menu' || session.screen === 'ready') && !idling);
    const settling = projector.advance(still ? 0 : ms);
    const moving = advancing || idling || (settling && !still);
    surface.keepUp(ms, moving);
    return listening || repeating || moving;
  };
}
