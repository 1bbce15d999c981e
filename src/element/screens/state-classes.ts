import type { Input } from '../../input/input.js';
import type { Receiver } from '../../input/receiver.js';
import type { Theme } from '../../render/theme.js';
import type { SessionView } from '../../session/session.js';
import type { CanvasSize } from '../canvas/canvas-size.js';
import type { Dialog } from './dialog.js';

export interface StateClassesOptions {
  session: SessionView;
  theme: Pick<Theme, 'name'>;
  input: Pick<Input, 'device' | 'wantsPads' | 'late'>;
  router: Pick<Receiver, 'mode'>;
  size: Pick<CanvasSize, 'small'>;
  dialog: Pick<Dialog, 'isOpen'>;
  /** Whether a result comes with anything of the page's. */
  isSlotted: boolean;
  /** Whether a result comes with a Share button, a Done button, a prize button or a challenge. */
  hasExtras: boolean;
}

/** The classes by which the styles know the state of the game. One that is false is left out. */
export function stateClasses(options: StateClassesOptions): (string | false)[] {
  const { session, theme, input, router, size, dialog, isSlotted, hasExtras } = options;
  const { screen, awaitsResult } = session;
  const covered = dialog.isOpen || screen === 'paused' || (screen === 'over' && !awaitsResult);
  return [
    screen,
    theme.name,
    input.device,
    input.wantsPads && 'with-pads',
    router.mode === 'play' && 'live',
    covered && 'covered',
    input.late.holdsButtons && 'late',
    dialog.isOpen && 'dialog',
    screen === 'over' && isSlotted && 'slotted',
    hasExtras && 'crowded',
    size.small && 'small',
  ];
}
