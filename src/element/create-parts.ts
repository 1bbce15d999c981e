import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import { Effects } from '../render/effects.js';
import { Stage } from '../render/stage.js';
import { indexedRecords } from '../saves/database.js';
import { Saves } from '../saves/saves.js';
import type { SessionListener, SessionEvent } from '../session/events.js';
import { Session } from '../session/session.js';
import { Attributes } from '../ui/attributes.js';
import { LiveRegion } from '../ui/live-region.js';
import { english } from '../ui/strings.js';
import { TextController } from '../ui/text.js';
import { ThemeController } from '../ui/theme.js';
import { Buttons } from '../ui/widgets.js';
import { Announcements } from './page/announcements.js';
import { MenuAnimation } from './canvas/menu-animation.js';
import { Bests } from '../run/bests.js';
import { PlayerChoices } from '../run/player-choices.js';
import { FrameLoop } from './canvas/frame-loop.js';
import { ControlHints } from './input/control-hints.js';
import { Commands } from '../run/commands.js';
import { inputFor, hudFor, pageFor, playFor, progressFor, soundFor } from './create-context.js';
import { Devices } from './input/devices.js';
import { Dialog } from './screens/dialog.js';
import type { ErrorCode } from './events.js';
import { Focus } from './input/focus.js';
import { Form } from './page/form.js';
import { createFrameStep } from './canvas/frame-step.js';
import { FullScreen } from './page/full-screen.js';
import type { Game, GameParts } from './game.js';
import { StartGate } from '../run/start-gate.js';
import { DomEvents } from './page/dom-events.js';
import { InputRouter } from './input/input-router.js';
import { Autosave } from '../run/autosave.js';
import { NextRun } from '../run/next-run.js';
import { OnScreenKeyboard } from './input/on-screen-keyboard.js';
import { Pictures } from './canvas/pictures.js';
import { Visibility } from './canvas/visibility.js';
import { Prize } from '../run/prize.js';
import { ViewDriver } from './canvas/view-driver.js';
import type { SharedAttributes } from './attribute-readers.js';
import { ResultWording } from './result-wording.js';
import { GhostSource } from '../run/ghost-source.js';
import { SaveEvent } from './page/save-event.js';
import { CornerButtons } from './screens/corner-buttons.js';
import { Display } from './screens/display.js';
import type { ControlsInHand } from './screens/hints.js';
import { Panels } from './screens/panels.js';
import { Scoreboard } from './screens/scoreboard.js';
import { SettingsPanel } from './screens/settings.js';
import { SoundBoard } from './canvas/sounds.js';
import { linkedChallenge, Sharing } from './page/sharing.js';
import { CanvasSize } from './canvas/canvas-size.js';

/** What the element's own members need of its cabinet. No part is ever handed this. */
export interface ElementParts {
  /** In the order in which they connect. */
  controllers: ReactiveController[];
  session: Session;
  commands: Commands;
  autosave: Autosave;
  next: NextRun;
  saves: Saves;
  form: Form;
  /** Has every part follow an attribute, by property name, that has changed. */
  attributeChanged(name: string): void;
  replan(): void;
  render(): TemplateResult;
}

/**
 * Makes one element's parts, and hands each what it needs of those made before it. What a part has to tell the others,
 * it tells through a callback, so this file is the one place that says who hears what.
 */
