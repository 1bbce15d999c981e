import type { TemplateResult } from 'lit';
import type { Input } from '../../input/input.js';
import type { Receiver } from '../../input/receiver.js';
import type { Listener, News } from '../../session/events.js';
import type { SessionView } from '../../session/session.js';
import type { LiveRegion } from '../../ui/live-region.js';
import type { Coach } from '../input/control-hints.js';
import type { Scene } from '../context.js';
import type { Dialog } from './dialog.js';
import type { Screens } from '../game.js';
import type { Gate } from '../../run/start-gate.js';
import type { SharedAttributes } from '../attribute-readers.js';
import type { Surface } from '../canvas/canvas-size.js';
import type { Corner } from './corner-buttons.js';
import { renderFrame } from './frame.js';
import { renderNotice } from './start-notice.js';
import { renderPads } from './touch-buttons.js';
import type { Panels } from './panels.js';
import type { Scoreboard } from './scoreboard.js';

export interface DisplayNeeds {
  attributes: Readonly<Pick<SharedAttributes, 'heading'>>;
  scene: Pick<Scene, 'text' | 'theme'>;
  session: SessionView;
  input: Pick<Input, 'device' | 'wantsPads'>;
  receiver: Pick<Receiver, 'mode' | 'controls'>;
  surface: Pick<Surface, 'small'>;
  gate: Pick<Gate, 'waiting' | 'refusal'>;
  /** The game's own. */
  screens?: Screens;
  dialog: Dialog;
  coach: Coach;
  panels: Panels;
  corner: Corner;
  scoreboard: Scoreboard;
  liveRegion: LiveRegion;
  /** Whether the page has put anything in a slot. */
  fills(slot: string): boolean;
  update(): void;
}

/** Puts the screens together into the element's HTML, and has that rendered when a screen or a number changes. */
export class Display implements Listener {
  readonly #needs: DisplayNeeds;

  constructor(needs: DisplayNeeds) {
    this.#needs = needs;
  }

  hear(news: News): void {
    const { scene, dialog, update } = this.#needs;
    if (news.type === 'events' || news.type === 'time') return;
    if (news.type === 'score' && scene.text.score(news.run.score) === scene.text.score(news.before)) return;
    if (news.type === 'screen') dialog.close();
    update();
  }

  render(): TemplateResult {
    const { attributes, scene, input, receiver, gate, screens } = this.#needs;
    const { dialog, coach, panels, corner, scoreboard, liveRegion } = this.#needs;
    const { text } = scene;
    const { pads } = receiver.controls;
    return renderFrame({
      text,
      label: attributes.heading || text.get('title'),
      looks: this.#looks,
      panel: dialog.render() ?? coach.render() ?? panels.render(),
      lead: screens?.topBar ? screens.topBar() : scoreboard.lead(),
      corner: [panels.replayBar(), corner.inBar()],
      pads: pads && input.wantsPads ? renderPads(text, pads) : '',
      status: screens?.statusBar?.(),
      notice: renderNotice(text, gate),
      spoken: liveRegion.render(),
    });
  }

  get #looks(): (string | false | undefined)[] {
    const { scene, session, input, receiver, surface, screens, dialog, fills } = this.#needs;
    const { screen, inBeat } = session;
    const covered = dialog.isOpen || screen === 'paused' || (screen === 'over' && !inBeat);
    return [
      screen,
      scene.theme.name,
      input.device,
      input.wantsPads && 'with-pads',
      receiver.mode === 'play' && 'live',
      covered && 'covered',
      dialog.isOpen && 'dialog',
      screen === 'over' && (fills('over') || (session.reachedGoal && fills('goal'))) && 'slotted',
      surface.small && 'small',
      screens?.look?.(),
    ];
  }
}
