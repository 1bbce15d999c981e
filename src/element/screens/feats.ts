import { html, svg, type TemplateResult } from 'lit';
import { LOOKS, type Look } from '../../render/looks.js';
import type { FeatProgress, Feats } from '../../run/feats.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { icon, type Buttons } from '../../ui/widgets.js';
import type { ResultWording } from '../result-wording.js';
import type { Wardrobe } from '../wardrobe.js';
import type { Dialog } from './dialog.js';
import { renderMeter } from './meter.js';

export interface FeatsDisplayOptions {
  text: Text;
  wording: Pick<ResultWording, 'feat' | 'measure'>;
  buttons: Buttons;
  dialog: Pick<Dialog, 'open'>;
  feats: Pick<Feats, 'areOn' | 'all' | 'justEarned' | 'next'>;
  wardrobe: Wardrobe;
}

function lookPicture(look: Look): TemplateResult {
  const shapes = LOOKS[look].map(([path, color]) => svg`<path class="in-${color}" d=${path} />`);
  return html`<svg class="look" viewBox="-21 -33 42 40" aria-hidden="true">${shapes}</svg>`;
}

/** The feats on the menu and on the result, and the card that lists them all. */
export class FeatsDisplay {
  readonly #options: FeatsDisplayOptions;

  constructor(options: FeatsDisplayOptions) {
    this.#options = options;
  }

  /** For the menu. */
  button(): unknown {
    const { buttons, feats } = this.#options;
    return feats.areOn ? buttons.round('feats', ICONS.cup, () => this.#open()) : '';
  }

  /** For the result: what the run has earned, and the nearest feat after that. It leads to the list. */
  summary(): unknown {
    const { text, buttons, feats } = this.#options;
    const { justEarned, next } = feats;
    if (!justEarned.length && !next) return '';
    // A look is the best news, and then the hardest feat. A box with room for one line shows the first.
    const earned = justEarned.reverse().sort((a, b) => +!!b.look - +!!a.look);
    const more =
      earned.length > 1 ? html`<b class="more" aria-hidden="true">+${text.number(earned.length - 1)}</b>` : '';
    const lines = [
      earned.map(
        (feat, place) =>
          html`<span class="feat achieved ${place ? 'further' : ''}">${this.#describe(feat)}${more}</span> `,
      ),
      next && html`<span class="feat">${this.#describe(next)}</span>`,
    ];
    const content = html`<span class="spoken">${text.get('feats')} </span>${lines}`;
    return buttons.button({ text: 'feats', content, part: 'feats', look: 'feats', act: () => this.#open() });
  }

  #open(): void {
    const { text, dialog, feats } = this.#options;
    const heading = (): string => {
      const { all } = feats;
      return `${text.get('feats')} ${text.number(all.filter(({ isEarned }) => isEarned).length)}/${text.number(all.length)}`;
    };
    // A gamepad stops at each row, and a keyboard at the list, so that both can scroll it.
    const row = (feat: FeatProgress): TemplateResult =>
      html`<li class="feat stop ${feat.isEarned ? 'achieved' : ''}" tabindex="-1">${this.#describe(feat)}</li>`;
    dialog.open(heading, () => html`${this.#looks()}<ul class="feat-list" tabindex="0">${feats.all.map(row)}</ul>`);
  }

  #looks(): unknown {
    const { text, buttons, feats, wardrobe } = this.#options;
    const rewards = feats.all.filter(({ look }) => look);
    if (!wardrobe.isOffered || !rewards.length) return '';
    const { worn } = wardrobe;
    const choice = (look?: Look, isEarned = true): TemplateResult =>
      buttons.button({
        text: look ?? 'noLook',
        content: look ? lookPicture(look) : icon(ICONS.none),
        part: 'look',
        look: 'round',
        pressed: look === worn,
        disabled: !isEarned,
        act: () => wardrobe.wear(look),
      });
    return html`<div class="row looks" role="group" aria-labelledby="looks">
      <span id="looks">${text.get('looks')}</span>${choice()}${rewards.map(({ look, isEarned }) => choice(look, isEarned))}
    </div>`;
  }

  #describe(feat: FeatProgress): TemplateResult {
    const { text, wording, wardrobe } = this.#options;
    const { look, value, target, isEarned } = feat;
    const reward =
      look && wardrobe.isOffered ? html`${lookPicture(look)}<span class="spoken">${text.get(look)} </span>` : '';
    const state = isEarned
      ? html`<span class="spoken">${text.get('earned')}</span>`
      : renderMeter(value / target, `${wording.measure(feat, value)}/${wording.measure(feat, target)}`);
    return html`${icon(isEarned ? ICONS.done : ICONS.cup)}<span class="what">${wording.feat(feat)}</span> ${reward}${state}`;
  }
}
