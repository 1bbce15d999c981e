import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { Attributes } from '../ui/attributes.js';
import { holdsFocus } from '../ui/controller.js';
import type { Strings } from '../ui/strings.js';
import { TextController } from '../ui/text.js';
import { ThemeController } from '../ui/theme.js';
import type { Outlet } from './entry-flow.js';
import { Feed } from './board-poller.js';
import { hasFields } from './fields.js';
import { gameAround, isTimed, type Game } from './game.js';
import { Link } from './game-link.js';
import { Overlay } from './overlay.js';
import { Screen } from './board-card.js';
import { strings } from './strings.js';
import { formatTime } from './views/wording.js';

const TAG = 'arcade-leaderboard';

interface Values {
  for: string;
  src: string;
  limit: number;
  token: string;
  storage: string;
  editable: boolean;
  theme: NonNullable<Game['theme']>;
  strings: string | Strings;
}

export interface Parts {
  /** In the order in which they connect. */
  controllers: ReactiveController[];
  render(): TemplateResult;
}

/** Makes one leaderboard's parts, and says who hears what. */
export function assemble(host: ReactiveElement): Parts {
  const update = (): void => host.requestUpdate();
  const warn = (message: string): void => console.warn(`<${TAG}> ${message}`);
  const isInside = (): boolean => !!link.desk?.game && gameAround(host) === link.desk.game;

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
      isTimed(feed.listing?.game ?? link.desk?.game?.localName) ? formatTime(score, text) : text.number(score),
    onChange: update,
    onRefusal: warn,
  });
  const theme = new ThemeController(host, {
    target: '.frame',
    wanted: () => (values.theme === 'auto' ? (link.desk?.game?.theme ?? 'auto') : values.theme),
    onChange: update,
  });
  const overlay = new Overlay(host);
  const feed: Feed = new Feed(host, {
    read(period) {
      link.refresh();
      return link.desk!.board.read(values.limit, period).finally(restyle);
    },
    onVisibility() {
      restyle();
      overlay.closeIfHidden();
      link.desk?.update();
    },
    warn,
  });
  const outlet: Outlet = {
    text,
    attributes: values,
    isInside,
    hasFields: () => hasFields(host),
    isSeen: () => holdsFocus(host) || overlay.shows('.personal'),
    popUp: () => void overlay.open().then(() => host.shadowRoot!.querySelector('input')?.focus()),
    popDown: () => overlay.close(),
    flash: () => void overlay.flash(),
    update,
    reload: () => feed.choose(),
    announce: (detail) =>
      host.dispatchEvent(new CustomEvent('leaderboard-entry', { detail, bubbles: true, composed: true })),
    warn,
  };
  const link: Link = new Link(host, { attributes: values, outlet, onChange: () => feed.reset() });
  const isOnPanel = (): boolean => isInside() && !overlay.isOpen;
  const isFront = (): boolean => link.desk?.front === outlet;
  const screen = new Screen(host, { text, attributes: values, link, feed, overlay, isOnPanel, isFront });

  /** In a slot that is not on show an element has no styles to read, and its game's theme may come late. */
  function restyle(): void {
    if (theme.connected && host.getClientRects().length) theme.refresh();
  }

  function attributeChanged(name: string): void {
    if (name === 'strings') return text.refresh();
    if (name === 'theme') return restyle();
    link.refresh();
    void feed.load();
  }

  function render(): TemplateResult {
    const looks = `${theme.name} ${isOnPanel() ? 'inside' : ''}`;
    return html`<div class="frame ${looks}" lang=${text.lang} dir=${text.direction}>${screen.render()}</div>
      <div class="probes" aria-hidden="true"></div>`;
  }

  return { controllers: [attributes, text, overlay, feed, link, theme, screen], render };
}
