import type { SessionView } from '../../session/session.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import type { Buttons } from '../../ui/widgets.js';
import type { Dialog } from './dialog.js';
import type { GoalSlot } from './goal-slot.js';

export interface PrizeButtonOptions {
  text: Text;
  buttons: Buttons;
  session: Pick<SessionView, 'screen' | 'reachedGoal'>;
  dialog: Pick<Dialog, 'open'>;
  goalSlot: GoalSlot;
}

/** Leads a winner back to their prize, unless the game-over panel is showing it. */
export function renderPrizeButton({ text, buttons, session, dialog, goalSlot }: PrizeButtonOptions): unknown {
  if (session.screen === 'over' && session.reachedGoal) return '';
  const act = (): void =>
    dialog.open(
      () => text.get('prize'),
      () => goalSlot.render(),
    );
  return buttons.button({ text: 'prize', icon: ICONS.prize, part: 'prize', act });
}
