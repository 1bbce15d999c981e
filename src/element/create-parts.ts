import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import { Effects } from '../render/effects.js';
import { Stage } from '../render/stage.js';
import { indexedRecords } from '../saves/database.js';
import { Saves } from '../saves/saves.js';
import type { Listener, News } from '../session/events.js';
import { Session } from '../session/session.js';
import { Attributes } from '../ui/attributes.js';
import { LiveRegion } from '../ui/live-region.js';
import { english } from '../ui/strings.js';
import { TextController } from '../ui/text.js';
import { ThemeController } from '../ui/theme.js';
import { Buttons } from '../ui/widgets.js';
import { Announcer } from './page/announcements.js';
import { Attract } from './canvas/menu-animation.js';
import { Bests } from '../run/bests.js';
import { Choices } from '../run/player-choices.js';
import { Clock } from './canvas/frame-loop.js';
import { Coach } from './input/control-hints.js';
import { Commands } from '../run/commands.js';
import { handsFor, hudFor, pageFor, playFor, progressFor, speakerFor } from './create-context.js';
import { Devices } from './input/devices.js';
import { Dialog } from './screens/dialog.js';
import type { ErrorCode } from './events.js';
import { Focus } from './input/focus.js';
import { Form } from './page/form.js';
import { createFrameStep } from './canvas/frame-step.js';
import { FullScreen } from './page/full-screen.js';
import type { Game, GameParts } from './game.js';
import { Gate } from '../run/start-gate.js';
import { Herald } from './page/dom-events.js';
import { Intents } from './input/input-router.js';
import { Keeper } from '../run/autosave.js';
import { NextRun } from '../run/next-run.js';
import { OnScreenKeyboard } from './input/on-screen-keyboard.js';
import { Pictures } from './canvas/pictures.js';
import { Presence } from './canvas/visibility.js';
import { Prize } from '../run/prize.js';
import { Projector } from './canvas/view-driver.js';
import type { SharedAttributes } from './attribute-readers.js';
import { ResultWording } from './result-wording.js';
import { Rival } from '../run/ghost-source.js';
import { SaveNotices } from './page/save-event.js';
import { Corner } from './screens/corner-buttons.js';
import { Display } from './screens/display.js';
import type { ControlsInHand } from './screens/hints.js';
import { Panels } from './screens/panels.js';
import { Scoreboard } from './screens/scoreboard.js';
import { SettingsPanel } from './screens/settings.js';
import { SoundBoard } from './canvas/sounds.js';
import { linkedChallenge, Sharer } from './page/sharing.js';
import { Surface } from './canvas/canvas-size.js';

