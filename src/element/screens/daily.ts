import { css, html, type TemplateResult } from 'lit';
import { dayAt, minutesToMidnight, numberOfDay } from '../../engine/daily.js';
import type { Run } from '../../engine/run.js';
import type { Commands } from '../../run/commands.js';
import type { Daily } from '../../run/daily.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { icon, type Buttons } from '../../ui/widgets.js';
import type { SharedAttributes } from '../attribute-readers.js';

export const dailyStyles = css`
  /* Its text wraps before the button would take a row of its own, over the hero. */
  .daily {
    flex: 1 1 7.5em;
    max-width: max-content;
    gap: 0.3em;
    padding: 0 0.6em;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .daily small {
    display: block;
    font-size: 0.85em;
    font-weight: 500;
  }
  .chip.daily {
    padding-block: 0.25em;
  }
  .chip.daily > span {
    display: block;
  }
  .daily-line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.7em;
    font-size: 0.85em;
    margin-block: -0.35em -0.15em;
  }
  .daily-line small {
    font-size: 1em;
    font-weight: 500;
  }
  .streak {
    white-space: nowrap;
  }
  .streak .icon {
    margin-block: -0.2em;
    vertical-align: -0.1em;
    fill: var(--_accent);
    stroke-width: 2;
  }
  /* In a low box the daily's line stands in for the heading. */
  @container (height < 400px) {
    @supports selector(:has(*)) {
      .head:has(~ .daily-line) {
        position: absolute;
        clip-path: inset(50%);
      }
    }
  }
  @container (width < 340px) {
    .daily small,
    .daily > .icon {
      display: none;
    }
  }
`;

export interface DailyDisplayOptions {
  text: Text;
  buttons: Buttons;
  daily: Daily;
  commands: Pick<Commands, 'canStart' | 'startDaily'>;
  attributes: Readonly<Pick<SharedAttributes, 'kiosk'>>;
}

/** The daily on the panels: its button, its number, the streak and the time until the next. */
export class DailyDisplay {
  readonly #options: DailyDisplayOptions;

  constructor(options: DailyDisplayOptions) {
    this.#options = options;
  }

  /** Beside Play: the Daily button, or on a page that has only the daily, the same words as a label. */
  onMenu(hasSavedDaily: boolean): unknown {
    const { text, buttons, daily, commands } = this.#options;
    if (!daily.isOffered && !daily.isPages) return '';
    const today = dayAt(Date.now());
    const next = daily.isPages || daily.wasPlayed(today) ? this.#untilNext(today) : '';
    const note = hasSavedDaily && daily.isOffered ? html`<small>${text.get('resume')}</small>` : next;
    const content = html`<span>${this.#name(today)} ${this.#streak(true)} ${note}</span>`;
    if (daily.isPages) return html`<p class="chip daily">${content}</p>`;
    return buttons.button({
      text: 'daily',
      icon: daily.streak ? undefined : ICONS.calendar,
      content,
      part: 'daily',
      look: 'daily',
      disabled: !commands.canStart,
      act: () => commands.startDaily(),
    });
  }

  onResult(run: Run): unknown {
    const day = this.#options.daily.of(run)?.day;
    if (day === undefined) return '';
    return html`<p class="daily-line"><b>${this.#name(day)}</b> ${this.#streak(false)} ${this.#untilNext(day)}</p>`;
  }

  #name(day: number): string {
    return this.#options.text.get('daily', { number: numberOfDay(day) });
  }

  /** On a kiosk, every visitor's streak would be 1. */
  #streak(isShort: boolean): unknown {
    const { text, daily, attributes } = this.#options;
    const { streak } = daily;
    if (!streak || attributes.kiosk) return '';
    const label = html`<span class=${isShort ? 'spoken' : ''}>${text.get('streak')}</span>`;
    return html`<span class="streak" part="streak">${icon(ICONS.flame)}${label} ${text.number(streak)}</span>`;
  }

  /** No timer keeps this fresh. It is rendered again when the player comes back. */
  #untilNext(day: number): TemplateResult {
    const { text } = this.#options;
    const now = Date.now();
    const left = minutesToMidnight(now);
    const time = { hours: Math.floor(left / 60), minutes: left % 60 };
    return html`<small>${day === dayAt(now) ? text.get('nextDaily', time) : text.get('newDaily')}</small>`;
  }
}
