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
  .daily-line,
  .chip.daily-line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.7em;
    font-size: 0.85em;
  }
  .card .daily-line {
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
      icon: daily.streak ? undefined : ICONS.calendar,
      content: html`<span>${this.#name(today)} ${this.#streak(true)} ${isPlayed ? this.#untilNext(today) : ''}</span>`,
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
    return html`<p class="daily-line ${run ? '' : 'chip'}"><b>${this.#name(day)}</b> ${this.#streak(false)} ${this.#untilNext(day)}</p>`;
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
