import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { FetchScript } from '../loader/scripts.js';
import { Attributes } from '../ui/attributes.js';
import { ICONS } from '../ui/icons.js';
import { TextController } from '../ui/text.js';
import { ThemeController } from '../ui/theme.js';
import { Buttons } from '../ui/widgets.js';
import type { PickerAttributes } from './attributes.js';
import { Choice } from './choice.js';
import { DoubleTaps } from './double-taps.js';
import { Lineup } from './lineup.js';
import { Navigation } from './navigation.js';
import { PALETTE } from './palette.js';
import { Posters } from './posters.js';
import { Standings } from './standings.js';
import { strings } from './strings.js';
import { renderTile, titleOf } from './tile.js';

const TAG = 'arcade-picker';

export interface Parts {
  /** In the order in which they connect. */
  controllers: ReactiveController[];
  render(): TemplateResult;
}

/** Makes one picker's parts, and connects them. */
export function createParts(host: ReactiveElement, load: FetchScript): Parts {
  const update = (): void => host.requestUpdate();
  const attributes = new Attributes<PickerAttributes>(host, {
    onChange: attributeChanged,
    onRefusal: ({ message }) => report(message),
  });
  const { values } = attributes;
  const text = new TextController(host, {
    tag: TAG,
    english: strings,
    wording: () => values.strings,
    onChange() {
      choice.follow(lineup.games);
      update();
    },
    onRefusal: report,
  });
  const theme = new ThemeController(host, {
    palette: PALETTE,
    target: '.frame',
    wanted: () => values.theme,
    onChange: update,
  });
  const lineup: Lineup = new Lineup(host, {
    attributes,
    onChange() {
      choice.follow(lineup.games);
      void standings.refresh();
      update();
    },
  });
  const standings = new Standings(host, lineup);
  const posters = new Posters(host, { lineup, theme });
  const choice: Choice = new Choice(host, {
    load,
    tileOf: (game) => host.shadowRoot!.querySelectorAll<HTMLElement>('.tile')[Math.max(0, lineup.games.indexOf(game))],
    onReturn: () => void standings.refresh(),
  });
  const navigation = new Navigation(host, choice);
  const buttons = new Buttons(text);

  function report(message: string): void {
    const detail = { game: TAG, code: 'attribute', message };
    console.warn(`<${TAG}> ${message}`);
    queueMicrotask(() => host.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true })));
  }

  function attributeChanged(name: string): void {
    if (name === 'strings') text.refresh();
    if (name === 'theme') theme.refresh();
    lineup.refresh();
  }

  /** The games that are not on show wait in a hidden slot, where the page's styles for them can still be read. */
  function assignSlots(): void {
    const [shown, waiting] = host.shadowRoot!.querySelectorAll('slot');
    const onShow = choice.stage === 'game' ? [choice.game!] : [];
    shown.assign(...onShow);
    waiting.assign(...lineup.games.filter((game) => !onShow.includes(game)));
  }

  function renderBar(): TemplateResult {
    const { game } = choice;
    if (game) {
      const content = html`<span class="label">${text.get('back')}</span>`;
      const back = buttons.button({
        text: 'back',
        content,
        icon: ICONS.left,
        part: 'back',
        look: 'back',
        act: () => choice.back(),
      });
      return html`${back}<p id="heading" part="title" dir="auto">${titleOf(game)}</p>`;
    }
    const logo = posters.pictureOf(host, 'logo');
    return html`${logo ? html`<img part="logo" src=${logo.src} alt="" />` : nothing}
      <p id="heading" part="title" dir="auto">${values.heading || text.get('title')}</p>`;
  }

  function renderNotice(): unknown {
    const { stage, game } = choice;
    if (stage === 'loading') return html`<p class="wait"><i></i>${text.get('loading')}</p>`;
    if (stage !== 'failed') return nothing;
    const act = (): unknown => choice.pick(game!);
    return html`<p>${text.get('failed')}</p>${buttons.button({ text: 'retry', icon: ICONS.again, part: 'retry', look: 'primary', act })}`;
  }

  function render(): TemplateResult {
    const tiles = lineup.games.map((game) =>
      renderTile({
        game,
        text,
        standing: standings.of(game),
        logo: posters.pictureOf(game, 'logo'),
        pick: () => void choice.pick(game),
      }),
    );
    const looks = `${theme.name} shows-${choice.stage} ${navigation.byGamepad ? 'gamepad' : ''}`;
    return html`<div class="box"><div class="fit">
      <div class="frame ${looks}" part="frame" lang=${text.lang} dir=${text.direction} role="group" aria-labelledby="heading">
        <div class="bar" part="bar">${renderBar()}</div>
        <div class="body">
          <div class="tiles">${tiles}</div>
          <div class="notice" part="notice" role="status">${renderNotice()}</div>
          <slot></slot><slot hidden></slot>
        </div>
      </div></div></div>
      <div class="probes" aria-hidden="true"><b class="probe"></b></div>`;
  }

  return {
    controllers: [
      attributes,
      text,
      theme,
      standings,
      choice,
      lineup,
      navigation,
      new DoubleTaps(host, choice),
      { hostUpdated: assignSlots },
      posters,
    ],
    render,
  };
}