export function createParts(host: ReactiveElement, game: Game): ElementParts {
  const { rules } = game;
  const internals = host.attachInternals();

  // What the page asks for.
  const attributes = new Attributes<SharedAttributes>(host, {
    onChange: attributeChanged,
    onRefusal: ({ code, message }) => report(code === 'level' ? code : 'attribute', message),
  });
  const { values } = attributes;
  const text = new TextController(host, {
    tag: rules.game,
    english: { ...english, ...game.strings },
    wording: () => values.strings,
    formatScore: game.scoring?.format,
    onChange: repaint,
    onRefusal: (message) => report('attribute', message),
  });
  const theme = new ThemeController(host, {
    palette: game.palette,
    target: '.fit',
    wanted: () => values.theme,
    onChange: repaint,
  });
  const pictures = new Pictures({ attributes, onChange: repaint, onFailure: (message) => report('picture', message) });
  const form: Form = new Form(host, { internals, attributes: values, text, scope: () => next.scope });
  const isDisabled = (): boolean => form.disabled;

  // What the player has done before.
  const saveEvent = new SaveEvent(host, () => domEvents.emit('game-save'));
  const saves: Saves = new Saves({
    game: rules.game,
    records: indexedRecords,
    saveKey: () => values.saveKey,
    mayStore: () => values.storage !== 'none',
    beforeKeyChange: () => commands.beforeSaveKeyChange(),
    onSync(written) {
      autosave.reviewBest();
      if (session.screen !== 'playing') replan();
      saveEvent.add(written);
    },
    report,
  });
  const bests = new Bests(game, saves);
  const choices = new PlayerChoices(saves, values, replan);

  // The run.
  const session: Session = new Session({
    rules,
    reflex: game.reflex,
    ready: game.ready,
    goalFor: (run) => (bests.counts(run) ? values.goal : null),
    emit: onEvent,
  });
  const ghostSource = new GhostSource({
    rules,
    attributes: values,
    bests,
    linked: () => linkedChallenge(host, values),
    namesDifficulty: () => host.hasAttribute('difficulty'),
    onRefusal: (message) => report('attribute', message),
  });
  const next: NextRun = new NextRun({
    rules,
    attributes,
    choices,
    ghostSource,
    plan: () => parts.planner?.next() ?? {},
  });
  const autosave = new Autosave({
    rules,
    session,
    saves,
    bests,
    next,
    keepsGhosts: 'ghost' in values,
    onSaved: (run, scope) => form.offer(run, scope),
    onDamage: (message) => report('save-damaged', message),
  });

  const progress = progressFor(saves);
  const prize = new Prize({
    attributes: values,
    progress,
    next,
    isOffered: () => fills('goal'),
  });
  const gate = new StartGate({
    ask: (waitUntil) => domEvents.ask({ settings: { ...next.settings }, waitUntil }),
    onChange: update,
  });

  // Picture and sound.
  const stage = new Stage(game.field, theme, game.framing);
  const effects = new Effects(stage, theme);
  const sound = new SoundBoard({
    game,
    attributes: values,
    isMuted: () => choices.muted,
    onFailure: (message) => report('sound', message),
  });
  const liveRegion = new LiveRegion(host);
  const visibility = new Visibility(host, { onPlayerAway: leave, onPageHide: () => saves.handOver(), onChange: wake });
  const isVisible = (): boolean => visibility.visible;
  const frameLoop: FrameLoop = new FrameLoop(host, {
    isVisible,
    frame: (ms, now) => playFrame(ms, now),
    onRunning: (running) => sound.output.expect(running),
  });
  const canvasSize: CanvasSize = new CanvasSize(host, {
    stage,
    isVisible,
    onResize: () => theme.refresh(),
    paint: () => viewDriver.paint(),
  });

  // The player's hands.
  const focus = new Focus(host, {
    onGain() {
      devices.gamepads.forgetHeld();
      // Another tab may have played on with the run that is paused here.
      if (session.screen === 'paused') void saves.refresh();
    },
    onLoss() {
      devices.releaseAll();
      session.pause();
    },
  });
  const hasFocus = (): boolean => focus.within;
  const fullScreen = new FullScreen(host, { attributes: values, onBrowserExit: () => session.pause() });
  const buttons: Buttons = new Buttons(text, (event) => router.clicked(event), isDisabled);
  const dialog = new Dialog(host, {
    text,
    buttons,
    hasFocus,
    onOpen: () => session.pause(),
    onClose: () => devices.keyboard.rebind(),
  });
  const menuAnimation = new MenuAnimation(host, {
    mayMove: () => !theme.calm && !form.disabled && !dialog.isOpen,
    hasFocus,
    onApproach: wake,
  });
  const commands: Commands = new Commands({
    session,
    autosave,
    next,
    gate,
    saves,
    dialog,
    lasting: game.lasting,
    isDisabled,
    focus: () => focus.take({ scroll: true }),
    isAttended: () => focus.within && visibility.visible,
  });
  const router: InputRouter = new InputRouter({
    host,
    game,
    session,
    commands,
    dialog,
    focus,
    fullScreen,
    stage,
    sound,
    steering: () => parts.steering,
    isDisabled,
    wake,
    update,
  });
  const devices: Devices = new Devices(host, {
    receiver: router,
    actions: rules.actions,
    keys: { page: () => values.keys, player: () => choices.keys, choose: (keys) => choices.choose({ keys }) },
  });
  const { input, keyboard } = devices;

  // The game, and the screens round it.
  const wording: ResultWording = new ResultWording({ game, text, bests, ghostSource, screens: () => parts.screens });
  const scoreboard = new Scoreboard({ text, wording, session, bests, autosave, ghostSource, attributes: values });
  const scene = { stage, theme, text, effects, pictures };
  const sharing = new Sharing(host, {
    attributes: values,
    scene,
    dialog,
    announce: (message) => liveRegion.announce(message),
    onAddress: () => attributeChanged(),
  });
  const controlHints = new ControlHints({ text, session, progress, controls, onChange: () => host.requestUpdate() });
  const parts: GameParts = game.createParts({
    scene,
    sound: soundFor(sound, choices),
    play: playFor(session, commands, router, replan),
    input: inputFor(input, session, wake),
    hud: hudFor({ buttons, controlHints, scoreboard, dialog, liveRegion, update }),
    progress,
    page: pageFor(host, attributes, report),
  });
  const settings = new SettingsPanel({
    text,
    buttons,
    dialog,
    choices,
    session,
    keyboard,
    input,
    hasCues: game.cues,
    resetProgress,
  });
  const corner = new CornerButtons({ buttons, session, commands, choices, fullScreen, settings, dialog, canvasSize });
  const panels: Panels = new Panels({
    corner,
    game,
    session,
    commands,
    autosave,
    text,
    buttons,
    pictures,
    scoreboard,
    wording,
    prize,
    sharing,
    dialog,
    exit,
    screens: parts.screens,
    attributes: values,
    controls,
    offersExit: () => values.exit || fullScreen.active,
  });

  const display = new Display({
    attributes: values,
    scene,
    session,
    input,
    receiver: router,
    canvasSize,
    gate,
    screens: parts.screens,
    dialog,
    controlHints,
    panels,
    corner,
    scoreboard,
    liveRegion,
    fills,
    update,
  });
  const viewDriver = new ViewDriver({ session, stage, effects, parts });
  const playFrame = createFrameStep({
    session,
    devices,
    focus,
    steering: parts.steering,
    menuAnimation,
    viewDriver,
    canvasSize,
  });

  // Who hears the session, in this order. The page comes last, since it may do anything in return.
  const announcements = new Announcements({ text, wording, autosave, sound, liveRegion, isVisible });
  const domEvents = new DomEvents(host, { game, internals, bestFor: (run) => bests.scoreFor(run.settings) });
  const listeners: SessionListener[] = [
    devices,
    fullScreen,
    viewDriver,
    autosave,
    prize,
    gate,
    sharing,
    announcements,
    display,
    domEvents,
  ];

  function fills(slot: string): boolean {
    return !!host.querySelector(`:scope > [slot=${slot}]`);
  }

  function onEvent(event: SessionEvent): void {
    for (const listener of listeners) listener.onEvent(event);
  }

  function report(code: ErrorCode, message: string): void {
    domEvents.report(code, message);
  }

  function controls(): ControlsInHand {
    return { controls: router.controls, device: input.device, keys: keyboard.map, layout: keyboard.layout };
  }

  function wake(): void {
    frameLoop.wake();
  }

  function update(): void {
    host.requestUpdate();
    frameLoop.wake();
  }

  function repaint(): void {
    stage.forgetAll();
    update();
  }

  function replan(): void {
    commands.replan();
    form.publish();
    update();
  }

  /** Nobody can play what nobody sees. */
  function leave(): void {
    if (!visibility.visible) session.showResultNow();
    session.pause();
  }

  function exit(): void {
    fullScreen.exit();
    commands.saveForLater();
    focus.take();
    menuAnimation.stop();
    domEvents.emit('game-exit');
  }

  function resetProgress(): void {
    commands.discardRun();
    void autosave.erase({ keepChoices: true });
  }

  function attributeChanged(name?: string): void {
    if (!frameLoop.connected) return;
    if (name === 'lang' || name === 'strings') text.refresh();
    if (name === 'theme') theme.refresh();
    if (name === 'autofocus') focus.autofocus();
    parts.planner?.refresh?.();
    void saves.load();
    pictures.refresh(host.ownerDocument);
    ghostSource.refresh();
    if (form.disabled) {
      session.pause();
      // None of its buttons would lead out.
      fullScreen.release();
    }
    focus.setDisabled(form.disabled);
    replan();
  }

  const lifetime: ReactiveController = {
    hostConnected: () => attributeChanged(),
    hostDisconnected: () => sound.output.close(),
  };
  const controllers = [
    attributes,
    text,
    theme,
    form,
    saveEvent,
    canvasSize,
    new OnScreenKeyboard(host),
    devices,
    focus,
    fullScreen,
    dialog,
    menuAnimation,
    sharing,
    frameLoop,
    // Leaving pauses, and the page may answer that by moving the element again, so all else must have let go by then.
    visibility,
    lifetime,
  ];
  return {
    controllers,
    session,
    commands,
    autosave,
    next,
    saves,
    form,
    attributeChanged,
    replan,
    render: () => display.render(),
  };
}
