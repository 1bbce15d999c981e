import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import { RunLifecycle } from '../run/lifecycle.js';
import type { ElementStatus } from '../run/types.js';
import { indexedRecords } from '../saves/database.js';
import { Attributes } from '../ui/attributes.js';
import { english } from '../ui/strings.js';
import { TextController } from '../ui/text.js';
import type { SharedAttributes } from './attribute-readers.js';
import { createCanvasGroup, type CanvasGroup } from './canvas/index.js';
import { createGameContext } from './create-game-context.js';
import type { Game, GameParts } from './game.js';
import type { GroupOptions } from './group.js';
import { createInputGroup, type InputGroup } from './input/index.js';
import { challengeIn } from './page/challenge-link.js';
import { DomEvents } from './page/dom-events.js';
import type { Form } from './page/form.js';
import { createPageGroup, type PageGroup } from './page/index.js';
import { ResultWording } from './result-wording.js';
import { createScreensGroup, type ScreensGroup } from './screens/index.js';
import { StartUp } from './start-up.js';
import { Wardrobe } from './wardrobe.js';

/** What the element's public members need. No part is ever handed this. */
export interface ElementParts {
  /** In the order in which they connect. */
  controllers: ReactiveController[];
  lifecycle: RunLifecycle;
  form: Form;
  startUp: StartUp;
  /** Has every part follow an attribute that has changed. `name` is that of its property. */
  attributeChanged(name: string): void;
  keepResult(): void;
  showOverSlot(heading: string): void;
  render(): TemplateResult;
}

/** Makes one element's parts: the life of its runs, the four groups round it, and last the game's own. */
export function createParts(host: ReactiveElement, game: Game, renderNow: () => void): ElementParts {
  const internals = host.attachInternals();
  const events: DomEvents = new DomEvents(host, game.rules.game, internals, (feat) => wording.feat(feat));
  const attributes = new Attributes<SharedAttributes>(host, {
    onChange: attributeChanged,
    onRefusal: ({ code, message }) => events.report(code === 'level' ? code : 'attribute', message),
  });
  const text = new TextController(host, {
    tag: game.rules.game,
    english: { ...english, ...game.strings },
    wording: () => attributes.values.strings,
    formatScore: game.scoring?.format,
    onChange: () => canvas.repaint(),
    onRefusal: (message) => events.report('attribute', message),
  });
  const status: ElementStatus = {
    isDisabled: () => page.form.disabled,
    isVisible: () => canvas.visibility.visible,
    hasFocus: () => input.focus.within,
    hasDialog: () => screens.dialog.isOpen,
  };

  const lifecycle: RunLifecycle = new RunLifecycle({
    game,
    attributes,
    status,
    records: indexedRecords,
    page: events,
    linkedChallenge: () =>
      attributes.values.share && !attributes.values.kiosk ? challengeIn(host.ownerDocument.URL) : '',
    namesDifficulty: () => host.hasAttribute('difficulty'),
    plan: () => gameParts.planner?.next(lifecycle.daily.isPicked) ?? {},
    offer: () => gameParts.planner?.offer?.(),
    hasDaily: () => gameParts.planner?.hasDaily?.(),
    takeFocus: () => input.focus.take({ scroll: true }),
    show(event) {
      // Time passes on every frame, and only the save has a use for that.
      if (event.type !== 'time') for (const group of groups) group.onEvent(event);
    },
  });

  const shared: GroupOptions = { game, gameParts: () => gameParts, attributes, text, lifecycle, status };
  const wording: ResultWording = new ResultWording(shared);
  const wardrobe = new Wardrobe({
    game,
    attributes: attributes.values,
    feats: lifecycle.feats,
    choices: lifecycle.choices,
  });
  const canvas: CanvasGroup = createCanvasGroup(host, {
    ...shared,
    events,
    wardrobe,
    readInput: (ms) => input.read(ms),
  });
  const page: PageGroup = createPageGroup(host, { ...shared, internals, events, wording, scene: canvas.scene });
  const input: InputGroup = createInputGroup(host, {
    ...shared,
    canvas,
    page,
    dialog: () => screens.dialog,
    exit: () => screens.exitIfOffered(),
  });
  const screens: ScreensGroup = createScreensGroup(host, { ...shared, events, wording, wardrobe, canvas, page, input });
  const gameParts: GameParts = game.createParts(
    createGameContext(host, { attributes, lifecycle, events, canvas, page, input, screens }),
  );

  // The canvas comes last. Its disconnecting pauses the run, and the page may answer that by moving the element again,
  // so all else must have let go by then.
  const groups = [input, page, screens, canvas];

  const startUp = new StartUp(host, startSteps());

  function* startSteps(): Generator<void> {
    canvas.readTheme();
    yield;
    screens.fill();
    renderNow();
    yield;
    yield* canvas.paintFirstPicture();
    screens.reveal();
    yield* canvas.prepareForPlay();
  }

  function attributeChanged(name?: string): void {
    if (!canvas.visibility.connected) return;
    if (name === 'lang' || name === 'strings') text.refresh();
    if (name === 'autofocus' || name === 'kiosk') input.focus.autofocus();
    gameParts.planner?.refresh?.();
    canvas.followAttributes(name);
    lifecycle.followAttributes();
    // A disabled game has no button that would lead out of full screen.
    if (status.isDisabled()) page.fullScreen.release();
    input.focus.setDisabled(status.isDisabled());
  }

  return {
    controllers: [
      attributes,
      text,
      startUp,
      ...groups.flatMap(({ controllers }) => controllers),
      { hostConnected: () => attributeChanged() },
    ],
    lifecycle,
    form: page.form,
    startUp,
    attributeChanged,
    keepResult: input.keepResult,
    showOverSlot: screens.showOverSlot,
    render: screens.render,
  };
}
