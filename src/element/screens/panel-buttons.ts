import { html, type TemplateResult } from 'lit';
import type { Commands } from '../../run/commands.js';
import { ICONS } from '../../ui/icons.js';
import type { Button, Buttons } from '../../ui/widgets.js';
import type { Scene } from '../game-context.js';
import type { Panel } from '../game.js';
import type { Kiosk } from '../page/kiosk.js';

export interface PanelButtonsOptions {
  buttons: Buttons;
  pictures: Scene['pictures'];
  commands: Pick<Commands, 'canStart' | 'start' | 'resume' | 'returnToMenu'>;
  kiosk: Pick<Kiosk, 'isOn' | 'isInUse'>;
  endVisit(): void;
  prizeButton(): unknown;
  offersExit(): boolean;
  exit(): void;
}

/** The buttons that the menu, the pause panel and the game-over panel share: Play, Resume, Menu, Done and Exit. */
export class PanelButtons {
  readonly #options: PanelButtonsOptions;

  constructor(options: PanelButtonsOptions) {
    this.#options = options;
  }

  /** The main button of a panel, and beside or below it the others. */
  row(main: TemplateResult, others: unknown): TemplateResult {
    const { buttons, commands, kiosk } = this.#options;
    const menu = kiosk.isOn ? this.done() : buttons.round('menu', ICONS.menu, () => commands.returnToMenu());
    return html`<div class="row actions">${main}<span class="row">${others}${this.prize()}${menu}${this.exit()}</span></div>`;
  }

  play(text: string, icon: string, { playLabel }: Panel = {}): TemplateResult {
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

  resume(): TemplateResult {
    const { buttons, commands } = this.#options;
    const act = (): void => commands.resume();
    return buttons.button({ text: 'resume', icon: ICONS.play, part: 'resume', look: 'primary', act });
  }

  prize(): unknown {
    return this.#options.prizeButton();
  }

  done(): unknown {
    const { buttons, kiosk, endVisit } = this.#options;
    return kiosk.isInUse ? buttons.button({ text: 'done', icon: ICONS.done, part: 'done', act: endVisit }) : '';
  }

  exit(): unknown {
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
