import type { TemplateResult } from 'lit';
import type { Input } from '../../input/input.js';
import type { Receiver } from '../../input/receiver.js';
import type { SessionListener, SessionEvent } from '../../session/events.js';
import type { SessionView } from '../../session/session.js';
import type { LiveRegion } from '../../ui/live-region.js';
import type { ControlHints } from '../input/control-hints.js';
import type { Scene } from '../context.js';
import type { Dialog } from './dialog.js';
import type { Screens } from '../game.js';
import type { StartGate } from '../../run/start-gate.js';
import type { SharedAttributes } from '../attribute-readers.js';
import type { CanvasSize } from '../canvas/canvas-size.js';
import type { CornerButtons } from './corner-buttons.js';
import { renderFrame } from './frame.js';
import { renderNotice } from './start-notice.js';
import { renderPads } from './touch-buttons.js';
import type { Panels } from './panels.js';
import type { Scoreboard } from './scoreboard.js';

export interface DisplayOptions {
  attributes: Readonly<Pick<SharedAttributes, 'heading'>>;
  scene: Pick<Scene, 'text' | 'theme'>;
  session: SessionView;
  input: Pick<Input, 'device' | 'wantsPads'>;
  receiver: Pick<Receiver, 'mode' | 'controls'>;
  canvasSize: Pick<CanvasSize, 'small'>;
  gate: Pick<StartGate, 'waiting' | 'refusal'>;
  /** The game's own. */
  screens?: Screens;
  dialog: Dialog;
  controlHints: ControlHints;
  panels: Panels;
  corner: CornerButtons;
  scoreboard: Scoreboard;
  liveRegion: LiveRegion;
  /** Whether the page has put anything in a slot. */
  fills(slot: string): boolean;
  update(): void;
}

/** Puts the screens together into the element's HTML, and has that rendered when a screen or a number changes. */
export class Display implements SessionListener {
  readonly #options: DisplayOptions;

  constructor(options: DisplayOptions) {
    this.#options = options;
  }

  onEvent(event: SessionEvent): void {
    const { scene, dialog, update } = this.#options;
    if (event.type === 'events' || event.type === 'time') return;
    if (event.type === 'score' && scene.text.score(event.run.score) === scene.text.score(event.before)) return;
    if (event.type === 'screen') dialog.close();
    update();
  }

  render(): TemplateResult {
    const { attributes, scene, input, receiver, gate, screens } = this.#options;
    const { dialog, controlHints, panels, corner, scoreboard, liveRegion } = this.#options;
    const { text } = scene;
    const { pads } = receiver.controls;
    return renderFrame({
      text,
      label: attributes.heading || text.get('title'),
      looks: this.#looks,
      panel: dialog.render() ?? controlHints.render() ?? panels.render(),
      lead: screens?.topBar ? screens.topBar() : scoreboard.lead(),
      corner: [panels.replayBar(), corner.inBar()],
      pads: pads && input.wantsPads ? renderPads(text, pads) : '',
      status: screens?.statusBar?.(),
      notice: renderNotice(text, gate),
      spoken: liveRegion.render(),
    });
  }

  get #looks(): (string | false | undefined)[] {
    const { scene, session, input, receiver, canvasSize, screens, dialog, fills } = this.#options;
    const { screen, awaitsResult } = session;
    const covered = dialog.isOpen || screen === 'paused' || (screen === 'over' && !awaitsResult);
    return [
      screen,
      scene.theme.name,
      input.device,
      input.wantsPads && 'with-pads',
      receiver.mode === 'play' && 'live',
      covered && 'covered',
      dialog.isOpen && 'dialog',
      screen === 'over' && (fills('over') || (session.reachedGoal && fills('goal'))) && 'slotted',
      canvasSize.small && 'small',
      screens?.look?.(),
    ];
  }
}
