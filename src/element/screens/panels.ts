import { html, type TemplateResult } from 'lit';
import type { Run } from '../../engine/run.js';
import type { Session } from '../../session/session.js';
import { ICONS } from '../../ui/icons.js';
import { english } from '../../ui/strings.js';
import type { Text } from '../../ui/text.js';
import { card, type Button, type Buttons } from '../../ui/widgets.js';
import type { Commands } from '../../run/commands.js';
import type { Dialog } from './dialog.js';
import type { Game, Panel, Screens } from '../game.js';
import type { Autosave } from '../../run/autosave.js';
import type { Pictures } from '../canvas/pictures.js';
import type { Prize } from '../../run/prize.js';
import type { SharedAttributes } from '../attribute-readers.js';
import type { ResultWording } from '../result-wording.js';
import type { Sharing } from '../page/sharing.js';
import type { CornerButtons } from './corner-buttons.js';
import { pictureBox } from './picture-box.js';
import { headline } from './headline.js';
import { renderHints, type ControlsInHand } from './hints.js';
import { renderReplayBar } from './replay-bar.js';
import type { Scoreboard } from './scoreboard.js';

export interface PanelsOptions {
  game: Pick<Game, 'strings'>;
  screens?: Screens;
  attributes: Readonly<Pick<SharedAttributes, 'heading'>>;
  session: Session;
  commands: Commands;
  autosave: Pick<Autosave, 'hasSavedRun'>;
  text: Text;
  buttons: Buttons;
  pictures: Pictures;
  corner: Pick<CornerButtons, 'onPausePanel'>;
  scoreboard: Scoreboard;
  wording: ResultWording;
  controls(): ControlsInHand;
  sharing: Pick<Sharing, 'isOffered' | 'copied' | 'share'>;
  prize: Pick<Prize, 'isWon'>;
  dialog: Pick<Dialog, 'open'>;
  offersExit(): boolean;
  exit(): void;
}

/** What lies over the scene on each screen. */
export class Panels {
  readonly #options: PanelsOptions;

  constructor(options: PanelsOptions) {
    this.#options = options;
  }

  render(): unknown {
    const { session, text, screens } = this.#options;
    switch (session.screen) {
      case 'menu':
        return this.#menu(screens?.panel?.('menu'));
      case 'ready':
        return this.#ready();
      case 'playing':
        return session.countdown ? html`<p class="outlined count">${text.number(session.countdown)}</p>` : '';
      case 'paused':
        return this.#paused(screens?.panel?.('paused'));
      case 'over':
        return session.awaitsResult ? '' : this.#over(screens?.panel?.('over'));
      case 'watching':
        return '';
    }
  }

  /** It lies in the top bar, where it hides nothing of the replay. */
  replayBar(): unknown {
    const { text, buttons, session, commands } = this.#options;
    if (!session.watcher) return '';
    return renderReplayBar({
      text,
      buttons,
      watcher: session.watcher,
      togglePause: () => commands.togglePause(),
      close: () => session.closeReplay(),
    });
  }

  #menu(own: Panel = {}): TemplateResult {
    const { text, attributes, pictures, game, autosave } = this.#options;
    const title = attributes.heading || text.get('title');
    const logo = pictures.get('logo');
    if (logo) logo.alt = title;
    const play = autosave.hasSavedRun
      ? this.#playButton('resume', ICONS.play)
      : this.#playButton('play', ICONS.play, own);
    return html`<div class="sheet" part="panel">
      <div class="title" part="title"><slot name="logo">${logo ? pictureBox(logo) : headline(title, game.strings.title)}</slot></div>
      <div class="row">${play}${own.buttons}${this.#prizeButton()}${this.#exitButton()}</div>
      ${this.#hints()}
    </div>`;
  }

  #ready(): TemplateResult {
    return html`<div class="sheet" part="panel">
      <div class="title">${headline(this.#options.text.get('ready'), english.ready)}</div>
      ${this.#hints()}
    </div>`;
  }

  #paused(own: Panel = {}): TemplateResult {
    const { text, buttons, commands, corner } = this.#options;
    const act = (): void => commands.resume();
    const resume = buttons.button({ text: 'resume', icon: ICONS.play, part: 'resume', look: 'primary', act });
    return card(text.get('paused'), [this.#buttonRow(resume, own.buttons), corner.onPausePanel(), this.#hints()]);
  }

  #over(own: Panel = {}): TemplateResult {
    const { session, buttons, scoreboard, wording } = this.#options;
    const run = session.run!;
    const outcome = wording.challengeOutcome(run);
    const watch = buttons.round('watch', ICONS.watch, () => session.watch(run.replay()));
    return card(
      wording.heading(run),
      html`${outcome && html`<p class="standing">${outcome}</p>`}
        <div class="row figures">${own.figures}${scoreboard.result()}</div>
        ${session.reachedGoal ? html`<slot name="goal"></slot>` : ''}<slot name="over"></slot>
        ${this.#buttonRow(this.#playButton('again', ICONS.again, own), [own.buttons, this.#shareButton(run), watch])}`,
    );
  }

  #hints(): TemplateResult {
    const { text, controls, pictures } = this.#options;
    return renderHints(text, controls(), pictures.get('help'));
  }

  /** The main button of a panel, and beside or below it the others. */
  #buttonRow(main: TemplateResult, others: unknown): TemplateResult {
    const { buttons, commands } = this.#options;
    const menu = buttons.round('menu', ICONS.menu, () => commands.returnToMenu());
    return html`<div class="row actions">${main}<span class="row">${others}${this.#prizeButton()}${menu}${this.#exitButton()}</span></div>`;
  }

  #playButton(text: string, icon: string, { playLabel }: Panel = {}): TemplateResult {
    const { commands } = this.#options;
    return this.#pictured('play', {
      text,
      content: playLabel,
      icon: playLabel ? ICONS.play : icon,
      part: 'play',
      look: 'primary',
      disabled: !commands.canStart,
      act: () => commands.start(),
    });
  }

  #shareButton(run: Run): unknown {
    const { sharing, buttons, text } = this.#options;
    if (!sharing.isOffered) return '';
    const [icon, content] = sharing.copied ? [ICONS.done, text.get('copied')] : [ICONS.share];
    return buttons.button({ text: 'share', icon, content, part: 'share', act: () => void sharing.share(run) });
  }

  /** Leads back to the `goal` slot from wherever it is not on show. */
  #prizeButton(): unknown {
    const { session, prize, dialog, buttons, text } = this.#options;
    if (!prize.isWon || (session.screen === 'over' && session.reachedGoal)) return '';
    const act = (): void =>
      dialog.open(
        () => text.get('prize'),
        () => html`<slot name="goal"></slot>`,
      );
    return buttons.button({ text: 'prize', icon: ICONS.prize, part: 'prize', act });
  }

  #exitButton(): unknown {
    const { offersExit, exit } = this.#options;
    if (!offersExit()) return '';
    return this.#pictured('exit', { text: 'exit', icon: ICONS.exit, part: 'exit', look: 'round', act: exit });
  }

  /** A button that the page may replace with a picture. The picture keeps the button's name. */
  #pictured(name: string, options: Button): TemplateResult {
    const { buttons, pictures } = this.#options;
    const picture = pictures.get(name);
    if (!picture) return buttons.button(options);
    return buttons.button({ ...options, icon: undefined, content: picture, look: `${options.look} round pictured` });
  }
}
