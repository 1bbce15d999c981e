import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { Attributes } from '../ui/attributes.js';
import { holdsFocus } from '../ui/controller.js';
import type { Strings } from '../ui/strings.js';
import { TextController } from '../ui/text.js';
import { ThemeController } from '../ui/theme.js';
import { formatTime } from '../ui/time.js';
import { WakeLock } from '../ui/wake-lock.js';
import type { BoardDisplay } from './board-display.js';
import { BoardPoller } from './board-poller.js';
import { hasFields, resetFields } from './slotted-fields.js';
import { gameAround, isTimed, type Game } from './game.js';
import { GameConnection } from './game-connection.js';
import { GamepadForm } from './gamepad/gamepad-form.js';
import { Overlay } from './overlay.js';
import { BoardCard } from './board-card.js';
import { strings } from './strings.js';

const TAG = 'arcade-leaderboard';

interface Values {
  for: string;
  src: string;
  limit: number;
  token: string;
  storage: string;
  editable: boolean;
  nameOnly: boolean;
  kiosk: boolean;
  theme: NonNullable<Game['theme']>;
  strings: string | Strings;
}

export interface Parts {
  /** In the order in which they connect. */
  controllers: ReactiveController[];
  render(): TemplateResult;
}

/** Makes one leaderboard's parts, and connects them. */
export function createParts(host: ReactiveElement): Parts {
  const update = (): void => host.requestUpdate();
  const warn = (message: string): void => console.warn(`<${TAG}> ${message}`);
  const isInside = (): boolean => !!connection.flow?.game && gameAround(host) === connection.flow.game;

  const attributes = new Attributes<Values>(host, {
    onChange: attributeChanged,
    onRefusal: ({ message }) => warn(message),
  });
  const { values } = attributes;
  const text: TextController = new TextController(host, {
    tag: TAG,
    english: strings,
    wording: () => values.strings,
    formatScore: (score) =>
      isTimed(poller.listing?.game ?? connection.flow?.game?.localName) ? formatTime(score, text) : text.number(score),
    onChange: update,
    onRefusal: warn,
  });
  const theme = new ThemeController(host, {
    target: '.frame',
    wanted: () => (values.theme === 'auto' ? (connection.flow?.game?.theme ?? 'auto') : values.theme),
    onChange: update,
  });
  const overlay = new Overlay(host);
  const gamepad = new GamepadForm(host, { text, overlay });
  const wakeLock = new WakeLock(host, () => values.kiosk);
  const poller: BoardPoller = new BoardPoller(host, {
    read(choice) {
      connection.refresh();
      return connection.flow!.board.read(values.limit, choice).finally(restyle);
    },
    onVisibility() {
      restyle();
      overlay.closeIfHidden();
      connection.flow?.update();
    },
    warn,
  });
  const display: BoardDisplay = {
    text,
    attributes: values,
    isInside,
    hasFields: () => hasFields(host),
    isSeen: () => holdsFocus(host) || overlay.shows('.personal'),
    popUp: (byGamepad) => void overlay.open().then(() => (byGamepad ? gamepad.use() : display.focusForm())),
    focusForm: () => host.shadowRoot!.querySelector('input')?.focus(),
    popDown: () => overlay.close(),
    flash: () => void overlay.flash(),
    clear() {
      overlay.clear();
      poller.forgetPlayer();
      resetFields(host);
    },
    update,
    reload: (toPresent) => (toPresent ? poller.choose() : void poller.load()),
    announce: (detail) =>
      host.dispatchEvent(new CustomEvent('leaderboard-entry', { detail, bubbles: true, composed: true })),
    warn,
  };
  const connection: GameConnection = new GameConnection(host, {
    attributes: values,
    display,
    onChange: () => poller.reset(),
  });
  const isOnPanel = (): boolean => isInside() && !overlay.isOpen;
  const isFront = (): boolean => connection.flow?.front === display;
  const card = new BoardCard(host, {
    text,
    attributes: values,
    connection,
    poller,
    overlay,
    gamepad,
    isOnPanel,
    isFront,
  });

  /** In a slot that is not on show an element has no styles to read, and its game's theme may come late. */
  function restyle(): void {
    if (theme.connected && host.getClientRects().length) theme.refresh();
  }

  function attributeChanged(name: string): void {
    if (name === 'strings') return text.refresh();
    if (name === 'theme') return restyle();
    connection.refresh();
    void poller.load();
  }

  function render(): TemplateResult {
    const looks = `${theme.name} ${isOnPanel() ? 'inside' : ''} ${gamepad.isInUse ? 'by-gamepad' : ''}`;
    return html`<div class="frame ${looks}" lang=${text.lang} dir=${text.direction}>${card.render()}</div>
      <div class="probes" aria-hidden="true"></div>`;
  }

  return { controllers: [attributes, text, overlay, poller, connection, theme, card, gamepad, wakeLock], render };
}