/** What the element's own members need of its cabinet. No part is ever handed this. */
export interface Cabinet {
  /** In the order in which they connect. */
  controllers: ReactiveController[];
  session: Session;
  commands: Commands;
  keeper: Keeper;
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
export function assembleCabinet(host: ReactiveElement, game: Game): Cabinet {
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
  const notices = new SaveNotices(host, () => herald.emit('game-save'));
  const saves: Saves = new Saves({
    game: rules.game,
    records: indexedRecords,
    saveKey: () => values.saveKey,
    mayStore: () => values.storage !== 'none',
    onLeave: () => commands.setAside(),
    onSync(written) {
      keeper.reviewBest();
      if (session.screen !== 'playing') replan();
      notices.add(written);
    },
    report,
  });
  const bests = new Bests(game, saves);
  const choices = new Choices(saves, values, replan);

  // The run.
  const session: Session = new Session({
    rules,
    reflex: game.reflex,
    ready: game.ready,
    goalFor: (run) => (bests.counts(run) ? values.goal : null),
    say: hear,
  });
  const rival = new Rival({
    rules,
    attributes: values,
    bests,
    linked: () => linkedChallenge(host, values),
    namesDifficulty: () => host.hasAttribute('difficulty'),
    onRefusal: (message) => report('attribute', message),
  });
  const next: NextRun = new NextRun({ rules, attributes, choices, rival, plan: () => parts.planner?.next() ?? {} });
  const keeper = new Keeper({
    rules,
    session,
    saves,
    bests,
    next,
    keepsGhosts: 'ghost' in values,
    onKept: (run, scope) => form.offer(run, scope),
    onDamage: (message) => report('save-damaged', message),
  });

  const progress = progressFor(saves);
  const prize = new Prize({
    attributes: values,
    progress,
    next,
    isOffered: () => fills('goal'),
  });
  const gate = new Gate({
    ask: (waitUntil) => herald.ask({ settings: { ...next.settings }, waitUntil }),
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
  const presence = new Presence(host, { onLeave: leave, onPageHide: () => saves.handOver(), onChange: wake });
  const isVisible = (): boolean => presence.visible;
  const clock: Clock = new Clock(host, {
    isVisible,
    frame: (ms, now) => playFrame(ms, now),
    onRunning: (running) => sound.output.expect(running),
  });
  const surface: Surface = new Surface(host, {
    stage,
    isVisible,
    onResize: () => theme.refresh(),
    paint: () => projector.paint(),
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
  const buttons: Buttons = new Buttons(text, (event) => intents.clicked(event), isDisabled);
  const dialog = new Dialog(host, {
    text,
    buttons,
    hasFocus,
    onOpen: () => session.pause(),
    onClose: () => devices.keyboard.rebind(),
  });
  const attract = new Attract(host, {
    mayMove: () => !theme.calm && !form.disabled && !dialog.isOpen,
    hasFocus,
    onApproach: wake,
  });
  const commands: Commands = new Commands({
    session,
    keeper,
    next,
    gate,
    saves,
    dialog,
    lasting: game.lasting,
    isDisabled,
    focus: () => focus.take({ scroll: true }),
    isAttended: () => focus.within && presence.visible,
  });
  const intents: Intents = new Intents({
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
    receiver: intents,
    actions: rules.actions,
    keys: { page: () => values.keys, player: () => choices.keys, choose: (keys) => choices.choose({ keys }) },
  });
  const { input, keyboard } = devices;

  // The game, and the screens round it.
  const wording: ResultWording = new ResultWording({ game, text, bests, rival, screens: () => parts.screens });
  const scoreboard = new Scoreboard({ text, wording, session, bests, keeper, rival, attributes: values });
  const scene = { stage, theme, text, effects, pictures };
  const sharer = new Sharer(host, {
    attributes: values,
    scene,
    dialog,
    announce: (message) => liveRegion.announce(message),
    onAddress: () => attributeChanged(),
  });
  const coach = new Coach({ text, session, progress, controls, onChange: () => host.requestUpdate() });
  const parts: GameParts = game.createParts({
    scene,
    sound: speakerFor(sound, choices),
    play: playFor(session, commands, intents, replan),
    input: handsFor(input, session, wake),
    hud: hudFor({ buttons, coach, scoreboard, dialog, liveRegion, update }),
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
  const corner = new Corner({ buttons, session, commands, choices, fullScreen, settings, dialog, surface });
  const panels: Panels = new Panels({
    corner,
    game,
    session,
    commands,
    keeper,
    text,
    buttons,
    pictures,
    scoreboard,
    wording,
    prize,
    sharer,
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
    receiver: intents,
    surface,
    gate,
    screens: parts.screens,
    dialog,
    coach,
    panels,
    corner,
    scoreboard,
    liveRegion,
    fills,
    update,
  });
  const projector = new Projector({ session, stage, effects, parts });
  const playFrame = createFrameStep({ session, devices, focus, steering: parts.steering, attract, projector, surface });

  // Who hears the session, in this order. The page comes last, since it may do anything in return.
  const announcer = new Announcer({ text, wording, keeper, sound, liveRegion, isVisible });
  const herald = new Herald(host, { game, internals, bestFor: (run) => bests.scoreFor(run.settings) });
  const listeners: Listener[] = [
    devices,
    fullScreen,
    projector,
    keeper,
    prize,
    gate,
    sharer,
    announcer,
    display,
    herald,
  ];

  function fills(slot: string): boolean {
    return !!host.querySelector(`:scope > [slot=${slot}]`);
  }

  function hear(news: News): void {
    for (const listener of listeners) listener.hear(news);
  }

  function report(code: ErrorCode, message: string): void {
    herald.report(code, message);
  }

  function controls(): ControlsInHand {
    return { controls: intents.controls, device: input.device, keys: keyboard.map, layout: keyboard.layout };
  }

  function wake(): void {
    clock.wake();
  }

  function update(): void {
    host.requestUpdate();
    clock.wake();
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
    if (!presence.visible) session.endBeat();
    session.pause();
  }

  function exit(): void {
    fullScreen.leave();
    commands.park();
    focus.take();
    attract.still();
    herald.emit('game-exit');
  }

  function resetProgress(): void {
    commands.reset();
    void keeper.erase({ keepChoices: true });
  }

  function attributeChanged(name?: string): void {
    if (!clock.connected) return;
    if (name === 'lang' || name === 'strings') text.refresh();
    if (name === 'theme') theme.refresh();
    if (name === 'autofocus') focus.autofocus();
    parts.planner?.refresh?.();
    void saves.load();
    pictures.refresh(host.ownerDocument);
    rival.refresh();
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
    notices,
    surface,
    new OnScreenKeyboard(host),
    devices,
    focus,
    fullScreen,
    dialog,
    attract,
    sharer,
    clock,
    // Leaving pauses, and the page may answer that by moving the element again, so all else must have let go by then.
    presence,
    lifetime,
  ];
  return {
    controllers,
    session,
    commands,
    keeper,
    next,
    saves,
    form,
    attributeChanged,
    replan,
    render: () => display.render(),
  };
}
