import { css, html, type TemplateResult } from 'lit';
import { dayAt, minutesToMidnight, numberOfDay } from '../../engine/daily.js';
import type { Commands } from '../../run/commands.js';
import type { Daily } from '../../run/daily.js';
import type { SessionView } from '../../session/session.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { icon, type Buttons } from '../../ui/widgets.js';
import type { SharedAttributes } from '../attribute-readers.js';

export const dailyStyles = css`
  .daily {
    gap: 0.3em;
    padding: 0 0.6em;
    font-size: 0.95em;
    line-height: 1.15;
  }
  .daily small {
    display: block;
    font-size: 0.75em;
    font-weight: 500;
  }
  .day,
  .chip.day {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.7em;
    font-size: 0.85em;
  }
  .card .day {
    margin-block: -0.35em;
  }
  .day small {
    font-size: 1em;
    font-weight: 500;
  }
  .streak {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
  }
  .streak .icon {
    fill: var(--_accent);
    stroke-width: 2;
  }
`;

export interface DailyDisplayOptions {
  text: Text;
  buttons: Buttons;
  daily: Daily;
  session: Pick<SessionView, 'run'>;
  commands: Pick<Commands, 'canStart' | 'startDaily'>;
  attributes: Readonly<Pick<SharedAttributes, 'kiosk'>>;
}

/** The daily on the panels: its button, its number, the streak and the time until the next. */
export class DailyDisplay {
  readonly #options: DailyDisplayOptions;

  constructor(options: DailyDisplayOptions) {
    this.#options = options;
  }

  /** For the menu. */
  button(): unknown {
    const { buttons, daily, commands } = this.#options;
    if (!daily.isOffered) return '';
    const today = dayAt(Date.now());
    const isPlayed = daily.wasPlayed(today);
    return buttons.button({
      text: 'daily',
      icon: isPlayed ? ICONS.done : ICONS.calendar,
      content: html`<span>${this.#name(today)} ${isPlayed ? this.#untilNext(today) : ''}</span> ${this.#streak(true)}`,
      part: 'daily',
      look: 'daily',
      disabled: !commands.canStart,
      act: () => commands.startDaily(),
    });
  }

  /** For the result of a daily, and for the menu of a page that has only the daily. */
  line(): unknown {
    const { daily, session } = this.#options;
    const { run } = session;
    const day = run ? daily.of(run)?.day : daily.isPages ? dayAt(Date.now()) : undefined;
    if (day === undefined) return '';
    return html`<p class="day ${run ? '' : 'chip'}"><b>${this.#name(day)}</b> ${this.#streak(false)} ${this.#untilNext(day)}</p>`;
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
