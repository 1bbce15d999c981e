import { html, type ReactiveElement, type TemplateResult } from 'lit';
import type { Run } from '../../engine/run.js';
import type { RunEvent } from '../../run/events.js';
import type { Text } from '../../ui/text.js';
import type { CanvasGroup } from '../canvas/index.js';
import type { Group, GroupOptions } from '../group.js';
import type { InputGroup } from '../input/index.js';
import type { DomEvents } from '../page/dom-events.js';
import type { PageGroup } from '../page/index.js';
import type { ResultWording } from '../result-wording.js';
import type { Wardrobe } from '../wardrobe.js';
import { CornerButtons } from './corner-buttons.js';
import { DailyDisplay } from './daily.js';
import { Dialog } from './dialog.js';
import { FeatsDisplay } from './feats.js';
import { stateClasses } from './state-classes.js';
import { renderLayout } from './layout.js';
import { renderGameOver } from './game-over.js';
import { renderGoalAhead } from './goal-ahead.js';
import { GoalSlot } from './goal-slot.js';
import { renderControlsPicture, renderHelp, renderLesson } from './hints.js';
import { renderMenu, renderReady } from './menu.js';
import { PanelButtons } from './panel-buttons.js';
import { renderCountdown, renderPause } from './pause.js';
import type { OwnPicture } from './picture-slot.js';
import { renderPrizeButton } from './prize-button.js';
import { renderReplayBar } from './replay-bar.js';
import { Scoreboard } from './scoreboard.js';
import { SettingsPanel } from './settings.js';
import { renderShareButton } from './share-button.js';
import { renderNotice, renderStillThere } from './start-notice.js';

export interface ScreensOptions extends GroupOptions {
  events: Pick<DomEvents, 'emit'>;
  wording: ResultWording;
  wardrobe: Wardrobe;
  canvas: Pick<CanvasGroup, 'scene' | 'size' | 'menuAnimation' | 'update'>;
  page: Pick<PageGroup, 'fullScreen' | 'sharing' | 'kiosk' | 'liveRegion'>;
  input: Pick<InputGroup, 'focus' | 'router' | 'devices' | 'buttons' | 'controlHints' | 'controls'>;
}

export interface ScreensGroup extends Group {
  dialog: Dialog;
  scoreboard: Scoreboard;
  controlsPicture(): TemplateResult;
  showOverSlot(heading: string): void;
  exitIfOffered(): void;
  /** Until this is called, the frame is rendered empty. */
  fill(): void;
  /** Until this is called, nothing shows. */
  reveal(): void;
  render(): TemplateResult;
}

/** Lit renders when a screen or a number changes, and never once a frame. */
function changesHtml(event: RunEvent, text: Text): boolean {
  if (event.type === 'score') return text.score(event.run.score) !== text.score(event.before);
  return !['events', 'saved', 'stored', 'feat'].includes(event.type);
}

/** Makes the element's HTML: the panel of each screen, the bars, the buttons and the dialog. */
export function createScreensGroup(host: ReactiveElement, options: ScreensOptions): ScreensGroup {
  const { game, gameParts, text, lifecycle, status, events, wording, wardrobe, canvas, page } = options;
  const { session, commands, choices, bests, currentBest, ghostSource, prize, gate, progressReset } = lifecycle;
  const { daily, feats } = lifecycle;
  const { focus, router, devices, buttons, controlHints, controls } = options.input;
  const { input, keyboard } = devices;
  const { fullScreen, sharing, kiosk, liveRegion } = page;
  const { size, scene } = canvas;
  const { pictures, theme } = scene;
  const attributes = options.attributes.values;
  const fills = (slot: string): boolean => !!host.querySelector(`:scope > [slot=${slot}]`);
  const ownPicture = (name: string): OwnPicture => ({ picture: pictures.get(name), isSlotted: fills(name) });
  const goalSlot = new GoalSlot({ text, attributes, isSlotted: () => fills('goal'), onChange: canvas.update });
  const offersPrize = (): boolean => prize.isWon && goalSlot.isFilled;
  const offersExit = (): boolean => !kiosk.isOn && (attributes.exit || fullScreen.active);
  const title = (): string => attributes.heading || text.get('title');

  let isFilled = false;

  const dialog = new Dialog(host, {
    text,
    buttons,
    hasFocus: status.hasFocus,
    onOpen: () => session.pause(),
    onClose: () => keyboard.rebind(),
  });
  const scoreboard = new Scoreboard({ text, wording, session, bests, currentBest, daily, ghostSource, attributes });
  const dailyDisplay = new DailyDisplay({ text, buttons, daily, commands, attributes });
  const featsDisplay = new FeatsDisplay({ text, wording, buttons, dialog, feats, wardrobe });
  const settings = new SettingsPanel({
    text,
    wording,
    buttons,
    dialog,
    choices,
    session,
    devices,
    hasCues: game.cues,
    progressReset,
    offersReset: () => !kiosk.isOn,
  });
  const corner = new CornerButtons({ buttons, session, commands, choices, fullScreen, settings, dialog, size });
  const panelButtons = new PanelButtons({
    buttons,
    pictures,
    commands,
    kiosk,
    endVisit: () => lifecycle.endVisit(),
    prizeButton: () => (offersPrize() ? renderPrizeButton({ text, buttons, session, dialog, goalSlot }) : ''),
    offersExit,
    exit,
  });

  function exit(): void {
    fullScreen.exit();
    commands.saveForLater();
    focus.take();
    canvas.menuAnimation.stop();
    events.emit('game-exit');
  }

  function showOverSlot(heading: string): void {
    if (session.screen !== 'menu') return;
    dialog.open(
      () => heading,
      () => html`<slot name="over"></slot>`,
    );
  }

  function renderResult(run: Run): TemplateResult {
    const counts = bests.counts(run);
    const extras = {
      shareButton: renderShareButton({ text, buttons, sharing, dialog }, run, !!daily.of(run)),
      dailyLine: dailyDisplay.onResult(run),
      goalAhead: counts ? renderGoalAhead(text, run.score, prize.goalAhead) : '',
      feats: counts ? featsDisplay.summary() : '',
    };
    const parts = { session, wording, scoreboard, buttons, panelButtons, goalSlot, ...extras };
    return renderGameOver(parts, gameParts().screens?.panel?.('over'));
  }

  /** What lies over the scene on the present screen. */
  function renderPanel(): unknown {
    const { screens } = gameParts();
    const help = (): TemplateResult => renderHelp(text, controls(), ownPicture('help'), screens);
    switch (session.screen) {
      case 'menu': {
        const heading = { title: title(), ourTitle: game.strings.title, logo: ownPicture('logo') };
        const { hasSavedRun, hasSavedDaily } = lifecycle;
        return renderMenu(
          { ...heading, hasSavedRun, panelButtons, daily: dailyDisplay.onMenu(hasSavedDaily), help: help() },
          screens?.panel?.('menu'),
        );
      }
      case 'ready':
        return renderReady(text, help());
      case 'playing':
        if (session.countdown) return renderCountdown(text, session.countdown);
        return controlHints.lesson ? renderLesson(text, controls(), controlHints.lesson) : '';
      case 'paused': {
        const tools = corner.onPausePanel();
        return renderPause({ text, panelButtons, tools, help: help() }, screens?.panel?.('paused'));
      }
      case 'over':
        return session.awaitsResult ? '' : renderResult(session.run!);
      case 'watching':
        return '';
    }
  }

  function fill(): void {
    isFilled = true;
    host.requestUpdate();
  }

  function render(): TemplateResult {
    const frame = { text, label: title(), spoken: liveRegion.render(), onSlotChange: canvas.update };
    if (!isFilled) return renderLayout(frame);
    const { screens } = gameParts();
    const { pads } = router.controls;
    const hasExtras = sharing.isOffered(session.run) || kiosk.isOn || offersPrize() || !!ghostSource.given;
    const isSlotted = fills('over') || (session.reachedGoal && goalSlot.isFilled);
    const featsButton = session.screen === 'menu' ? featsDisplay.button() : '';
    return renderLayout({
      ...frame,
      looks: [
        ...stateClasses({ session, theme, input, router, size, dialog, isSlotted, hasExtras }),
        kiosk.isOn && 'kiosk',
        screens?.look?.(),
      ],
      panel: dialog.render() ?? renderPanel(),
      lead: screens?.topBar ? screens.topBar() : scoreboard.lead(),
      corner: [renderReplayBar({ text, buttons, session, commands }), featsButton, corner.inBar()],
      pads: pads && input.wantsPads ? game.touchButtons?.render(text, pads) : '',
      status: screens?.statusBar?.(),
      notice: [renderNotice(text, gate), kiosk.warns ? renderStillThere(text) : ''],
    });
  }

  return {
    controllers: [dialog],
    dialog,
    scoreboard,
    controlsPicture: () => renderControlsPicture(text, controls()),
    showOverSlot,
    exitIfOffered: () => offersExit() && exit(),
    fill,
    reveal: () => host.shadowRoot!.querySelector('.box')!.classList.remove('starting'),
    render,
    onEvent(event) {
      if (event.type === 'screen') dialog.close();
      if (changesHtml(event, text)) canvas.update();
    },
  };
}
